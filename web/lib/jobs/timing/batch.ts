// The half of timing that runs in a worker. A map takes less than one tick of a browser's timer, so
// what is timed is a batch: whole passes over the same seeds.
import * as plain from '../../../listings/index.js';
import { type Core, unwrap } from '../../core/core.js';
import type { Lab } from '../../lab.js';
import type { Level } from '../../level/level.js';
import type { Dungeon } from '../../map/dungeon.js';
import { combineFingerprints, fingerprint, fingerprintText } from '../../map/fingerprint.js';
import { runnerOf } from '../../recipe/custom/runner.js';
import { nameAndSize } from '../../recipe/describe.js';
import { buildRequest, type FullRecipe, recipeNumbers, unrepaired } from '../../recipe/recipe.js';
import { DungeonError } from '../../values/error.js';
import { cellsIn, type Grid, type Size } from '../../values/geometry.js';
import type { Engine, Operation } from '../benchmark/setup.js';

/** One thing to time. The recipe's seed is ignored: a pass takes the first few seeds. */
export type TimedCase = { recipe: FullRecipe } & (
  | { engine: Engine; operation: Operation }
  // The C++ alone, with no call from JavaScript for each map.
  | { engine: 'core'; operation: 'generate' | 'repair' }
);

export interface Batch {
  /** The mean for one map. */
  microseconds: number;
  /** Made from the results, so that the compiler cannot drop the work as unused. */
  digest: number;
}

export const seedsPerPass = (map: Size): number => Math.min(16, Math.ceil(384_000 / cellsIn(map)));

type Output = Grid | Level | Record<string, number | null>;
type Call = () => Output;

/** A run has many maps, so if one can have no level, the error says which. */
function levelOf(lab: Lab, map: Dungeon): Level {
  try {
    return lab.plan(map);
  } catch (error) {
    if (!(error instanceof DungeonError)) throw error;
    const which = `${nameAndSize(map.recipe)}, seed ${map.recipe.seed}`;
    throw new DungeonError(error.field, `${error.message} (${which})`);
  }
}

function libraryCall(lab: Lab, operation: Operation, recipe: FullRecipe): Call {
  if (operation === 'generate') return () => lab.generate(recipe);
  const map = lab.generate(recipe);
  if (operation === 'measure') return () => lab.measure(map);
  if (operation === 'plan') return () => levelOf(lab, map);
  // Given the recipe too, `repair` may generate the map again to redo the steps that follow it.
  const { width, height, cells } = map;
  const bare = { width, height, cells, movement: recipe.movement };
  return () => lab.repair(bare, 'tunnel');
}

function listingCall(operation: Operation, recipe: FullRecipe): Call {
  const { width, height, seed } = recipe;
  const generate = () => plain.generate(recipe);
  if (operation === 'generate') return generate;
  const map = generate();
  if (operation === 'measure') return () => plain.measure(map, Number(seed));
  return () => {
    // The library leaves its input alone, so this must too.
    const copy = { width, height, cells: map.cells.slice() };
    plain.tunnel(copy);
    return copy;
  };
}

/** The recipe of the map that an operation makes, or starts from. */
function recipeFor({ operation, recipe }: TimedCase, seed: number): FullRecipe {
  if (operation === 'repair') return { ...unrepaired(recipe), seed };
  // A level covers one region, so an unrepaired map would give it less to do.
  return { ...recipe, seed, ...(operation === 'plan' && { repair: 'tunnel' }) };
}

const callsOf = (lab: Lab, timed: TimedCase): Call[] =>
  Array.from({ length: seedsPerPass(timed.recipe) }, (_, index) => {
    const recipe = recipeFor(timed, index + 1);
    return timed.engine === 'js' && !recipe.generator
      ? listingCall(timed.operation, recipe)
      : libraryCall(lab, timed.operation, recipe);
  });

const isMap = (output: Output): output is Grid => 'cells' in output;
const isLevel = (output: Output): output is Level => 'terrain' in output;

// Hashing a whole map takes longer than making it, so a timed pass reads only a few cells.
function digestOf(output: Output): number {
  if (isLevel(output)) return output.par + output.gates.length;
  if (!isMap(output)) return Number(output.deadEnds) + Math.round(1000 * Number(output.detour));
  const { cells } = output;
  let digest = 0;
  for (let i = 1; i < 16; i++) digest = 2 * digest + cells[(i * cells.length * 0.061) | 0];
  return digest;
}

function fingerprintOf(output: Output): string {
  if (isMap(output)) return fingerprint(output);
  if (!isLevel(output)) return fingerprintText(JSON.stringify(output));
  const { terrain, areaOf, ...places } = output;
  const grids = [terrain, new Uint8Array(areaOf.buffer)].map((cells) => fingerprint({ cells }));
  return fingerprintText(JSON.stringify([grids, places]));
}

/** An untimed pass: a checksum of every result in full, and the digest that timed ones must give. */
export function checksumOf(lab: Lab, timed: TimedCase): { checksum: string; digest: number } {
  const outputs = callsOf(lab, timed).map((call) => call());
  const digest = outputs.reduce((sum, output) => sum + digestOf(output), 0);
  return { checksum: combineFingerprints(outputs.map(fingerprintOf)), digest };
}

/** What a worker's own clock misses, because a custom generator runs in the page's sandbox. */
function microsecondsElsewhere(timed: TimedCase, seeds: number, milliseconds: number): number {
  const { generator } = timed.recipe;
  if (!generator || timed.operation !== 'generate') return 0;
  return runnerOf(generator)?.time?.(buildRequest(recipeFor(timed, 1)), seeds, milliseconds) ?? 0;
}

/** Runs passes until the time is up. The clock starts at the first, after any maps are prepared. */
export function timeBatch(core: Core, lab: Lab, timed: TimedCase, milliseconds: number): Batch {
  const seeds = seedsPerPass(timed.recipe);
  const elsewhere = microsecondsElsewhere(timed, seeds, milliseconds);
  let passes = -1;
  let start = 0;
  let elapsed = 0;
  function hasTimeLeft(): boolean {
    const now = performance.now();
    if (++passes === 0) start = now;
    elapsed = now - start;
    return elapsed < milliseconds;
  }

  let digest = 0;
  if (timed.engine === 'core') {
    const numbers = recipeNumbers(recipeFor(timed, 1), { seeds });
    unwrap(core.repeatSeeds(numbers, seeds, timed.operation === 'repair', hasTimeLeft));
  } else {
    const calls = callsOf(lab, timed);
    while (hasTimeLeft()) for (const call of calls) digest += digestOf(call());
  }
  return { microseconds: elsewhere + (1000 * elapsed) / (passes * seeds), digest: digest / passes };
}

/** The smallest step that the timer was seen to take, in milliseconds. */
export function timerTick(): number {
  const steps = Array.from({ length: 8 }, () => {
    const start = performance.now();
    let now = start;
    while (now === start) now = performance.now();
    return now - start;
  });
  return Math.min(...steps);
}
