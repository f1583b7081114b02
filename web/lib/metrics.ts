import { metrics } from './generated/catalogue.js';

export type Metric = (typeof metrics)[number];
export type MetricKey = Metric['key'];

/** A ratio with nothing to divide by is null. */
export type Metrics = {
  [Each in Metric as Each['key']]: Each['unit'] extends 'count' ? number : number | null;
};

export const metricKeys = metrics.map(({ key }) => key);

export const metricNamed = (key: MetricKey): Metric => metrics[metricKeys.indexOf(key)];

/** The core's way of naming metrics: one bit for each. */
export const metricBits = (keys: readonly MetricKey[]): number =>
  keys.reduce((bits, key) => bits | (1 << metricKeys.indexOf(key)), 0);
