// The one timing loop, for the benchmark and the study. It asks for a worker for each algorithm and
// engine, so that none warms another's code. They take turns, so that none competes for a core.

import { DungeonError } from '../../values/error.js';
import { counted } from '../../values/format.js';
import { withWorkers } from '../../workers/pool.js';
import { checkRecipes, type TaskPool } from '../tasks.js';
import type { Batch, TimedCase } from './batch.js';

export interface Schedule {
  warmUpRounds: number;
  rounds: number;
  /** A batch lasts longer than this where the timer is coarse. */
  leastMilliseconds: number;
}

export interface Measurement<Case> {
  timed: Case;
  /** Of every result. It is empty for `core`, whose maps stay in the worker's WebAssembly. */
  checksum: string;
  /** The microseconds for one map, in each batch after the warm-up. */
  batches: number[];
}

export interface Disturbances {
  /** Batches that were run again, because the tab was hidden. */
  discardedBatches: number;
  /** Batches that count, although the page was doing other work. */
  busyBatches: number;
}

export interface TimingReport<Case> extends Disturbances {
  progress: number;
  /** Later reports add to the same list. */
  measurements: Measurement<Case>[];
  /** The timer's resolution, in milliseconds. */
  timerTick: number;
}

/** Runs a batch, and says what else happened meanwhile. */
export type BatchMonitor = (run: () => Promise<Batch>) => Promise<Batch & Disturbances>;

const unmonitored: BatchMonitor = async (run) => ({
  ...(await run()),
  discardedBatches: 0,
  busyBatches: 0,
});

/** A sentence for each kind that happened. */
export function describeDisturbances({ discardedBatches, busyBatches }: Disturbances): string[] {
  const batches = (count: number) => counted(count, 'batch', 'batches');
  return [
    discardedBatches > 0 &&
      `Discarded ${batches(discardedBatches)} that ran while the tab was hidden.`,
    busyBatches > 0 &&
      `The page was busy during ${batches(busyBatches)}, so some times may be too long.`,
  ].filter((sentence) => sentence !== false);
}

const ticksPerBatch = 50;

const workerKey = ({ recipe, engine }: TimedCase) => `${recipe.algorithm} ${engine}`;

/** Finishes one group before the next, a batch of each case a round. Reports after every batch. */
export function timeInRounds<Case extends TimedCase>(
  groups: Case[][],
  { warmUpRounds, rounds, leastMilliseconds }: Schedule,
  pool: TaskPool,
  monitor = unmonitored,
): AsyncGenerator<TimingReport<Case>> {
  return withWorkers(pool, async function* (spawn) {
    const cases = groups.flat();
    const keys = [...new Set(cases.map(workerKey))];
    const workers = await Promise.all(keys.map(spawn));
    await checkRecipes(
      workers[0],
      cases.map(({ recipe }) => recipe),
    );
    const timerTick = await workers[0].timerTick();
    const milliseconds = Math.max(leastMilliseconds, ticksPerBatch * timerTick);

    const measurements: Measurement<Case>[] = [];
    const disturbances = { discardedBatches: 0, busyBatches: 0 };
    const total = cases.length * (warmUpRounds + rounds);
    let done = 0;

    /** Gives the function that runs one batch of a case. */
    async function prepare(timed: Case) {
      const worker = workers[keys.indexOf(workerKey(timed))];
      const expected = timed.engine === 'core' ? null : await worker.checksumOf(timed);
      const batches: number[] = [];
      measurements.push({ timed, checksum: expected?.checksum ?? '', batches });
      return async (isWarmUp: boolean) => {
        const batch = await monitor(() => worker.timeBatch(timed, milliseconds));
        if (expected && batch.digest !== expected.digest) {
          const message = `${timed.recipe.algorithm} gave different maps for the same seeds, so it cannot be timed.`;
          throw new DungeonError('algorithms', message);
        }
        disturbances.discardedBatches += batch.discardedBatches;
        if (isWarmUp) return;
        disturbances.busyBatches += batch.busyBatches;
        batches.push(batch.microseconds);
      };
    }

    for (const group of groups) {
      const turns = [];
      for (const timed of group) turns.push(await prepare(timed));
      for (let round = -warmUpRounds; round < rounds; round++) {
        for (const takeTurn of turns) {
          await takeTurn(round < 0);
          yield { progress: ++done / total, measurements, timerTick, ...disturbances };
        }
      }
    }
  });
}
