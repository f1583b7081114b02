import * as Plot from '@observablehq/plot';
import { engineNames } from '../../../lib/jobs/benchmark/report.js';
import type { Timing } from '../../../lib/jobs/benchmark/run.js';
import { size } from '../../../lib/recipe/codecs.js';
import { algorithmNamed } from '../../../lib/recipe/recipe.js';
import { duration } from '../../../lib/values/format.js';
import { cellsIn } from '../../../lib/values/geometry.js';
import { Chart, seriesScales } from '../../ui/chart/chart.js';

const distinct = <Value,>(values: Value[]) => [...new Set(values)];
const nameOf = ({ algorithm }: Timing) => algorithmNamed(algorithm).name;

/** Whole powers of ten around every batch. */
function timeScale(timings: Timing[]): Plot.ScaleOptions {
  const powers = timings.flatMap(({ batches }) => batches.map(Math.log10));
  const [low, high] = [Math.floor(Math.min(...powers)), Math.ceil(Math.max(...powers))];
  const ticks = Array.from({ length: high - low + 1 }, (_, i) => 10 ** (low + i));
  const domain = [10 ** low, 10 ** high];
  return { type: 'log', domain, ticks, tickFormat: duration, grid: true, label: null };
}

function atOneSize(timings: Timing[]): Plot.PlotOptions {
  const engines = distinct(timings.map(({ engine }) => engine));
  const row = { fy: nameOf, y: 'engine' };
  const batches = timings.flatMap((timing) => timing.batches.map((time) => ({ ...timing, time })));
  const names = distinct(timings.map(nameOf));
  return {
    height: 40 + names.length * (engines.length > 1 ? 52 : 32),
    marginLeft: 104,
    marginRight: 44,
    marginTop: 0,
    x: timeScale(timings),
    y: { domain: engines, axis: null },
    fy: { domain: names, label: null, padding: 0.25 },
    color: {
      domain: engines,
      range: engines.map((engine) => (engine === 'wasm' ? 'var(--accent)' : 'var(--quiet)')),
    },
    symbol: {
      domain: engines,
      range: engines.map((engine) => (engine === 'wasm' ? 'circle' : 'diamond')),
      legend: true,
      tickFormat: (engine: Timing['engine']) => engineNames[engine],
    },
    marks: [
      Plot.axisFy({ anchor: 'left', lineWidth: 7 }),
      Plot.tickX(batches, { ...row, x: 'time', stroke: 'engine', strokeOpacity: 0.4, inset: 3 }),
      Plot.ruleY(timings, { ...row, x1: 'low', x2: 'high', stroke: 'engine', strokeWidth: 4 }),
      Plot.dot(timings, { ...row, x: 'median', fill: 'engine', symbol: 'engine', r: 4.5 }),
      Plot.text(timings, {
        ...row,
        x: ({ batches }: Timing) => Math.max(...batches),
        text: ({ median }: Timing) => duration(median),
        textAnchor: 'start',
        dx: 10,
      }),
    ],
  };
}

/** Labels lean where they would collide side by side, and one too close even for that is left out. */
function sizeTicks(positions: number[], length: number) {
  const inOrder = positions.toSorted((a, b) => a - b);
  const span = inOrder[inOrder.length - 1] - inOrder[0];
  const gap = (from: number, to: number) => (length * (to - from)) / span;
  const ticks = [inOrder[0]];
  for (const each of inOrder) if (gap(ticks[ticks.length - 1], each) >= 20) ticks.push(each);
  const isTight = ticks.some((each, i) => i > 0 && gap(ticks[i - 1], each) < 76);
  return { ticks, tickRotate: isTight ? -60 : 0 };
}

// Plot's own log scale would blank the labels of sizes that are not round numbers.
const logCells = (timing: Timing) => Math.log(cellsIn(timing));

function againstSize(timings: Timing[], width: number): Plot.PlotOptions {
  const sizes = new Map(timings.map((timing) => [logCells(timing), size.format(timing)]));
  const place = { x: logCells, y: 'median' };
  const inOrder = timings.toSorted((a, b) => cellsIn(a) - cellsIn(b));
  const lines = (wanted: Timing['engine'], strokeDasharray?: string) =>
    Plot.line(
      inOrder.filter(({ engine }) => engine === wanted),
      { ...place, stroke: 'algorithm', strokeDasharray },
    );
  const [marginLeft, marginRight, inset] = [56, 20, 16];
  const axis = sizeTicks([...sizes.keys()], width - marginLeft - marginRight - 2 * inset);
  return {
    ...seriesScales(distinct(timings.map(({ algorithm }) => algorithm))),
    height: 380,
    marginLeft,
    marginRight,
    marginBottom: axis.tickRotate ? 72 : 30,
    x: {
      inset,
      label: null,
      ...axis,
      tickFormat: (position: number) => sizes.get(position),
    },
    y: timeScale(timings),
    marks: [
      lines('wasm'),
      lines('js', '3 4'),
      Plot.ruleX(timings, { x: logCells, y1: 'low', y2: 'high', stroke: 'algorithm' }),
      Plot.dot(timings, { ...place, fill: 'algorithm', symbol: 'algorithm', r: 4 }),
    ],
  };
}

export function TimingChart({ timings }: { timings: Timing[] }) {
  const isOneSize = distinct(timings.map(size.format)).length === 1;
  const options = (width: number) => (isOneSize ? atOneSize(timings) : againstSize(timings, width));
  return (
    <>
      <Chart
        summary="A chart of the times in the results table"
        options={options}
        version={JSON.stringify(timings)}
      />
      <p class="help">
        {isOneSize
          ? 'The dot is the median, the bar the middle half, and each tick a batch.'
          : 'Solid lines are WebAssembly and dashed ones JavaScript. Dots are medians.'}{' '}
        Each grid line is ten times the last.
      </p>
    </>
  );
}
