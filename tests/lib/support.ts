import { load } from 'dungeon-lab';
import fc from 'fast-check';

fc.configureGlobal({ seed: 20261225, numRuns: 150 });

export const lab = await load();

export const classics = ['bsp', 'rooms', 'cave', 'walk'];

export const sameCells = (a, b) => Buffer.compare(a.cells, b.cells) === 0;

/** A map from rows of # and . */
export const drawn = (...rows) => ({
  width: rows[0].length,
  height: rows.length,
  cells: Uint8Array.from(rows.join(''), (symbol) => symbol === '.'),
});

/** The error that a call throws, or undefined. */
export function faultOf(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
}

// The core keeps rows in words of 64 cells, so its faults gather at these widths.
const anyWidth = fc.oneof(
  fc.integer({ min: 8, max: 200 }),
  fc.constantFrom(62, 63, 64, 65, 66, 126, 127, 128, 129, 130),
);

const anyValue = ({ min, max }) =>
  fc.oneof(fc.integer({ min, max }), fc.integer({ min, max: Math.min(max, min + 12) }));

/** Every field is within its own range, though they may not fit together. */
export function anyRecipe(algorithm) {
  const { settings } = lab.algorithms.find(({ id }) => id === algorithm);
  return fc.record({
    algorithm: fc.constant(algorithm),
    width: anyWidth,
    height: fc.integer({ min: 8, max: 70 }),
    seed: fc.integer({ min: 0, max: 2 ** 32 - 1 }),
    settings: fc.record(Object.fromEntries(settings.map((each) => [each.key, anyValue(each)])), {
      requiredKeys: [],
    }),
  });
}

export const validRecipe = (algorithm) =>
  anyRecipe(algorithm).filter(
    (recipe) => faultOf(() => lab.generate(recipe))?.name !== 'DungeonError',
  );
