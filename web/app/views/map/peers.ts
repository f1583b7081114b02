// Where a map falls among the other seeds of its recipe.

import { useState } from 'preact/hooks';
import type { Distribution } from '../../../lib/jobs/study/distribution.js';
import { fill, Sample } from '../../../lib/jobs/study/sample.js';
import { levelMetricKeys, type MetricKey, mapMetricKeys } from '../../../lib/map/metrics.js';
import { unedited } from '../../../lib/recipe/edits.js';
import { unpinned } from '../../../lib/recipe/plan-options.js';
import { type FullRecipe, unrepaired } from '../../../lib/recipe/recipe.js';
import { cellsIn } from '../../../lib/values/geometry.js';
import { withWorkers } from '../../../lib/workers/pool.js';
import { beganBlank } from '../../parts/map/verdict.js';
import { webPool } from '../../state/threads.js';
import { useAfterPause } from '../../ui/use-after-pause.js';
import type { MapInfo } from '../../workers/map-info.js';

export interface Peers {
  seeds: number;
  of(metric: MetricKey | 'regionsBeforeRepair'): Distribution;
}

/** The mean detour is too slow to measure on hundreds of maps unasked. */
const ranked = mapMetricKeys.filter((key) => key !== 'meanDetour');

const mostSeeds = 500;
const fewestSeeds = 30;
const cellBudget = 12e6;
/** No one asked for this work, and some settings make even a small map slow. */
const mostMilliseconds = 15_000;

/** Null for maps so large that enough of them would take seconds. */
async function measurePeers(recipe: FullRecipe, signal: AbortSignal): Promise<Peers | null> {
  const seeds = Math.min(mostSeeds, Math.floor(cellBudget / cellsIn(recipe)));
  if (seeds < fewestSeeds) return null;

  const [finished, before] = [new Sample(recipe), new Sample(unrepaired(recipe))];
  const job = withWorkers(
    webPool(AbortSignal.any([signal, AbortSignal.timeout(mostMilliseconds)])),
    async function* (spawn) {
      const workers = [await spawn()];
      yield* fill([finished], seeds, [...ranked, ...(recipe.plan ? levelMetricKeys : [])], workers);
      yield* fill([before], seeds, ['regions'], workers);
    },
  );
  while (!(await job.next()).done);
  return {
    seeds,
    of: (metric) => (metric === 'regionsBeforeRepair' ? before.of('regions') : finished.of(metric)),
  };
}

const millisecondsToSettle = 250;

/** Undefined while they are being measured. */
export function usePeers(info?: MapInfo): Peers | null | undefined {
  const [known, setKnown] = useState<{ key: string | null; peers: Peers | null }>();
  // A map that is drawn from nothing has no peers.
  const own = info?.recipe && !beganBlank(info) ? unedited(info.recipe) : undefined;
  const recipe = own && { ...own, plan: own.plan && unpinned(own.plan), seed: 1 };
  const key = recipe ? JSON.stringify(recipe) : null;
  useAfterPause(key, millisecondsToSettle, async (signal) => {
    const peers = recipe ? await measurePeers(recipe, signal).catch(() => null) : null;
    if (!signal.aborted) setKnown({ key, peers });
  });
  return known?.key === key ? known.peers : undefined;
}
