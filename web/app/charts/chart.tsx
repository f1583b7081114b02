import * as Plot from '@observablehq/plot';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type AlgorithmId, algorithmIds, algorithmNamed } from '../../lib/recipe.js';
import { useSize } from '../controls/use-size.js';

export type Drawn = ReturnType<typeof Plot.plot>;

interface Props {
  /** What it shows, for those who cannot see it. */
  summary: string;
  /** Redrawn only when this is a new function. */
  options(width: number): Plot.PlotOptions;
  onDrawn?(chart: Drawn): void;
}

export function Chart({ summary, options, onDrawn }: Props) {
  const holder = useRef<HTMLDivElement>(null);
  const { width } = useSize(holder);
  useLayoutEffect(() => {
    if (width === 0) return;
    const style = { fontFamily: 'inherit', fontSize: '12px', overflow: 'visible' };
    const chart = Plot.plot({ width, style, ...options(width) });
    chart.setAttribute('aria-hidden', 'true');
    holder.current?.replaceChildren(chart);
    onDrawn?.(chart);
  }, [options, onDrawn, width]);
  return <div class="chart" role="img" aria-label={summary} ref={holder} />;
}

const symbols = ['circle', 'square', 'triangle', 'diamond', 'star', 'cross', 'wye'] as const;

/** Scales that give an algorithm the same colour and shape in every chart, with a legend. */
export function seriesScales(algorithms: readonly AlgorithmId[]): Plot.PlotOptions {
  const series = algorithms.map((id) => algorithmIds.indexOf(id) % symbols.length);
  const tickFormat = (id: AlgorithmId) => algorithmNamed(id).name;
  return {
    color: { domain: algorithms, range: series.map((number) => `var(--series-${number})`) },
    symbol: {
      domain: algorithms,
      range: series.map((number) => symbols[number]),
      legend: true,
      tickFormat,
    },
  };
}
