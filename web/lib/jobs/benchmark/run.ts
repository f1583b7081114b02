import type { AlgorithmId } from '../../recipe/recipe.js';
import { firstRecipe } from '../../recipe/settings.js';
import { DungeonError } from '../../values/error.js';
import type { Size } from '../../values/geometry.js';
import { quantile } from '../statistics.js';
import type { TaskPool } from '../tasks.js';
import { seedsPerPass, type TimedCase } from '../timing/batch.js';
import {
  type BatchMonitor,
  type Measurement,
  type TimingReport,
  timeInRounds,
} from '../timing/rounds.js';
import { canTimeListing, listingLimits } from './has-listing.js';
import type { BenchmarkSetup, Engine, Operation } from './setup.js';

/** Times are microseconds for one map. Half of the batches fell between `low` and `high`. */
export interface Timing<Id = AlgorithmId> extends Size {
  algorithm: Id;
  engine: Engine;
  job: Operation;
  median: number;
  low: number;
  high: number;
  mapsPerSecond: number;
  /** Of every result. Engines that agree on it made the same maps. */
  checksum: string;
  seeds: number;
  batches: number[];
}

type BenchmarkCase = TimedCase & { engine: Engine };

export interface BenchmarkReport extends Omit<TimingReport<BenchmarkCase>, 'measurements'> {
  timings: Timing[];
}

/** A group for each operation and size, so that the times to be compared are taken together. */
function groupsOf(setup: BenchmarkSetup): BenchmarkCase[][] {
  const group = (operation: Operation, size: Size) =>
    setup.algorithms.flatMap((algorithm): BenchmarkCase[] => {
      const recipe = firstRecipe(setup.settings, algorithm, size);
      // A custom generator has no choice of engine: its code makes the map, and the core does the rest.
      if (recipe.generator)
        return [{ engine: operation === 'generate' ? 'js' : 'wasm', operation, recipe }];
      return setup.engines
        .filter((engine) => engine === 'wasm' || canTimeListing(operation, recipe))
        .map((engine) => ({ engine, operation, recipe }));
    });
  const groups = setup.jobs.flatMap((job) => setup.sizes.map((size) => group(job, size)));
  if (groups.flat().length > 0) return groups;
  throw new DungeonError('engines', `engines must include WebAssembly here. ${listingLimits}`);
}

function timingOf({ timed, checksum, batches }: Measurement<BenchmarkCase>): Timing {
  const { algorithm, width, height } = timed.recipe;
  const [low, median, high] = [0.25, 0.5, 0.75].map((share) => quantile(batches, share));
  return {
    algorithm,
    engine: timed.engine,
    job: timed.operation,
    width,
    height,
    median,
    low,
    high,
    mapsPerSecond: 1e6 / median,
    checksum,
    seeds: seedsPerPass(timed.recipe),
    batches: [...batches],
  };
}

/** Yields the report so far after every batch. */
export async function* runBenchmark(
  setup: BenchmarkSetup,
  pool: TaskPool,
  monitor?: BatchMonitor,
): AsyncGenerator<BenchmarkReport> {
  // WebAssembly moves to the optimising compiler only between calls, and only after many.
  const schedule = { warmUpRounds: 2, rounds: setup.rounds, leastMilliseconds: 50 };
  const reports = timeInRounds(groupsOf(setup), schedule, pool, monitor);
  for await (const { measurements, ...report } of reports) {
    const timings = measurements.filter(({ batches }) => batches.length > 0).map(timingOf);
    yield { ...report, timings };
  }
}
