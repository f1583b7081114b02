// Everything exported here is a promise to users.
import { loadCore } from './core.js';
import { createLab, type Lab } from './lab.js';

export type { Dungeon, Grid, Room } from './dungeon.js';
export { DungeonError } from './error.js';
export type { Lab } from './lab.js';
export type { MetricKey, Metrics } from './metrics.js';
export type { AlgorithmId, FullRecipe, Recipe, RepairMethod, Settings } from './recipe.js';

/** Starts a WebAssembly instance of the core. Every call on the result is synchronous. */
export async function load(): Promise<Lab> {
  return createLab(await loadCore());
}
