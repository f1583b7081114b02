// Settings for several algorithms at once, as a scene or a long job holds them.
import { type AlgorithmId, algorithmNamed, type Settings } from './recipe.js';

/** Whatever is left out has its default. */
export type SettingsByAlgorithm = { [Id in AlgorithmId]?: Partial<Settings<Id>> };

export function settingsFor(all: SettingsByAlgorithm, id: AlgorithmId): Record<string, number> {
  const defaults = algorithmNamed(id).settings.map((setting) => [setting.key, setting.default]);
  return { ...Object.fromEntries(defaults), ...all[id] };
}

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
