import * as Plot from '@observablehq/plot';
import { useState } from 'preact/hooks';
import { describeCondition } from '../../../lib/jobs/study/conditions.js';
import type { Sample } from '../../../lib/jobs/study/sample.js';
import { type MetricKey, metricNamed } from '../../../lib/map/metrics.js';
import { algorithmNamed } from '../../../lib/recipe/recipe.js';
import { counted, inUnit } from '../../../lib/values/format.js';
import { Chart, seriesColour, tickFormatOf } from '../../ui/chart/chart.js';
import { BinPicker, margin } from './bin-picker.js';
import { type BinRange, type Bins, binsFor, conditionFor, countsIn } from './bins.js';
import { searchFor } from './jobs.js';

export const histogramHeight = 92;

interface Props {
  sample: Sample;
  bins: Bins;
  version: string;
}

function Histogram({ sample, bins, version }: Props) {
  const { unit, label } = metricNamed(bins.metric);
  const distribution = sample.of(bins.metric);
  const counts = countsIn(bins, distribution);
  const [picked, setPicked] = useState<BinRange | null>(null);
  const pickedMaps = [...counts]
    .filter(([bin]) => picked && bin >= picked.first && bin <= picked.last)
    .reduce((sum, [, count]) => sum + count, 0);

  function options(chartWidth: number): Plot.PlotOptions {
    // A whole number's bar stands over its tick.
    const edgeOf = (bin: number) => bin * bins.width - (unit === 'count' ? 0.5 : 0);
    const tallest = Math.max(1, ...counts.values());
    return {
      height: histogramHeight,
      margin,
      marginTop: 2,
      marginBottom: 22,
      x: {
        domain: [edgeOf(bins.first), edgeOf(bins.last + 1)],
        ticks: Math.min(8, chartWidth / 70),
        tickFormat: tickFormatOf(unit),
      },
      y: { axis: null, domain: [0, tallest] },
      marks: [
        Plot.rectY(counts, {
          x1: ([bin]) => edgeOf(bin),
          x2: ([bin]) => edgeOf(bin + 1),
          // A rare value still gets a bar that can be seen.
          y: ([, count]) => Math.max(count, tallest / 40),
          fill: seriesColour(sample.recipe.algorithm),
          insetRight: 1,
        }),
        Plot.ruleY([0], { stroke: 'var(--edge)' }),
      ],
    };
  }

  const [low, median, high] = [0.05, 0.5, 0.95].map((share) =>
    inUnit(unit, distribution.quantile(share)),
  );
  const summary = `Median ${median}; nine in ten are from ${low} to ${high}`;
  const { name } = algorithmNamed(sample.recipe.algorithm);
  const condition = picked && conditionFor({ ...bins, ...picked });
  const find = () => condition && pickedMaps > 0 && searchFor(condition, pickedMaps, sample);
  return (
    <figure class="histogram">
      <figcaption>
        <strong>{name}</strong>
        {picked ? (
          <button type="button" disabled={pickedMaps === 0} onClick={find}>
            Find {counted(pickedMaps, 'map')}
          </button>
        ) : (
          <span class="help">{distribution.count > 0 ? summary : 'No map has this metric.'}</span>
        )}
      </figcaption>
      <div>
        <Chart
          summary={`A histogram of ${label}`}
          options={options}
          version={version + JSON.stringify(bins)}
        />
        <BinPicker
          name={name}
          bins={bins}
          filled={[...counts.keys()].sort((a, b) => a - b)}
          value={picked}
          valueText={
            condition
              ? `${counted(pickedMaps, 'map')} where ${describeCondition(condition)}`
              : 'None picked'
          }
          onValue={setPicked}
          onEnter={find}
        />
      </div>
    </figure>
  );
}

interface ListProps {
  samples: Sample[];
  metric: MetricKey;
  version: string;
}

export function Histograms({ samples, metric, version }: ListProps) {
  const bins = binsFor(
    samples.map((sample) => sample.of(metric)),
    metric,
  );
  return (
    <div>
      {samples.map((sample) => (
        // The key drops a selection once its bars mean something else.
        <Histogram
          key={JSON.stringify([sample.recipe, metric, bins.width])}
          sample={sample}
          bins={bins}
          version={version}
        />
      ))}
    </div>
  );
}
