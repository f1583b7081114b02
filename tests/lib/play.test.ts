import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { detailsOf, idOf, titleOf } from '../../web/app/views/play/names.js';
import { readLink, writeSharedLink } from '../../web/lib/link/link.js';
import { presetsByNeed } from '../../web/lib/link/presets.js';
import { recipesIn } from '../../web/lib/link/scene.js';
import { readMoves, writeMoves } from '../../web/lib/play/moves.js';
import {
  forget,
  keepStep,
  keptMoves,
  reachFloor,
  restart,
  streakOn,
} from '../../web/lib/play/progress.js';
import { Records } from '../../web/lib/play/records.js';
import { Run, replayChallenge, replayRun } from '../../web/lib/play/run.js';
import { visibleFrom } from '../../web/lib/play/sight.js';
import { planTrip } from '../../web/lib/play/travel.js';
import { goldenRows } from '../golden/rows.js';
import { drawn, faultOf, lab } from './support.js';
import { bestMoves, pathBetween } from './walking.js';

const recipeOf = (link) => recipesIn(readLink(link).scene)[0];

function levelOf(link) {
  const map = lab.generate(recipeOf(link));
  return { ...map, movement: map.recipe.movement, furnishing: lab.furnish(map) };
}

const level = levelOf('#view=play&algorithm=bsp');
const best = bestMoves(level, level.furnishing);

test('any moves survive being written', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(7), { maxLength: 40 }), (moves) => {
      expect(readMoves(writeMoves(moves).toUpperCase())).toEqual(moves);
    }),
  );
});

test('a 1,000-step run fits a link under 1,000 characters, with any preset', () => {
  const run = writeMoves(Array.from({ length: 1000 }, (_, i) => (i * i) % 8));
  for (const { link } of Object.values(presetsByNeed).flat()) {
    const scene = { ...readLink(`#${link}&movement=8-way&floor=12`).scene, view: 'play', run };
    expect(
      `https://someone.github.io/dungeon-lab/${writeSharedLink(scene, '0123abcd')}`.length,
    ).toBeLessThan(1000);
  }
});

test('the exit opens only with the key, and a wall costs no step', () => {
  const furnishing = { entrance: { x: 0, y: 0 }, exit: { x: 1, y: 0 }, key: { x: 2, y: 0 } };
  const run = new Run({ ...drawn('...', '#.#'), movement: '4-way', furnishing });
  expect([run.move(0), run.move(7), run.move(1), run.isWon]).toEqual([false, false, true, false]);
  expect([run.move(1), run.move(0), run.isWon, run.move(0), run.moves]).toEqual([
    true,
    true,
    true,
    false,
    [1, 1, 0],
  ]);
});

test.each([
  [writeMoves(best).slice(0, -4), /cut off/],
  ['25', /cut off/],
  [writeMoves(best.slice(0, -1)), /ends before/],
  [writeMoves([...best, 0]), /impossible/],
  [writeMoves([7, ...best]), /step 1 cannot/],
  [writeMoves(best).replace(/^\d+/, '5'), /longer than its 5 steps/],
  ['<b>', /not moves/],
])('bad run %# gets a message', (text, message) => {
  expect(faultOf(() => replayChallenge(level, text)).message).toMatch(message);
});

test('a link cut in its run still opens the same dungeon', () => {
  const { scene } = readLink(
    `#view=play&run=${writeMoves(best)}&algorithm=bsp&bsp.minLeaf=7&prune=2`,
  );
  expect(recipeOf(writeSharedLink(scene, '0123abcd').slice(0, -30))).toEqual(recipesIn(scene)[0]);
});

/** What each floor cell of a noisy map sees of the floor. */
function viewsUnder(movement) {
  const settings = { passes: 0, wallPercent: 30 };
  const recipe = { algorithm: 'cave', seed: 1, width: 30, height: 20, repair: 'none', settings };
  const map = { ...lab.generate(recipe), movement };
  const pointOf = (cell) => ({ x: cell % 30, y: Math.floor(cell / 30) });
  const floor = [...map.cells.keys()].filter((cell) => map.cells[cell]);
  const viewFrom = (eye) =>
    [...visibleFrom(map, pointOf(eye), 10)].filter((cell) => map.cells[cell]);
  return { map, pointOf, views: new Map(floor.map((eye) => [eye, viewFrom(eye)])) };
}

test.each(['4-way', '8-way'])('%s sight is mutual, and stops at walls', (movement) => {
  const { views } = viewsUnder(movement);
  const oneWay = [...views].flatMap(([a, seen]) => seen.filter((b) => !views.get(b).includes(a)));
  expect(oneWay).toEqual([]);
  const corridor = { ...drawn('...#..'), movement };
  expect([...visibleFrom(corridor, { x: 1, y: 0 }, 10)].sort()).toEqual([0, 1, 2, 3]);
});

test('sight passes between diagonal walls only if a walker can', () => {
  const map = drawn('#######', '#..####', '#..####', '###...#', '###...#', '###...#', '#######');
  const seen = (movement) => [...visibleFrom({ ...map, movement }, { x: 2, y: 2 }, 10)];
  const floorSeen = (movement) => seen(movement).filter((cell) => map.cells[cell]).length;
  expect([floorSeen('4-way'), floorSeen('8-way')]).toEqual([4, 11]);
  // The room's own 12 walls, less the missing corner.
  expect(seen('4-way')).toHaveLength(4 + 11);
});

test('4-way sight loses just the lines that cross from wall to diagonal wall', () => {
  const { map, pointOf, views } = viewsUnder('8-way');
  const walls = [...map.cells.keys()].filter((cell) => !map.cells[cell]).map(pointOf);
  const joins = walls.flatMap((a) =>
    walls.filter((b) => b.y === a.y + 1 && Math.abs(b.x - a.x) === 1).map((b) => [a, b]),
  );
  const side = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  const isClear = (a, b) =>
    !joins.some(([c, d]) => side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0);
  const clear = [...views].map(([eye, seen]) => [
    eye,
    seen.filter((cell) => isClear(pointOf(eye), pointOf(cell))),
  ]);
  expect([...viewsUnder('4-way').views]).toEqual(clear);
  expect(clear).not.toEqual([...views]);
});

test.each([
  ['floor, however far round', { x: 0, y: 3, slop: 0 }, { x: 0, y: 3 }, 21],
  ['rock beside that floor, no further than the wall', { x: 0, y: 2, slop: 0 }, undefined, 0],
  ['that rock, as near as it gets', { x: 3, y: 2, slop: 0 }, { x: 3, y: 0 }, 3],
  ['that rock on a small map, to the floor', { x: 0, y: 2, slop: 1 }, { x: 0, y: 3 }, 21],
  ['rock round a corner, with no detour', { x: 11, y: 2, slop: 0 }, { x: 9, y: 2 }, 11],
  ['the far distance, towards it', { x: 40, y: 0, slop: 0 }, { x: 9, y: 0 }, 9],
])('pointing at %s', async (_, target, end, steps) => {
  const rows = ['..........##', '#########.##', '#########.##', '..........##'];
  const [map, from] = [
    { ...drawn(...rows), movement: '4-way' },
    { x: 0, y: 0 },
  ];
  const trip = await planTrip(map, from, target, async (to) => pathBetween(map, from, to));
  expect([trip.at(-1), trip.length]).toEqual([end, steps]);
});

test('a floor depends on the seed and its number alone', () => {
  expect(recipeOf('#view=play&algorithm=bsp&seed=Dragon&floor=3').seed).toBe('4161811998/3');
  expect(recipeOf('#view=play&algorithm=bsp&floor=1')).toEqual(recipeOf('#algorithm=bsp'));
});

test('a daily dungeon ignores the rest of its link, and must be a real date', () => {
  expect(recipeOf('#view=play&daily=2026-3-7&size=9x9&cave.passes=1&prune=5')).toEqual(
    recipeOf('#view=play&daily=2026-03-07'),
  );
  expect(readLink('#view=play&daily=2026-02-30').problems[0].message).toMatch(/a date like/);
  vi.useFakeTimers({ now: Date.parse('2026-12-25T23:30:00Z') });
  expect(readLink('#view=play&daily=today').scene.daily).toBe('2026-12-25');
  vi.useRealTimers();
});

const storeOn = (texts) => ({
  keys: () => [...texts.keys()],
  get: (key) => texts.get(key) ?? null,
  set: (key, text) => (text === null ? texts.delete(key) : texts.set(key, text)),
});

const goldenRecords = () =>
  new Records(storeOn(new Map(goldenRows('stored').map(({ key, text }) => [key, text]))));

const courseOf = (changes) => ({ id: 'x', challenge: '', daily: '', floor: 1, ...changes });

/** In a corridor whose key is two steps right, and whose exit is one step back. */
function play(records, course, moves, today = '2026-12-26') {
  const [entrance, exit, key] = [0, 1, 2].map((x) => ({ x, y: 0 }));
  const furnishing = { entrance, exit, key, par: 3 };
  const corridor = { ...drawn('...'), movement: '4-way', furnishing };
  const run = replayRun(corridor, keptMoves(records, course));
  for (const move of moves) {
    expect(run.move(move)).toBe(true);
    keepStep(records, course, run, today);
  }
}

const [perfect, slow] = [
  [1, 1, 0],
  [1, 0, 1, 1, 0],
];

test('version 1 of the stored form opens whole', () => {
  const records = goldenRecords();
  for (const { key, text } of goldenRows('stored')) {
    const [, , kind, id] = key.split('/');
    expect(records.get(kind, id), key).toEqual(JSON.parse(text));
    if (kind !== 'day') expect(idOf(readLink(id).scene)).toBe(id);
  }
  const id = '#v=1&view=play&algorithm=bsp&size=80x50&seed=dragon';
  expect(records.list('favourite')).toMatchObject([{ id }]);
  expect(readMoves(keptMoves(records, courseOf({ id })))).toEqual([0, 0, 3]);
  const days = ['2026-12-25', '2026-12-26', '2026-12-27'];
  expect(days.map((today) => streakOn(records, today))).toEqual([2, 2, 0]);
});

test.each(['2026-12-23', '2026-12-26'])('a stored run begun on %s counts later', (daily) => {
  const records = goldenRecords();
  play(records, courseOf({ id: `#v=1&view=play&daily=${daily}`, daily }), [1, 0], '2026-12-31');
  expect(records.get('day', daily)).toBeDefined();
});

test.each([
  [[26, 26, 26], true],
  [[26, 27, 29], true],
  [[25, 25, 26], true],
  [[25, 27, 27], false],
  [[27, 27, 27], false],
])('the daily of the 26th, walked on days %j, counts: %s', (days, counts) => {
  const records = new Records(storeOn(new Map()));
  const course = courseOf({ daily: '2026-12-26' });
  for (const [step, day] of days.entries())
    play(records, course, [perfect[step]], `2026-12-${day}`);
  expect(records.list('day').map(({ id }) => id)).toEqual(counts ? ['2026-12-26'] : []);
  expect(records.get('best', 'x').steps).toBe(3);
});

test('restarting a daily after its day loses the day, and undoing that gets it back', () => {
  const records = new Records(storeOn(new Map()));
  const course = courseOf({ daily: '2026-12-26' });
  play(records, course, [1]);
  const undo = restart(records, course);
  play(records, course, perfect, '2026-12-27');
  expect(streakOn(records, '2026-12-27')).toBe(0);
  undo();
  play(records, course, [1, 0], '2026-12-27');
  expect(streakOn(records, '2026-12-27')).toBe(1);
});

test('two tabs keep each other’s records, the better score and the later win', () => {
  const texts = new Map();
  const [a, b] = [0, 1].map(() => new Records(storeOn(texts)));
  play(a, courseOf(), perfect);
  restart(b, courseOf());
  play(b, courseOf(), slow);
  play(b, courseOf({ id: 'y' }), slow);
  expect(a.get('best', 'x')).toMatchObject({ steps: 3, moves: writeMoves(perfect) });
  expect([keptMoves(a, courseOf()), a.get('best', 'y').steps]).toEqual([writeMoves(slow), 5]);
});

test('a best with no moves gains them when it is equalled', () => {
  const records = new Records(storeOn(new Map()));
  records.set('best', 'x', { steps: 3, par: 3 });
  play(records, courseOf(), perfect);
  expect(records.get('best', 'x').moves).toBe(writeMoves(perfect));
});

test('a floor stays reached through a restart, and reaching it again loses no steps', () => {
  const records = new Records(storeOn(new Map()));
  const course = courseOf({ floor: 2 });
  play(records, course, [1]);
  reachFloor(records, 'x');
  expect(keptMoves(records, course)).toBe(writeMoves([1]));
  restart(records, course);
  expect(records.list('run')).toMatchObject([{ id: 'x', moves: writeMoves([]) }]);
});

test('forgetting a score takes its wins too, and undoing it keeps a better one', () => {
  const texts = new Map();
  const records = new Records(storeOn(texts));
  play(records, courseOf(), slow);
  play(records, courseOf({ challenge: writeMoves(perfect) }), slow);
  const before = new Map(texts);
  const undo = forget(records, 'best', 'x');
  expect(texts.size).toBe(0);
  undo();
  expect(texts).toEqual(before);

  const undoLater = forget(records, 'best', 'x');
  play(records, courseOf(), perfect);
  undoLater();
  expect(records.get('best', 'x').steps).toBe(3);
  expect(keptMoves(records, courseOf())).toBe(writeMoves(perfect));
});

test('records that differ have names that differ', () => {
  const nameOf = (link) => {
    const { scene, problems } = readLink(`#view=play&${link}`);
    expect(problems).toEqual([]);
    return `${titleOf(scene)} ${detailsOf(scene)}`.trim();
  };
  const names = [
    ...['', 'size=40x25', 'repair=cull', 'movement=8-way', 'prune=2', 'shortcuts=2', 'floor=2'],
    ...['chain=mirror', 'chain=smooth', 'chain=smooth:passes=3'],
    ...['cave.passes=2', 'run=3-4g0', 'run=3-4i0', 'daily=2026-12-25', 'daily=2026-12-25&floor=2'],
  ].map(nameOf);
  expect(names).toEqual([...new Set(names)]);
  expect(nameOf('bsp.minLeaf=8&overlay=regions')).toBe('Cellular cave “dragon”');
  expect(nameOf('size=40x25&cave.wallPercent=48')).toBe(
    'Cellular cave “dragon” 40×25, starting wall % 48',
  );
});

test('damaged and later records are passed over, and left as they are', () => {
  const others = [
    ['dungeon-lab/1/best/x', '{"at":1,"ste'],
    ['dungeon-lab/1/best/y', 'null'],
    ['dungeon-lab/2/best/z', '{}'],
  ];
  const texts = new Map(others);
  const records = new Records(storeOn(texts));
  play(records, courseOf({ id: 'z' }), perfect);
  expect(records.list('best')).toMatchObject([{ id: 'z' }]);
  expect([...texts]).toEqual(expect.arrayContaining(others));
});

test('a full store keeps what it has, and the rest lasts in memory', () => {
  const texts = new Map([['dungeon-lab/1/favourite/old', '{"at":1}']]);
  const records = new Records({ ...storeOn(texts), set: () => expect.fail('full') });
  records.set('favourite', 'new', {});
  expect([records.list('favourite').map(({ id }) => id), records.hasUnsaved, texts.size]).toEqual([
    ['new', 'old'],
    true,
    1,
  ]);
});
