// Everything exported here is a promise to users.

import { createLab, type Lab } from './lab.js';
import { loadCore } from './load-core.js';

export type { Timing } from './benchmark/run.js';
export type { Dungeon, Grid, Room, SuppliedMap } from './dungeon.js';
export { DungeonError } from './error.js';
export type { Point } from './forms.js';
export type { Furnishing } from './furnishing.js';
export { benchmark, search, study } from './jobs.js';
export type { Lab } from './lab.js';
export type { MetricKey, Metrics } from './metrics.js';
export type {
  AlgorithmId,
  FullRecipe,
  Movement,
  Recipe,
  RepairMethod,
  Settings,
} from './recipe.js';
export type { Condition } from './study/conditions.js';
export type { Hit } from './study/search.js';
export type { StudyRow } from './study/study.js';

/** Starts a WebAssembly instance of the core. Every call on the result is synchronous. */
export async function load(): Promise<Lab> {
  return createLab(await loadCore());
}
