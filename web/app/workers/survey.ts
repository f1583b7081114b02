import type { Dungeon } from '../../lib/dungeon.js';
import { fingerprint } from '../../lib/fingerprint.js';
import type { Lab } from '../../lib/lab.js';
import type { Metrics } from '../../lib/metrics.js';
import type { Recipe, RepairMethod } from '../../lib/recipe.js';

export interface RepairCosts {
  carved: number;
  /** Of the floor. */
  filledShare: number;
  /** Null on a map so large that 50 more would keep the user waiting. */
  retry: Pick<Dungeon, 'retries' | 'connected'> | null;
}

/** A map with everything that the page says about it. */
export interface Survey extends Omit<Dungeon, 'rooms'> {
  fingerprint: string;
  metrics: Metrics;
  regionsBeforeRepair: number;
  /** Null if there was nothing to repair. */
  costs: RepairCosts | null;
}

const mostCellsToRetryUnasked = 1024 * 1024;

export function survey(lab: Lab, recipe: Recipe): Survey {
  const raw = lab.generate({ ...recipe, repair: 'none' });
  const method = recipe.repair ?? 'tunnel';
  const dungeon = lab.repair(raw, method);
  const before = lab.measure(raw, { metrics: ['regions', 'largestShare'] });

  function costs(): RepairCosts {
    const after = (other: RepairMethod) => (other === method ? dungeon : lab.repair(raw, other));
    const mayRetry = method === 'retry' || raw.cells.length <= mostCellsToRetryUnasked;
    const retried = mayRetry ? after('retry') : null;
    return {
      carved: after('tunnel').carved,
      filledShare: 1 - (before.largestShare ?? 1),
      retry: retried && { retries: retried.retries, connected: retried.connected },
    };
  }

  // A large map has too many rooms to be worth sending.
  const { rooms: _rooms, ...map } = dungeon;
  return {
    ...map,
    fingerprint: fingerprint(dungeon),
    metrics: lab.measure(dungeon),
    regionsBeforeRepair: before.regions,
    costs: before.regions > 1 ? costs() : null,
  };
}
