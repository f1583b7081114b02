import { useState } from 'preact/hooks';
import { maxRetries } from '../../../lib/generated/catalogue.js';
import { repairSucceeded } from '../../../lib/map/stages.js';
import { unedited } from '../../../lib/recipe/edits.js';
import type { RepairMethod } from '../../../lib/recipe/recipe.js';
import { counted, percent } from '../../../lib/values/format.js';
import { useQuery } from '../../state/use-query.js';
import { useAfterPause } from '../../ui/use-after-pause.js';
import type { MapInfo } from '../../workers/map-info.js';

/** On a larger map, 50 more would keep the user waiting. */
const mostCellsToRetryUnasked = 1024 * 1024;

const millisecondsToRest = 200;

/** False until the JSON of `about` has stayed the same for a moment. */
function useHasRested(about: unknown): boolean {
  const key = JSON.stringify(about);
  // The cards come and go during a drag, so their first value must rest too.
  const [rested, setRested] = useState('');
  useAfterPause(key, millisecondsToRest, () => setRested(key));
  return rested === key;
}

type Retry = Pick<MapInfo, 'retries' | 'connected'>;

/** Retry makes other seeds' maps, which would hold up a drag. So it is priced after a pause. */
function useRetry(info?: MapInfo): Retry | undefined {
  const isKnown = !info || info.repair === 'retry' || info.beforeRepair.regions <= 1;
  const recipe =
    !isKnown &&
    info.cells.length <= mostCellsToRetryUnasked &&
    info.recipe &&
    unedited(info.recipe);
  const asked = useHasRested(recipe) && recipe;
  const { value } = useQuery(asked, asked ? (maps) => maps.failedRetries(asked) : null);
  if (isKnown) return info && { retries: info.retries, connected: repairSucceeded(info.stages) };
  if (!recipe || value === undefined) return undefined;
  return { retries: Math.min(value + 1, maxRetries), connected: value < maxRetries };
}

function retryCost(retry?: Retry): string {
  if (!retry) return 'Choose to find out';
  if (!retry.connected) return `Fails all ${retry.retries} tries`;
  return `Discards ${counted(retry.retries, 'map')}`;
}

/** Gives a function that says what a method would cost on this map. */
export function useRepairCosts(info?: MapInfo): (method: RepairMethod) => string {
  const retry = useRetry(info);
  if (!info) return () => '';
  const { regions, floor, tunnel, cull } = info.beforeRepair;
  if (regions <= 1) return () => 'Nothing to do';
  const costs = {
    tunnel: `Digs ${counted(tunnel.dug, 'cell')}`,
    cull: `Loses ${percent(cull.filled / floor)} of floor`,
    retry: retryCost(retry),
    none: `Leaves ${counted(regions - 1, 'pocket')}`,
  };
  return (method) => costs[method];
}
