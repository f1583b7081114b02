/** The element this share of the way through the sorted values, rounding down. */
export function quantile(values: readonly number[], share: number): number {
  const index = Math.min(Math.floor(values.length * share), values.length - 1);
  return values.toSorted((a, b) => a - b)[index];
}
