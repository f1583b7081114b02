import type { Dungeon } from '../../lib/dungeon.js';
import { fingerprint } from '../../lib/fingerprint.js';
import type { Lab } from '../../lib/lab.js';
import { type MetricKey, type Metrics, metricKeys } from '../../lib/metrics.js';
import { asGenerated, type FullRecipe, type RepairMethod, unrepaired } from '../../lib/recipe.js';

export interface RepairCosts {
  pockets: number;
  carved: number;
  /** Of the floor. */
  filledShare: number;
  /** Null on a map so large that 50 more would keep the user waiting. */
  retry: Pick<Dungeon, 'retries' | 'connected'> | null;
}

type ShownMetric = Exclude<MetricKey, 'tunnelCells'>;
const shownMetrics = metricKeys.filter((key) => key !== 'tunnelCells');

/** A map with everything that the page says about it. */
export interface Survey extends Omit<Dungeon, 'rooms'> {
  fingerprint: string;
  metrics: Metrics<ShownMetric>;
  regionsBeforeRepair: number;
  /** Null if there was nothing to repair. */
  costs: RepairCosts | null;
}

const mostCellsToRetryUnasked = 1024 * 1024;

export function survey(lab: Lab, recipe: FullRecipe): Survey {
  const dungeon = lab.generate(recipe);
  const regionsOf = (map: Dungeon) => lab.measure(map, { metrics: ['regions', 'largestShare'] });
  const { carved, filled, retries } = dungeon;
  const raw = carved + filled + retries === 0 ? dungeon : lab.generate(asGenerated(recipe));
  const before = regionsOf(raw);

  function costs(): RepairCosts | null {
    const start = recipe.minRegion > 0 ? lab.generate(unrepaired(recipe)) : raw;
    const { regions, largestShare } = start === raw ? before : regionsOf(start);
    if (regions <= 1) return null;
    const after = (repair: RepairMethod) =>
      repair === recipe.repair ? dungeon : lab.generate({ ...unrepaired(recipe), repair });
    const mayRetry = recipe.repair === 'retry' || raw.cells.length <= mostCellsToRetryUnasked;
    const retried = mayRetry ? after('retry') : null;
    return {
      pockets: regions - 1,
      carved: after('tunnel').carved,
      filledShare: 1 - (largestShare ?? 1),
      retry: retried && { retries: retried.retries, connected: retried.connected },
    };
  }

  // A large map has too many rooms to be worth sending.
  const { rooms: _rooms, ...map } = dungeon;
  return {
    ...map,
    fingerprint: fingerprint(dungeon),
    metrics: lab.measure(dungeon, { metrics: shownMetrics }),
    regionsBeforeRepair: before.regions,
    costs: before.regions > 1 ? costs() : null,
  };
}
