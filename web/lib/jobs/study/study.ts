// The published study, for any algorithms, sizes and settings. docs/study.md defines its figures.

import { maxRetries } from '../../generated/catalogue.js';
import { type MetricKey, type UsualMetricKey, usualMetricKeys } from '../../map/metrics.js';
import { size } from '../../recipe/codecs.js';
import type { AlgorithmId } from '../../recipe/recipe.js';
import { firstRecipe } from '../../recipe/settings.js';
import { DungeonError } from '../../values/error.js';
import { cellsIn, type Size } from '../../values/geometry.js';
import { inOrder, spawnAll, withWorkers } from '../../workers/pool.js';
import { quantile } from '../statistics.js';
import { checkRecipes, type TaskPool, type TaskWorker } from '../tasks.js';
import type { TimedCase } from '../timing/batch.js';
import { type BatchMonitor, type TimingReport, timeInRounds } from '../timing/rounds.js';
import { fill, Sample } from './sample.js';
import { seedsPerBatch } from './seed-batch.js';
import type { StudySetup } from './setup.js';

/** Each metric is its mean. A figure that no map has, or not yet, is null. */
export interface StudyRow<Id = AlgorithmId>
  extends Size,
    Record<UsualMetricKey, number | null>,
    Partial<Record<Exclude<MetricKey, UsualMetricKey>, number | null>> {
  algorithm: Id;
  /** Without any on which the generator gave up, as every figure is. */
  seeds: number;
  maxRegions: number | null;
  maxRegionsSeed: number | null;
  worstLargestShare: number | null;
  worstLargestShareSeed: number | null;
  connectedShare: number | null;
  splitShare: number | null;
  carved: number;
  cullLoss: number | null;
  retrySuccess: number | null;
  retryDiscards: number | null;
  /** Inside the core. The benchmark's times add the call from JavaScript. */
  generateMicroseconds: number | null;
  tunnelMicroseconds: number | null;
  /** Maps with no floor, which tunnelling cannot connect. */
  solidShare: number | null;
}

export interface StudyReport {
  progress: number;
  samples: Sample[];
  /** Once the last stage is over. */
  timing?: TimingReport<TimedCase>;
  /** The table so far. */
  rows(): StudyRow[];
}

const splitBelow = 0.6;
const mostRetriedSeeds = 100;

function medianCarved(sample: Sample): number {
  // Only a map with several regions needs any digging.
  const entries = sample.of('tunnelCells').entries.filter(([cells]) => cells > 0);
  let toPass = entries.reduce((maps, [, times]) => maps + times, 0) >> 1;
  for (const [cells, times] of entries) {
    toPass -= times;
    if (toPass < 0) return cells;
  }
  return 0;
}

function medianTime({ recipe }: Sample, operation: string, timing: StudyReport['timing']) {
  const measurement = timing?.measurements.find(
    ({ timed }) => timed.recipe === recipe && timed.operation === operation,
  );
  return measurement ? quantile(measurement.batches, 0.5) : null;
}

function rowOf(
  sample: Sample,
  retries: number[],
  timing: StudyReport['timing'],
  keys: MetricKey[],
): StudyRow {
  const { algorithm, width, height } = sample.recipe;
  const [regions, main] = [sample.of('regions'), sample.of('largestShare')];
  const means = keys.map((key) => [key, sample.of(key).mean]);
  const successes = retries.filter((failures) => failures < maxRetries).length;
  return {
    algorithm,
    width,
    height,
    seeds: sample.seeds - sample.failures,
    ...(Object.fromEntries(means) as Record<UsualMetricKey, number | null>),
    maxRegions: regions.count ? regions.most.value : null,
    maxRegionsSeed: regions.count ? regions.most.seed : null,
    worstLargestShare: main.count ? main.least.value : null,
    worstLargestShareSeed: main.count ? main.least.seed : null,
    connectedShare: regions.shareAt(1),
    splitShare: main.shareBelow(splitBelow),
    carved: medianCarved(sample),
    cullLoss: main.mean === null ? null : 1 - main.mean,
    retrySuccess: retries.length ? successes / retries.length : null,
    retryDiscards: retries.length ? quantile(retries, 0.5) : null,
    generateMicroseconds: medianTime(sample, 'generate', timing),
    tunnelMicroseconds: medianTime(sample, 'repair', timing),
    solidShare: regions.shareAt(0),
  };
}

async function* countRetries(
  samples: Sample[],
  seeds: number,
  retries: number[][],
  workers: TaskWorker[],
) {
  const batches = samples.flatMap(({ recipe }, index) => {
    // A seed may take 50 maps, though each is only checked for regions.
    const step = Math.ceil(seedsPerBatch(recipe) / 16);
    return Array.from({ length: Math.ceil(seeds / step) }, (_, i) => {
      const count = Math.min(step, seeds - i * step);
      return { index, recipe, first: 1 + i * step, count, metrics: [] };
    });
  });
  let done = 0;
  const results = inOrder(workers, batches.values(), (worker, batch) => worker.countRetries(batch));
  for await (const [{ index }, failures] of results) {
    retries[index].push(...failures);
    yield ++done / batches.length;
  }
}

// The JavaScript around a call needs seconds to warm up, and until then costs several times what a
// small map does. So the study times the core alone, which is steady after one short batch.
const coreCases = ({ recipe }: Sample): TimedCase[] => [
  { engine: 'core', operation: 'generate', recipe },
  { engine: 'core', operation: 'repair', recipe },
];
const schedule = { warmUpRounds: 1, rounds: 3, leastMilliseconds: 1 };

/** Measures, then retries, then times. Timing has the machine to itself. */
export async function* runStudy(
  { algorithms, sizes, seeds, metrics, settings }: StudySetup,
  pool: TaskPool,
  monitor?: BatchMonitor,
): AsyncGenerator<StudyReport> {
  const samples = sizes
    .toSorted((a, b) => cellsIn(a) - cellsIn(b))
    .flatMap((size) => algorithms.map((id) => new Sample(firstRecipe(settings, id, size))));
  const retries = samples.map((): number[] => []);
  const retriedSeeds = Math.min(seeds, mostRetriedSeeds);
  const asked = [...new Set([...usualMetricKeys, ...metrics])];
  // `tunnelCells` is always measured, for `carved`, but has a column only if it was asked for.
  const columns = () =>
    [...samples[0].metrics].filter((key) => key !== 'tunnelCells' || asked.includes(key));
  // A share of only some of the seeds would pass for that of them all.
  const finishedRetries = (i: number) => (retries[i].length === retriedSeeds ? retries[i] : []);

  // The two later stages take about as long as this many seeds each.
  const stage = 250 / (seeds + 500);
  const report = (progress: number, timing?: StudyReport['timing']): StudyReport => ({
    progress,
    samples,
    timing,
    rows: () => samples.map((sample, i) => rowOf(sample, finishedRetries(i), timing, columns())),
  });

  yield* withWorkers(pool, async function* (spawn) {
    const workers = await spawnAll(pool, spawn);
    await checkRecipes(
      workers[0],
      samples.map(({ recipe }) => recipe),
    );
    for await (const done of fill(samples, seeds, [...asked, 'tunnelCells'], workers)) {
      yield report(done * (1 - 2 * stage));
    }
    const hopeless = samples.find(({ failures }) => failures === seeds);
    if (hopeless) {
      const message = `sample cannot tile a map of ${size.format(hopeless.recipe)} on any of these seeds.`;
      throw new DungeonError('sample', message);
    }
    for await (const done of countRetries(samples, retriedSeeds, retries, workers)) {
      yield report(1 - (2 - done) * stage);
    }

    // The core keeps nothing between calls, so fresh workers would time it no differently.
    let taken = 0;
    const timers: TaskPool = { ...pool, spawn: async () => workers[taken++ % workers.length] };
    const cases = samples.flatMap(coreCases);
    for await (const timing of timeInRounds([cases], schedule, timers, monitor)) {
      // Times given before the end would be redrawn, on a core that the next batch needs.
      yield timing.progress < 1 ? report(1 - (1 - timing.progress) * stage) : report(1, timing);
    }
  });
}
