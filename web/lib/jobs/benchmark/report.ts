import { algorithmNamed } from '../../recipe/recipe.js';
import { counted, decimal, duration, percent, rounded } from '../../values/format.js';
import { describeDisturbances } from '../timing/rounds.js';
import { withoutListing } from './has-listing.js';
import type { BenchmarkReport, Timing } from './run.js';
import type { BenchmarkSetup, Engine, Operation } from './setup.js';

export const engineNames: Record<Engine, string> = { wasm: 'WebAssembly', js: 'JavaScript' };
export const operationNames: Record<Operation, string> = {
  generate: 'Generate',
  measure: 'Measure',
  repair: 'Tunnel',
  plan: 'Plan',
};

/** The same work in the other engine. */
const rivalOf = (timing: Timing, all: Timing[]): Timing | undefined =>
  all.find(
    (other) =>
      other.engine !== timing.engine &&
      (['algorithm', 'job', 'width', 'height'] as const).every((key) => other[key] === timing[key]),
  );

function describeMissingListings(setup: BenchmarkSetup): string[] {
  const names = setup.engines.includes('js') ? withoutListing(setup) : [];
  const fate = setup.engines.includes('wasm') ? 'Timed in WebAssembly alone' : 'Left out';
  return names.length > 0 ? [`${fate}, with no plain listing to time: ${names.join(', ')}.`] : [];
}

/** How the times were taken, and how far the run got, in sentences. */
export function benchmarkNotes(report: BenchmarkReport, setup: BenchmarkSetup): string[] {
  const { timerTick, progress } = report;
  return [
    `The timer ticks every ${duration(1000 * timerTick)}, so times are means of batches.`,
    ...describeMissingListings(setup),
    ...describeDisturbances(report),
    ...(progress < 1 ? [`Only ${percent(progress)} of the batches were run.`] : []),
  ];
}

/** A heading row, and then one for each timing. */
export function timingTable(timings: Timing[]): string[][] {
  const rows = timings.map((timing) => {
    const rival = rivalOf(timing, timings);
    const agrees = rival?.checksum === timing.checksum ? ' same' : ' DIFFERENT';
    return [
      algorithmNamed(timing.algorithm).name,
      operationNames[timing.job],
      `${timing.width}x${timing.height}`,
      engineNames[timing.engine],
      duration(timing.median),
      `${duration(timing.low)} to ${duration(timing.high)}`,
      timing.mapsPerSecond < 100 ? rounded(timing.mapsPerSecond) : decimal(timing.mapsPerSecond),
      rival && timing.engine === 'wasm' ? `${decimal(rival.median / timing.median, 1)}x` : '',
      `${timing.batches.length} of ${counted(timing.seeds, 'seed')}`,
      timing.checksum + (rival ? agrees : ''),
    ];
  });
  const statistics = ['Median', 'Middle half', 'Maps a second', 'Speed-up', 'Batches', 'Checksum'];
  return [['Algorithm', 'Job', 'Size', 'Engine', ...statistics], ...rows];
}
