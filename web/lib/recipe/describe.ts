// Settings in the words of their controls.
import { type Chain, type Step, stepNamed, stepSettings, stepValue } from './chain.js';
import { size } from './codecs.js';
import { algorithmNamed, type FullRecipe } from './recipe.js';
import type { Setting, SettingValue } from './setting.js';
import { type AllSettings, type Group, settingsIn, valuesIn } from './settings.js';

/** Like "Starting wall % 48" or "Movement: 8 ways". */
export function describeSetting(setting: Setting, value: SettingValue): string {
  if ('min' in setting) return `${setting.label} ${value}`;
  if (typeof value === 'object')
    return `${setting.label}: your own, ${value[0].length}x${value.length}`;
  const named = 'choices' in setting ? setting.choices : setting.builtIns;
  return `${setting.label}: ${named.find(({ id }) => id === value)?.name}`;
}

/** One phrase for each value that is not its default. */
const describeValues = (
  settings: readonly Setting[],
  values: Record<string, SettingValue>,
): string[] =>
  settings
    .filter((setting) => values[setting.key] !== setting.default)
    .map((setting) => describeSetting(setting, values[setting.key]));

export const stepValues = (step: Step): Record<string, SettingValue> =>
  Object.fromEntries(stepSettings(step).map(({ key }) => [key, stepValue(step, key)]));

function describeStep(step: Step): string {
  const changes = describeValues(stepSettings(step), stepValues(step)).join(', ');
  return stepNamed(step.step).name + (changes && ` (${changes})`);
}

/** Like "Smooth (Passes 2), then Mirror". Empty if no step is switched on. */
export const describeChain = (chain: Chain = []): string =>
  chain
    .filter(({ enabled }) => enabled !== false)
    .map(describeStep)
    .join(', then ');

/** Empty if the group has its defaults. */
export function describeChanges(all: AllSettings, group: Group): string {
  const chain = group === 'shared' ? describeChain(all.shared?.chain) : '';
  return [...describeValues(settingsIn(all, group), valuesIn(all, group)), chain]
    .filter(Boolean)
    .join(', ');
}

/** Like "Cellular cave at 80x50". */
export const nameAndSize = (recipe: FullRecipe): string =>
  `${algorithmNamed(recipe.algorithm).name} at ${size.format(recipe)}`;
