// What each setting does to a map.
import { describe, expect, test } from 'vitest';
import { sharedSettings } from '../../web/lib/generated/catalogue.js';
import { drawn, faultOf, lab, sameCells } from './support.js';
import { stepsFrom } from './walking.js';

const isShared = (key) => sharedSettings.some((each) => each.key === key);

function make(algorithm, values = {}, seed = 1, rest = {}) {
  const part = (wanted) =>
    Object.fromEntries(Object.entries(values).filter(([key]) => isShared(key) === wanted));
  return lab.generate({
    algorithm,
    seed,
    repair: 'none',
    ...part(true),
    settings: part(false),
    ...rest,
  });
}

const figure = (map, key) => lab.measure(map, { metrics: [key] })[key];
const floorOf = ({ cells }) => cells.reduce((sum, cell) => sum + cell, 0);
const sidesOf = ({ rooms }) => rooms.flatMap(({ width, height }) => [width, height]);
const seeds = Array.from({ length: 30 }, (_, i) => i + 1);

// Going from the first value to the second raises the metric's mean by a tenth or more.
const effects = [
  ['bsp.minLeaf', 14, 7, 'roomCount'],
  ['bsp.minRoom', 2, 8, 'floorShare'],
  ['bsp.maxRoom', 5, 12, 'floorShare'],
  ['bsp.maxDepth', 2, 4, 'roomCount'],
  ['bsp.join', 'nearest', 'random', 'loops'],
  ['bsp.loopPercent', 0, 30, 'loops'],
  ['bsp.corridorWidth', 3, 1, 'narrowShare'],
  ['bsp.corridorStyle', 'bent', 'drifting', 'deadEnds'],
  ['rooms.minRoom', 9, 3, 'roomCount'],
  ['rooms.maxRoom', 20, 6, 'roomCount'],
  ['rooms.cellsPerTry', 200, 10, 'roomCount'],
  ['rooms.roomCount', 5, 12, 'roomCount'],
  ['rooms.join', 'tree', 'previous', 'loops'],
  ['rooms.join', 'tree', 'nearest', 'narrowShare'],
  ['rooms.loopPercent', 40, 0, 'detour'],
  ['rooms.corridorWidth', 1, 3, 'floorShare'],
  ['rooms.corridorStyle', 'bent', 'drifting', 'deadEnds'],
  ['cave.wallPercent', 45, 52, 'regions'],
  ['cave.passes', 5, 1, 'deadEnds'],
  ['cave.birth', 4, 6, 'floorShare'],
  ['cave.survive', 3, 5, 'floorShare'],
  ['cave.movement', '8-way', '4-way', 'pathRatio'],
  ['cave.minRegion', 30, 0, 'regions'],
  ['walk.floorPercent', 20, 30, 'floorShare'],
  ['walk.straightPercent', 0, 90, 'narrowShare'],
  ['walk.restartPercent', 20, 0, 'pathRatio'],
  ['walk.start', 'centre', 'random', 'deadEnds'],
  ['walk.steps', 500, 5000, 'floorShare'],
  ['hybrid.fortressPercent', 30, 70, 'roomCount'],
  ['hybrid.gates', 1, 4, 'loops'],
  ['hybrid.minLeaf', 12, 6, 'roomCount'],
  ['hybrid.wallPercent', 55, 40, 'floorShare'],
  ['hybrid.passes', 5, 1, 'deadEnds'],
  ['maze.trim', 50, 0, 'deadEnds'],
  ['maze.windingPercent', 100, 0, 'deadEnds'],
  ['maze.minRoom', 11, 3, 'roomCount'],
  ['maze.maxRoom', 20, 6, 'roomCount'],
  ['maze.cellsPerTry', 400, 20, 'roomCount'],
  ['maze.extraDoors', 0, 100, 'loops'],
  ['maze.prune', 30, 0, 'deadEnds'],
  ['accretion.minRoom', 10, 3, 'roomCount'],
  ['accretion.maxRoom', 20, 7, 'roomCount'],
  ['accretion.hallwayPercent', 0, 100, 'narrowShare'],
  ['accretion.shapes', 'blobs', 'rectangles', 'openShare'],
  ['accretion.tries', 1, 20, 'roomCount'],
  ['accretion.shortcuts', 20, 0, 'detour'],
  ['cyclic.nestPercent', 40, 0, 'detour'],
  ['cyclic.spacing', 14, 8, 'roomCount'],
  ['cyclic.spurPercent', 0, 100, 'roomCount'],
  ['cyclic.roomPercent', 100, 0, 'narrowShare'],
  ['cyclic.shapes', 'octagons', 'rectangles', 'openShare'],
  ['voronoi.spacing', 14, 8, 'roomCount'],
  ['voronoi.jitterPercent', 100, 0, 'loops'],
  ['voronoi.solidPercent', 30, 0, 'floorShare'],
  ['voronoi.loopPercent', 0, 50, 'loops'],
  ['voronoi.thickness', 3, 1, 'floorShare'],
  ['voronoi.distance', 'manhattan', 'chebyshev', 'narrowShare'],
  ['voronoi.carve', 'chambers', 'walls', 'narrowShare'],
  ['dla.floorPercent', 20, 30, 'floorShare'],
  ['dla.walkers', 'inward', 'attracted', 'openShare'],
  ['dla.walkers', 'attracted', 'outward', 'openShare'],
  ['dla.brush', 2, 1, 'deadEnds'],
  ['dla.clusters', 1, 4, 'regions'],
  ['noise.cavernPercent', 20, 40, 'floorShare'],
  ['noise.tunnelWidth', 0, 2, 'loops'],
  ['noise.scale', 30, 10, 'loops'],
  ['noise.octaves', 1, 3, 'deadEnds'],
  ['noise.roughnessPercent', 20, 70, 'deadEnds'],
  ['wfc.sample', 'keep', 'labyrinth', 'narrowShare'],
  ['wfc.patternSize', 3, 2, 'deadEnds'],
  ['wfc.symmetry', 'none', 'all', 'narrowShare'],
  ['wfc.edges', 'wrap', 'end', 'regions'],
];

test.each(effects)('%s from %s to %s raises %s', (name, low, high, metric) => {
  const [algorithm, key] = name.split('.');
  const total = (value) =>
    seeds.reduce((sum, seed) => sum + figure(make(algorithm, { [key]: value }, seed), metric), 0);
  expect(total(high)).toBeGreaterThan(1.1 * total(low));
});

test('every setting has a row above', () => {
  const own = lab.algorithms.flatMap(({ id, settings }) =>
    settings.map(({ key }) => `${id}.${key}`),
  );
  const tested = effects.map(([name]) =>
    isShared(name.split('.')[1]) ? name.split('.')[1] : name,
  );
  expect(new Set(tested)).toEqual(new Set([...own, ...sharedSettings.map(({ key }) => key)]));
});

describe.each(['bsp', 'rooms'])('%s', (algorithm) => {
  test.each([
    { loopPercent: 50 },
    { corridorWidth: 2 },
    { corridorStyle: 'drifting' },
    { join: 'nearest' },
  ])('%j moves no room', (values) => {
    const [plain, changed] = [make(algorithm), make(algorithm, values)];
    expect(changed.rooms).toEqual(plain.rooms);
    expect(sameCells(changed, plain)).toBe(false);
  });

  test('more loops only add floor', () => {
    const maps = [0, 15, 50, 100].map((loopPercent) => make(algorithm, { loopPercent }));
    for (let i = 1; i < maps.length; i++) {
      expect(maps[i].cells.every((cell, at) => cell >= maps[i - 1].cells[at])).toBe(true);
    }
  });
});

test('a horizontal corridor leaves along the row', () => {
  for (const seed of seeds) {
    const { rooms, cells } = make('rooms', { roomCount: 2, corridorStyle: 'horizontal' }, seed);
    const [from, to] = rooms.map(({ x, y, width, height }) => [
      x + (width >> 1),
      y + (height >> 1),
    ]);
    expect(cells[from[1] * 80 + to[0]]).toBe(1);
  }
});

test('routed corridors break into fewer rooms on their way', () => {
  const openings = ({ rooms, cells }) =>
    rooms.reduce((sum, { x, y, width, height }) => {
      const around = { width: width + 2, height: height + 2 };
      const cellAt = (_, i) =>
        cells[(y - 1 + Math.floor(i / around.width)) * 80 + x - 1 + (i % around.width)];
      return (
        sum +
        floorOf({ cells: Array.from({ length: around.width * around.height }, cellAt) }) -
        width * height
      );
    }, 0);
  const total = (corridorStyle) =>
    seeds.reduce(
      (sum, seed) => sum + openings(make('rooms', { join: 'previous', corridorStyle }, seed)),
      0,
    );
  expect(total('routed')).toBeLessThan(total('bent') / 2);
});

test('limits on BSP rooms hold exactly', () => {
  expect(make('bsp', { maxDepth: 2 }).rooms).toHaveLength(4);
  expect(Math.max(...sidesOf(make('bsp', { maxRoom: 6 })))).toBe(6);
});

test('a wanted number of rooms is met, or the map says that it is not', () => {
  expect(make('rooms', { roomCount: 25 })).toMatchObject({ rooms: { length: 25 }, notice: null });
  const crowded = make('rooms', { roomCount: 500 });
  expect(crowded.notice).toBe(`Only ${crowded.rooms.length} of the 500 rooms wanted would fit.`);
});

test('joining to the previous room is refused where it would take minutes', () => {
  const fault = faultOf(() =>
    make('rooms', { join: 'previous' }, 1, { width: 4096, height: 4096 }),
  );
  expect(fault).toMatchObject({ field: 'join', message: expect.stringContaining('640x640') });
});

test('a walk takes its steps from its start', () => {
  const oneStep = make('walk', { steps: 1 });
  expect([floorOf(oneStep), oneStep.cells[25 * 80 + 40]]).toEqual([2, 1]);
  expect(make('walk', { steps: 1, start: 'random' }).cells[25 * 80 + 40]).toBe(0);
});

test('a walk that cannot reach its target ends, and says so', () => {
  const stuck = make('walk', { straightPercent: 100 });
  expect(stuck.notice).toMatch(/^The walk ran out of steps \d+ cells short/);
});

test('a fortress is sealed but for its gates', () => {
  for (const gates of [1, 2, 3, 4]) {
    const open = make('hybrid', { gates, wallPercent: 0, passes: 0, minLeaf: 512 });
    expect([figure(open, 'regions'), figure(open, 'loops')]).toEqual([1, gates]);
  }
});

test.each([
  [80, 50],
  [81, 51],
  [8, 8],
])('a %ix%i maze with no extra doors has no loop, and trims to no dead end', (width, height) => {
  const size = { width, height };
  const whole = make('maze', { extraDoors: 0, trim: 0 }, 1, size);
  const trimmed = make('maze', { extraDoors: 0, trim: 100000 }, 1, size);
  expect([figure(whole, 'regions'), figure(whole, 'loops'), figure(trimmed, 'deadEnds')]).toEqual([
    1, 0, 0,
  ]);
});

test('accretion builds a tree of rooms', () => {
  for (const shapes of ['rectangles', 'crosses', 'circles']) {
    const map = make('accretion', { shapes });
    expect(lab.measure(map, { metrics: ['regions', 'loops'] })).toEqual({ regions: 1, loops: 0 });
  }
});

test('diagonal gaps join regions only when moving eight ways', () => {
  const cave = make('cave', {}, 4);
  expect(figure(cave, 'regions')).toBe(2);
  expect(lab.measure(cave, { movement: '8-way' }).regions).toBe(1);
  expect(make('cave', { movement: '8-way' }, 4, { repair: 'tunnel' }).carved).toBe(0);
  expect(
    lab.repair(drawn('.##', '#.#', '###', '##.'), 'tunnel', { movement: '8-way' }).carved,
  ).toBeLessThan(lab.repair(drawn('.##', '#.#', '###', '##.')).carved);
});

test('small regions are filled, and the rest repaired', () => {
  const raw = make('cave', { wallPercent: 50 });
  const both = make('cave', { wallPercent: 50, minRegion: 30 }, 1, { repair: 'tunnel' });
  expect(Math.min(both.filled, both.carved)).toBeGreaterThan(0);
  expect(floorOf(both)).toBe(floorOf(raw) - both.filled + both.carved);
});

test.each([
  ['maze', 30, '4-way'],
  ['maze', 90, '8-way'],
  ['accretion', 12, '4-way'],
])(
  'shortcuts on %s opens just the thin walls with a way round of %i, moving %s',
  (id, far, movement) => {
    const wanted = make(id, { movement });
    const { cells, width } = wanted;
    const before = cells.slice();
    let opened = 0;
    for (const i of cells.keys()) {
      const isThin = (through, along) =>
        before[i - through] && before[i + through] && !before[i - along] && !before[i + along];
      const through = isThin(1, width) ? 1 : isThin(width, 1) && width;
      if (before[i] || !through || stepsFrom(wanted, i - through, movement)[i + through] < far)
        continue;
      cells[i] = 1;
      opened++;
    }
    const map = make(id, { movement, shortcuts: far });
    expect(opened).toBeGreaterThan(0);
    expect(map.opened).toBe(opened);
    expect(sameCells(map, wanted)).toBe(true);
  },
);

test('spurs, loops and rooms are counted only when named', () => {
  const map = drawn('...###', '.#....', '...#.#');
  expect(lab.measure(map)).not.toHaveProperty('loops');
  expect(lab.measure(map, { metrics: ['spurLength', 'loops', 'roomCount'] })).toEqual({
    spurLength: 1,
    loops: 1,
    roomCount: 0,
  });
  expect(figure(drawn('..###', '.....'), 'spurLength')).toBe(3);
});
