import { repairs } from '../../lib/generated/catalogue.js';
import type { RepairMethod } from '../../lib/recipe.js';
import { counted, percent } from '../../lib/words.js';
import { change, scene } from '../state/scene.js';
import type { RepairCosts, Survey } from '../workers/survey.js';

function retryCost(retry: RepairCosts['retry']): string {
  if (!retry) return 'Choose to find out';
  if (!retry.connected) return `Fails all ${retry.retries} tries`;
  return `Discards ${counted(retry.retries, 'map')}`;
}

function costOf(method: RepairMethod, { costs }: Survey): string {
  if (!costs) return 'Nothing to do';
  return {
    tunnel: `Digs ${counted(costs.carved, 'cell')}`,
    cull: `Loses ${percent(costs.filledShare)} of floor`,
    retry: retryCost(costs.retry),
    none: `Leaves ${counted(costs.pockets, 'pocket')}`,
  }[method];
}

/** What each repair would cost on this map. Choosing one applies it. */
export const RepairChoice = ({ survey }: { survey: Survey }) => (
  <div class="repair-choice">
    {repairs.map(({ id, name, summary }) => (
      <button
        key={id}
        type="button"
        aria-pressed={id === scene.value.repair}
        onClick={() => change({ repair: id })}
      >
        <span class="eyebrow">{name}</span>
        <strong>{costOf(id, survey)}</strong>
        <span class="help">{summary}</span>
      </button>
    ))}
  </div>
);
