// Settings for several algorithms at once, as a scene or a long job holds them.
import { withKeys } from './checks.js';
import { choice, listOf, option } from './forms.js';
import {
  type AlgorithmId,
  algorithmIds,
  algorithmNamed,
  classicAlgorithms,
  completeRecipe,
  type FullRecipe,
  type Settings,
  type Size,
} from './recipe.js';

export const algorithmsOption = option(
  listOf(choice(algorithmIds)),
  classicAlgorithms,
  `any of ${algorithmIds.join(', ')}`,
);

/** Whatever is left out has its default. */
export type SettingsByAlgorithm = { [Id in AlgorithmId]?: Partial<Settings<Id>> };

export function settingsFor(all: SettingsByAlgorithm, id: AlgorithmId): Record<string, number> {
  const defaults = algorithmNamed(id).settings.map((setting) => [setting.key, setting.default]);
  return { ...Object.fromEntries(defaults), ...all[id] };
}

export function checkSettings(given: unknown = {}): SettingsByAlgorithm {
  const all = Object.entries(withKeys('settings', given, algorithmIds));
  return Object.fromEntries(
    all.map(([algorithm, settings]) => [
      algorithm,
      completeRecipe({ algorithm, seed: 1, settings }).settings,
    ]),
  );
}

/** The recipe of seed 1 with no repair, from which the long jobs count. */
export const firstRecipe = (
  all: SettingsByAlgorithm,
  algorithm: AlgorithmId,
  size: Size,
): FullRecipe =>
  completeRecipe({ algorithm, seed: 1, ...size, repair: 'none', settings: all[algorithm] });

export function withSetting(
  all: SettingsByAlgorithm,
  id: AlgorithmId,
  key: string,
  value: number,
): SettingsByAlgorithm {
  return { ...all, [id]: { ...all[id], [key]: value } };
}

/** Like "wallPercent 48, passes 3". Empty if nothing differs from its default. */
export function describeChanges(all: SettingsByAlgorithm, id: AlgorithmId): string {
  const values = settingsFor(all, id);
  return algorithmNamed(id)
    .settings.filter((setting) => values[setting.key] !== setting.default)
    .map(({ key }) => `${key} ${values[key]}`)
    .join(', ');
}
