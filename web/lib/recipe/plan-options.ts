// What to plan on a map. None of it changes a cell.
import { levelSettings, sides } from '../generated/catalogue.js';
import { checkCell, withKeys } from '../values/checks.js';
import type { Point } from '../values/geometry.js';
import { checkSetting, defaultsOf, type ValuesOf } from './setting.js';

export type LevelSettings = ValuesOf<typeof levelSettings>;

/** The planner chooses the entrance and the exit, unless they are pinned here. */
export type FullPlanOptions = LevelSettings & { entrance?: Point; exit?: Point };
export type PlanOptions = Partial<FullPlanOptions>;

export const pins = ['entrance', 'exit'] as const;
export const planKeys = [...levelSettings.map(({ key }) => key), ...pins];
export const defaultPlan = defaultsOf(levelSettings) as LevelSettings;

const largestMap = { width: sides[0].max, height: sides[1].max };

/** Checks what is given, and takes the rest from `usual`. */
export function completePlan(
  given: unknown,
  usual: FullPlanOptions = defaultPlan,
): FullPlanOptions {
  const values = withKeys('plan', given, planKeys);
  const plan = { ...usual };
  for (const setting of levelSettings) {
    const value = values[setting.key];
    if (value !== undefined) plan[setting.key] = Number(checkSetting(setting, value));
  }
  for (const pin of pins)
    if (values[pin] !== undefined) plan[pin] = checkCell(pin, values[pin], largestMap);
  return plan;
}

/** A pin is a cell of one map, and means nothing on the next. */
export const unpinned = <Plan extends PlanOptions>({ entrance, exit, ...settings }: Plan) =>
  settings;

/** The form that the core takes. */
export function planNumbers(plan: FullPlanOptions = defaultPlan): number[] {
  const numbers: number[] = levelSettings.map(({ key }) => plan[key]);
  for (const pin of [plan.entrance, plan.exit]) numbers.push(...(pin ? [1, pin.x, pin.y] : [0]));
  return numbers;
}
