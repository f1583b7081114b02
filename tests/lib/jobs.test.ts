import { benchmark, search, study } from 'dungeon-lab';
import { expect, test } from 'vitest';
import { loadCore } from '../../web/lib/core/load-core.js';
import { advise } from '../../web/lib/jobs/study/advice.js';
import { axesOf, ownerOf, suggestedRange } from '../../web/lib/jobs/study/axes.js';
import { condition } from '../../web/lib/jobs/study/conditions.js';
import { Distribution } from '../../web/lib/jobs/study/distribution.js';
import { stepValue } from '../../web/lib/recipe/chain.js';
import { recipeNumbers } from '../../web/lib/recipe/recipe.js';
import { firstRecipe } from '../../web/lib/recipe/settings.js';
import { read } from '../../web/lib/values/codec.js';
import { lab, passes, sameCells } from './support.js';

const small = [{ width: 10, height: 10 }];

test('a study leaves a solid map out of the figures that it lacks', async () => {
  const [row] = await study({ algorithms: ['cave'], sizes: small, seeds: 60 });
  const all = Array.from({ length: 60 }, (_, i) =>
    lab.measure(lab.generate({ algorithm: 'cave', seed: i + 1, ...small[0], repair: 'none' })),
  );
  const shares = all.flatMap(({ largestShare }) => largestShare ?? []);
  expect(shares.length).toBeLessThan(60);
  expect(row.largestShare).toBeCloseTo(shares.reduce((a, b) => a + b) / shares.length, 12);
  expect(row.connectedShare).toBe(all.filter(({ regions }) => regions === 1).length / 60);
  expect(all[row.maxRegionsSeed - 1].regions).toBe(row.maxRegions);
});

test('a study of solid maps has nulls, and no NaN', async () => {
  const settings = { cave: { wallPercent: 100 } };
  const [row] = await study({ algorithms: ['cave'], sizes: small, seeds: 5, settings });
  expect(row).toMatchObject({ regions: 0, detour: null, cullLoss: null, retryDiscards: 50 });
  expect(Object.keys(row).filter((key) => Number.isNaN(row[key]))).toEqual([]);
  expect(row.solidShare).toBe(1);
});

test('advice says that tunnelling never fails only if every map has floor', async () => {
  const adviceAt = async (wallPercent) => {
    const sizes = [{ width: 40, height: 25 }];
    const settings = { cave: { wallPercent } };
    const rows = await study({ algorithms: ['cave'], sizes, seeds: 200, settings });
    return advise(rows)[0].reason;
  };
  expect(await adviceAt(50)).toContain('never fails');
  expect(await adviceAt(68)).toMatch(/but fails on the [\d.]+% that have no floor/);
  expect(await adviceAt(100)).toMatch(/^100% of its maps have no floor/);
});

test.each(axesOf({}).filter(({ setting }) => !('choices' in setting)))(
  'the range suggested for $id gives maps from end to end, and both halves differ',
  (axis) => {
    const size = { width: 80, height: 50 };
    const { min, max } = suggestedRange(axis, size);
    const [low, middle, high] = [min, (min + max) >> 1, max].map((value) => {
      const at = axis.at(value, { size, settings: {} });
      const algorithm = ownerOf(axis.id) ?? { prune: 'maze', shortcuts: 'maze' }[axis.id] ?? 'cave';
      const recipe = firstRecipe(at.settings, algorithm, at.size);
      const maps = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => lab.generate({ ...recipe, seed }));
      const floor = maps.map((map) => lab.measure(map, { metrics: ['floorShare'] }).floorShare);
      expect(Math.max(...floor)).toBeGreaterThan(0.02);
      const resultOf = (map) =>
        map.recipe.plan ? JSON.stringify({ ...lab.plan(map), options: null }) : map.cells.join('');
      return maps.map(resultOf).join();
    });
    expect([low === middle, middle === high]).toEqual([false, false]);
  },
);

test('a study takes shared settings, and adds the metrics named', async () => {
  const options = { algorithms: ['rooms'], sizes: [{ width: 80, height: 50 }], seeds: 20 };
  const [plain] = await study(options);
  const [row] = await study({ ...options, shortcuts: 10, metrics: ['loops'] });
  expect(plain).not.toHaveProperty('loops');
  expect([row.loops > 1, row.detour < plain.detour]).toEqual([true, true]);
});

test.each(['none', 'tunnel'])('a study times the real work, with repair %s', async (repair) => {
  const core = await loadCore();
  const { recipe } = lab.generate({ algorithm: 'cave', seed: 1, repair: 'none' });
  const last = core.repeatSeeds(recipeNumbers(recipe), 5, repair === 'tunnel', passes(2));
  const wanted = lab.generate({ ...recipe, seed: 5, repair });
  expect(wanted.carved > 0).toBe(repair === 'tunnel');
  // The second pass must not find the first one's tunnels already dug.
  expect([sameCells(last, wanted), last.carved ?? 0]).toEqual([true, wanted.carved]);
});

test('JavaScript is timed only on recipes that the listings know', async () => {
  const settings = { bsp: { loopPercent: 10 } };
  const timings = await benchmark({
    algorithms: ['bsp', 'maze'],
    sizes: small,
    settings,
    rounds: 3,
  });
  expect(timings.map(({ engine }) => engine)).toEqual(['wasm', 'wasm']);
});

test('a hit has the metrics of its recipe, repair and settings included', async () => {
  const hits = await search({
    algorithm: 'cave',
    settings: { wallPercent: 50 },
    repair: 'cull',
    where: [{ metric: 'detour', min: 1.5 }],
    from: 4294967000,
    to: 4294967295,
    limit: 3,
  });
  expect(hits).toHaveLength(3);
  for (const { recipe, metrics } of hits) {
    expect(recipe).toMatchObject({ repair: 'cull', settings: { wallPercent: 50 } });
    expect(metrics).toEqual(lab.measure(lab.generate(recipe), { metrics: ['detour'] }));
  }
});

const ruined = [{ step: 'erode' }, { step: 'mirror' }];

test('a study, a search and a benchmark each run their chain', async () => {
  const size = { width: 40, height: 25 };
  const mapOf = (seed, chain) =>
    lab.generate({ algorithm: 'bsp', seed, ...size, repair: 'none', chain });
  const floorOf = (seed) => lab.measure(mapOf(seed, ruined)).floorShare;
  const options = { algorithms: ['bsp'], sizes: [size], chain: ruined };

  const [row] = await study({ ...options, seeds: 2 });
  expect(row.floorShare).toBeCloseTo((floorOf(1) + floorOf(2)) / 2, 12);

  const where = [{ metric: 'floorShare', min: 0 }];
  const [hit] = await search({ algorithm: 'bsp', ...size, chain: ruined, where, limit: 1 });
  expect(hit.metrics.floorShare).toBe(floorOf(1));
  expect(sameCells(lab.generate(hit.recipe), mapOf(1, ruined))).toBe(true);

  const timings = await benchmark({ ...options, rounds: 3 });
  const [plain] = await benchmark({ ...options, chain: [], engines: ['wasm'], rounds: 3 });
  expect(timings.map(({ engine }) => engine)).toEqual(['wasm']);
  expect(timings[0].checksum).not.toBe(plain.checksum);
});

test('a benchmark plans in WebAssembly alone, with the options given', async () => {
  const options = { algorithms: ['bsp'], sizes: [{ width: 40, height: 25 }], jobs: ['plan'] };
  const timed = (plan) => benchmark({ ...options, rounds: 3, plan });
  const [usual, same, wet] = await Promise.all([undefined, {}, { waterPercent: 20 }].map(timed));
  expect(usual).toMatchObject([{ job: 'plan', engine: 'wasm', checksum: same[0].checksum }]);
  expect(wet[0].checksum).not.toBe(usual[0].checksum);
  const solid = { ...options, algorithms: ['cave'], settings: { cave: { wallPercent: 100 } } };
  await expect(benchmark(solid)).rejects.toThrow(/no floor.*Cellular cave at 40x25, seed 1/);
});

test('every setting of every step can be swept, over values that it takes', () => {
  const size = { width: 80, height: 50 };
  for (const { id, settings: described } of lab.steps) {
    const settings = { shared: { chain: [{ step: id, enabled: false }, { step: id }] } };
    const axes = axesOf(settings).filter((axis) => axis.id.startsWith('chain.'));
    expect(axes.map((axis) => axis.id)).toEqual(
      expect.arrayContaining(described.map(({ key }) => `chain.${id}2.${key}`)),
    );
    for (const axis of axes) {
      const range = suggestedRange(axis, size);
      const value = range ? range.max : axis.setting.choices.at(-1).id;
      const { recipe } = lab.generate(
        firstRecipe(axis.at(value, { size, settings }).settings, 'bsp', size),
      );
      expect(stepValue(recipe.chain[1], axis.setting.key), axis.id).toBe(value);
    }
  }
});

test('a job reports rising progress, and stops when aborted', async () => {
  const stop = new AbortController();
  const seen = [];
  const onProgress = (progress) => seen.push(progress) === 3 && stop.abort(new Error('enough'));
  await expect(study({ seeds: 1e6 }, { signal: stop.signal, onProgress })).rejects.toThrow(
    'enough',
  );
  expect(seen[2]).toBeGreaterThan(seen[0]);
});

test('both engines give one checksum for every job', async () => {
  const jobs = ['generate', 'measure', 'repair'];
  const sizes = [{ width: 40, height: 25 }];
  const timings = await benchmark({ algorithms: ['cave'], sizes, jobs, rounds: 3 });
  expect(timings.map(({ engine }) => engine).join()).toBe('wasm,js,wasm,js,wasm,js');
  expect(new Set(timings.map(({ checksum }) => checksum)).size).toBe(3);
});

test('timing repair times the tunnelling alone, whatever steps would follow it', async () => {
  const options = { algorithms: ['cave'], jobs: ['repair'], engines: ['wasm'], rounds: 3 };
  const [plain] = await benchmark(options);
  const [pruned] = await benchmark({ ...options, prune: 3 });
  expect(pruned.checksum).toBe(plain.checksum);
});

test('a refused recipe is named before any other is measured', async () => {
  const seen = [];
  const options = { algorithms: ['rooms', 'bsp'], settings: { bsp: { minRoom: 9 } } };
  for (const job of [study, benchmark]) {
    await expect(job(options, { onProgress: (done) => seen.push(done) })).rejects.toThrow(
      /^minRoom must be at most 8.*BSP rooms at \d+x\d+/,
    );
  }
  expect(seen).toEqual([]);
});

test.each([
  [() => study({ seeds: 1_000_001 }), 'seeds'],
  [() => study({ algorithms: [] }), 'algorithms'],
  [() => study({ seed: 5 }), 'seed'],
  [() => study({ chain: [{ step: 'smooth', passes: 0 }] }), 'chain[0].passes'],
  [() => study({ settings: { wallPercent: 48 } }), 'wallPercent'],
  [() => study({ settings: { bsp: { minRoom: 9 } } }), 'minRoom'],
  [() => search({ algorithm: 'cave', from: 9, to: 8 }), 'to'],
  [() => search({ algorithm: 'cave', where: [{ metric: 'floorShare', min: 45 }] }), 'where'],
  [() => benchmark({ engines: ['js'], sizes: [{ width: 4096, height: 4096 }] }), 'engines'],
])('bad options %# are named', async (call, field) => {
  await expect(call()).rejects.toMatchObject({ name: 'DungeonError', field });
});

test.each([
  ['regions=1', { min: 1, max: 1 }],
  [' deadends < 10 ', { metric: 'deadEnds', max: 9 }],
  ['deadEnds>2.5', { min: 3 }],
  ['floorShare>=45%', { min: 0.45 }],
  ['floorShare>0', { min: 1e-9 }],
  ['detour=1.2..1.5', { min: 1.2, max: 1.5 }],
  ['deadEnds<=100', { max: 100 }],
])('the condition %j is read, and written back', (text, wanted) => {
  const parsed = read(condition, 'where', text);
  expect(parsed).toMatchObject(wanted);
  expect(read(condition, 'where', condition.format(parsed))).toEqual(parsed);
});

test.each([
  ['floorShare>1', 'floorShare is never above 1.'],
  ['floorShare<45', 'floorShare is never above 1. It is a share, like 0.45 or 45%.'],
  ['floorShare<0', 'floorShare is never below 0.'],
  ['deadEnds<0', 'deadEnds is never below 0.'],
])('the condition %j is refused with a true reason', (text, message) => {
  expect(() => read(condition, 'where', text)).toThrow(message);
});

test('a distribution grows with the range of its values, not their number', () => {
  const shares = new Distribution('share');
  for (let seed = 0; seed < 1e6; seed++) shares.add(seed / 1e6, seed);
  expect(shares.entries).toHaveLength(10_000);
  expect([shares.quantile(0.5), shares.shareBelow(0.6)]).toEqual([0.5, 0.6]);
});
