import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadCore } from '../../web/lib/core/load-core.js';
import { coreMap } from '../../web/lib/map/dungeon.js';
import { completeRecipe, recipeNumbers } from '../../web/lib/recipe/recipe.js';
import { lab, passes } from '../lib/support.js';
import { check, expectNamed, small } from './support.js';

const anything = fc.oneof(
  fc.anything({ withBigInt: true, withTypedArray: true, maxDepth: 1 }),
  fc.nat(40),
);
const spoilt = (whole) =>
  fc.oneof(
    anything,
    ...Object.keys(whole).map((key) => anything.map((value) => ({ ...whole, [key]: value }))),
  );

test('steps, grids, edits and plans as objects', () => {
  const step = fc.oneof(
    spoilt({ step: 'vault', enabled: true, rows: ['#+#', '#.#', '###'] }),
    spoilt({ step: 'inset', algorithm: 'cave', settings: { passes: 2 } }),
    fc.array(anything, { maxLength: 3 }).map((rows) => ({ step: 'vault', rows })),
  );
  const edit = spoilt({ action: 'dig', x: 1, y: 1, width: 2, height: 2 });
  const plan = fc.oneof(
    spoilt({ locks: 1, secrets: 1, waterPercent: 9, entrance: undefined }),
    spoilt({ x: 3, y: 3 }).map((exit) => ({ exit })),
  );
  check(
    [step, edit, plan],
    (step, edit, plan) => {
      expectNamed(() => lab.apply(small, [step]));
      expectNamed(() => lab.generate({ ...small.recipe, edits: [edit] }));
      expectNamed(() => lab.plan(small, plan));
    },
    1 / 3,
  );
});

test('the library', () => {
  const map = spoilt({ ...small, movement: '4-way' });
  const options = fc.oneof(
    fc.constant(undefined),
    spoilt({ movement: '8-way' }),
    spoilt({ metrics: ['par'] }),
  );
  check([spoilt(small.recipe), map, options], (recipe, map, options) => {
    expectNamed(() => lab.generate(recipe));
    expectNamed(() => lab.measure(map, options));
    expectNamed(() => lab.repair(map, 'retry', options));
    expectNamed(() => lab.furnish(map, options));
  });
});

const core = await loadCore();

test('the core itself, past the checks of the library', () => {
  const number = fc.oneof(
    fc.integer({ min: -2, max: 40 }),
    fc.constantFrom(4097, 2 ** 31 - 1, -(2 ** 31), Number.NaN),
  );
  const chain = lab.steps.map(({ id }) => ({ step: id }));
  const [cleanMap, cells] = coreMap(
    lab.generate({ algorithm: 'cave', seed: 1, width: 30, height: 20, chain: [{ step: 'vault' }] }),
  );
  const recipes = lab.algorithms.map(({ id }) =>
    recipeNumbers(completeRecipe({ ...small.recipe, algorithm: id, settings: {}, chain })),
  );
  check(
    [fc.constantFrom(...recipes), fc.nat(), number, number, number],
    (clean, place, value, x, y) => {
      const spoil = (numbers) => numbers.toSpliced(place % (numbers.length + 1), 1, value);
      const [numbers, map] = [spoil(clean), spoil(cleanMap)];
      const given = cells.subarray(0, Math.max(0, map[0] * map[1]) || 0);
      const results = [
        core.generate(numbers),
        core.repeatSeeds(numbers, 2, x > y, passes(1)),
        core.apply(map, given, [0, x]),
        core.measure(map, given, x % 100, -1 >>> 0, [2, 1, 8, 0, 0]),
        core.plan(map, given, [x % 10, 1, y % 60, 1, x, y, 0], 0),
        core.field(map, given, 'distance', x, y),
        core.route(map, given, x, y, y, value),
        core.furnish(map, given, 2, 3),
      ];
      for (const result of results)
        expect(result.message ?? result.cells ?? result.terrain ?? result.buffer).toBeTruthy();
    },
  );
});
