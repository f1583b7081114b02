import { useState } from 'preact/hooks';
import { fill, Sample } from '../../../lib/jobs/study/sample.js';
import type { MetricKey } from '../../../lib/map/metrics.js';
import type { FullRecipe } from '../../../lib/recipe/recipe.js';
import { spawnAll, withWorkers } from '../../../lib/workers/pool.js';
import { webPool } from '../../state/threads.js';
import { useAfterPause } from '../../ui/use-after-pause.js';

export interface Sampling {
  /** One for each recipe, as far as it has got. */
  samples: Sample[];
  state: 'waiting' | 'running' | 'done' | Error;
}

const millisecondsToSettle = 150;
const millisecondsPerUpdate = 200;

interface Wanted {
  recipes: FullRecipe[];
  seeds: number;
  metrics: readonly MetricKey[];
  /** It ends after this long, with the seeds that it has. */
  mostMilliseconds: number;
}

/** Measures the recipes over many seeds, again whenever they change, once `isReady`. */
export function useSamples(wanted: Wanted, isReady: boolean): Sampling {
  const { recipes, seeds, metrics, mostMilliseconds } = wanted;
  const key = JSON.stringify(recipes.map((recipe) => ({ ...recipe, seed: 1 })));
  const [latest, setLatest] = useState<Sampling & { key?: string }>({
    samples: [],
    state: 'waiting',
  });
  // Another seed on show pauses nothing: once these recipes have begun, they go on.
  const hasBegun = isReady || latest.key === key;

  async function measure(signal: AbortSignal) {
    const samples = recipes.map((recipe) => new Sample(recipe));
    const show = (state: Sampling['state']) => signal.aborted || setLatest({ samples, state, key });
    // The sandbox makes the maps on one thread, so more workers would only wait.
    const pool = { ...webPool(signal), size: 1 };
    const job = withWorkers(pool, async function* (spawn) {
      yield* fill(samples, seeds, metrics, await spawnAll(pool, spawn));
    });
    const start = performance.now();
    let shownAt = -Infinity;
    try {
      for await (const _ of job) {
        if (performance.now() - start > mostMilliseconds) break;
        if (performance.now() - shownAt < millisecondsPerUpdate) continue;
        shownAt = performance.now();
        show('running');
      }
      show('done');
    } catch (error) {
      show(error as Error);
    }
  }

  useAfterPause(hasBegun ? key : null, millisecondsToSettle, measure);
  return latest.key === key ? latest : { ...latest, state: 'waiting' };
}
