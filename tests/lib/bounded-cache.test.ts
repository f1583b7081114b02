import { expect, test } from 'vitest';
import { boundedCache } from '../../web/app/workers/bounded-cache.js';

test('the map worker’s cache drops what was set longest ago, by count and by size', () => {
  const cache = boundedCache<number>({ count: 3, bytes: 10, bytesOf: (size) => size });
  const kept = () => [...'abcdef'].filter((key) => cache.get(key)).join('');
  for (const key of 'abcad') cache.set(key, 2);
  expect(kept()).toBe('acd');
  cache.set('e', 8);
  expect(kept()).toBe('de');
  cache.set('f', 11);
  expect(kept()).toBe('de');
});
