interface Limits<Value> {
  count: number;
  bytes: number;
  bytesOf(value: Value): number;
}

/** Keeps the values that were set most lately. `lru-cache` would add 6 KB to the first load. */
export function boundedCache<Value>({ count, bytes, bytesOf }: Limits<Value>) {
  const values = new Map<string, Value>();
  return {
    get: (key: string) => values.get(key),
    set(key: string, value: Value): void {
      values.delete(key);
      if (bytesOf(value) > bytes) return;
      values.set(key, value);
      let total = [...values.values()].reduce((sum, each) => sum + bytesOf(each), 0);
      // A map's order is that of insertion, so the oldest come first.
      for (const [oldKey, old] of values) {
        if (values.size <= count && total <= bytes) break;
        values.delete(oldKey);
        total -= bytesOf(old);
      }
    },
  };
}
