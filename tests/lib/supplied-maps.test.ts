import { expect, test } from 'vitest';
import { drawn, faultOf, lab } from './support.js';

test('only the metrics named are given', () => {
  expect(lab.measure(drawn('.#..'), { metrics: ['regions', 'deadEnds'] })).toEqual({
    regions: 2,
    deadEnds: 2,
  });
});

test('a tunnel goes along the row first, and leaves the original alone', () => {
  const map = drawn('..##', '####', '###.');
  expect(lab.repair(map)).toMatchObject({ ...drawn('....', '###.', '###.'), carved: 3 });
  expect(map).toEqual(drawn('..##', '####', '###.'));
});

test('cull keeps the first of two equal regions', () => {
  expect(lab.repair(drawn('..#..'), 'cull')).toMatchObject({ ...drawn('..###'), filled: 2 });
});

test('a plain array will do for cells', () => {
  expect(lab.measure({ width: 3, height: 1, cells: [1, 0, 1] }).regions).toBe(2);
});

test.each([
  [() => lab.measure({ width: 2, height: 1, cells: Uint8Array.of(1, 2) }), /cells\[1\] is 2/],
  [() => lab.measure({ width: 2, height: 1, cells: [1, 256] }), /cells\[1\].*256/],
  [() => lab.measure({ width: 2, height: 2, cells: [1] }), /4 values/],
  [() => lab.measure({ width: 0, height: 2, cells: [] }), /width.*1 to 4096/],
  [() => lab.measure(null), /map must be/],
  [() => lab.measure(drawn('.'), { metrics: ['size'] }), /floorShare/],
  [() => lab.repair(drawn('.#.'), 'retry'), /needs a recipe/],
])('bad input %# is named', (call, message) => {
  expect(faultOf(call)).toMatchObject({
    name: 'DungeonError',
    message: expect.stringMatching(message),
  });
});

test('a repair with nothing to do still takes on its movement', () => {
  const cave = lab.generate({ algorithm: 'cave', seed: 1 });
  const repaired = lab.repair(cave, 'tunnel', { movement: '8-way' });
  expect([repaired.recipe, lab.furnish(repaired).par]).toEqual([cave.recipe, 151]);
});
