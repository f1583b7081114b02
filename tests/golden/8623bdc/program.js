// Calls all that commit 8623bdc exported, and prints a line of JSON for each result.
import { benchmark, DungeonError, load, search, study } from 'dungeon-lab';
import { exportMap, importMap } from 'dungeon-lab/formats';

const lab = await load();
const print = (label, value) =>
  console.log(
    JSON.stringify({ label, value }, (key, each) => {
      if (key.endsWith('Microseconds')) return typeof each;
      return each instanceof Uint8Array ? each.join('') : each;
    }),
  );

for (const algorithm of ['bsp', 'rooms', 'cave', 'walk', 'hybrid', 'maze', 'accretion']) {
  const map = lab.generate({ algorithm, seed: 'Höhle 1', width: 30, height: 20 });
  // Doors have been corrected since.
  const { doors: _doors, ...markers } = lab.furnish(map);
  print(algorithm, { map, metrics: lab.measure(map), markers });
  const { settings } = lab.algorithms.find(({ id }) => id === algorithm);
  print(
    `${algorithm}'s defaults`,
    Object.fromEntries(settings.map((each) => [each.key, each.default])),
  );
}

const size = { width: 40, height: 25 };
const recipe = { algorithm: 'cave', seed: 4, ...size, settings: { wallPercent: 48 } };
const cave = lab.generate({ ...recipe, repair: 'none' });
for (const method of ['tunnel', 'cull', 'retry']) print(method, lab.repair(cave, method));
print('passes', lab.generate({ ...recipe, minRegion: 9, prune: 3, shortcuts: 12 }));
print('8-way', lab.measure(cave, { metrics: ['regions', 'par'], movement: '8-way' }));

const own = importMap('XXXXXXX\nX..X..X\nXXXXXXX', { legend: { wall: 'X' } });
print('imported', own);
print('repaired', lab.repair(own));
for (const format of ['png', 'svg', 'tmx', 'tmj', 'uvtt', 'glb', 'json', 'text', 'csv']) {
  const files = await exportMap(lab, lab.repair(own), format, { name: 'level' });
  print(
    format,
    files.map(({ name }) => name),
  );
  if (['text', 'csv'].includes(format)) print(format, new TextDecoder().decode(files[0].bytes));
}

print('study', await study({ algorithms: ['rooms', 'cave'], sizes: [size], seeds: 20 }));
const where = [{ metric: 'regions', min: 1, max: 1 }];
print('search', await search({ algorithm: 'cave', ...size, where, limit: 2 }));
const timings = await benchmark({ algorithms: ['walk'], sizes: [size], rounds: 3 });
print(
  'benchmark',
  timings.map(({ engine, checksum, median }) => [engine, checksum, typeof median]),
);

try {
  lab.generate({ ...recipe, width: 7 });
} catch (error) {
  print('error', [error instanceof DungeonError, error.field]);
}
