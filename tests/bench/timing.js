export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export const micros = (value) => `${Number(value.toPrecision(3)).toLocaleString('en-US')} µs`;

export const compared = (ours, theirs) => [
  micros(ours),
  micros(theirs),
  `${(theirs / ours).toFixed(1)}x`,
];

export function timeWork(work) {
  const start = performance.now();
  let runs = 0;
  for (; performance.now() - start < 50; runs++) work();
  return (1000 * (performance.now() - start)) / runs;
}

/** In microseconds. The lanes take turns, and the first two rounds only warm them up. */
export function medianTimes(lanes) {
  const rounds = Array.from({ length: 7 }, () => lanes.map(timeWork)).slice(2);
  return lanes.map((_, lane) => median(rounds.map((round) => round[lane])));
}
