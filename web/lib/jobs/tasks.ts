// What a worker can be asked to do. Each task is short, and keeps nothing for the next.

import type { Core } from '../core/core.js';
import { createLab } from '../lab.js';
import { nameAndSize } from '../recipe/describe.js';
import type { FullRecipe } from '../recipe/recipe.js';
import { DungeonError, type ErrorData, errorFrom } from '../values/error.js';
import type { WorkerPool } from '../workers/pool.js';
import type { Remote } from '../workers/rpc.js';
import { countRetries, measureSeeds, type SeedBatch } from './study/seed-batch.js';
import { checksumOf, type TimedCase, timeBatch, timerTick } from './timing/batch.js';
import { runTrial, type Trial } from './tune/trial.js';

/** Why the core refuses a recipe. A job has many, so the message says which. */
function refusalOf(core: Core, recipe: FullRecipe): ErrorData | null {
  try {
    measureSeeds(core, { recipe, first: 1, count: 0, metrics: [] });
    return null;
  } catch (error) {
    if (!(error instanceof DungeonError)) throw error;
    return { field: error.field, message: `${error.message} (${nameAndSize(recipe)})` };
  }
}

export function createTasks(core: Core) {
  const lab = createLab(core);
  return {
    refusalsOf: (recipes: FullRecipe[]) => recipes.map((recipe) => refusalOf(core, recipe)),
    measureSeeds: (batch: SeedBatch) => measureSeeds(core, batch),
    countRetries: (batch: SeedBatch) => countRetries(core, batch),
    runTrials: (trials: Trial[]) => trials.map((trial) => runTrial(core, trial)),
    timerTick,
    checksumOf: (timed: TimedCase) => checksumOf(lab, timed),
    timeBatch: (timed: TimedCase, milliseconds: number) =>
      timeBatch(core, lab, timed, milliseconds),
  };
}

export type Tasks = ReturnType<typeof createTasks>;
export type TaskWorker = Remote<Tasks>;
export type TaskPool = WorkerPool<TaskWorker>;

/** Throws for the first recipe that the core refuses, before any time is spent on the others. */
export async function checkRecipes(worker: TaskWorker, recipes: FullRecipe[]): Promise<void> {
  const refusal = (await worker.refusalsOf(recipes)).find(Boolean);
  if (refusal) throw errorFrom(refusal);
}
