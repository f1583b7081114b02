// Settings for several algorithms at once, as a scene or a long job holds them.

import { levelSettings, sharedSettings } from '../generated/catalogue.js';
import { withKeys } from '../values/checks.js';
import { choice, listOf } from '../values/codec.js';
import type { Size } from '../values/geometry.js';
import { option } from '../values/options.js';
import type { CustomGenerator } from './custom/generator.js';
import { completePlan, type PlanOptions, unpinned } from './plan-options.js';
import {
  type AlgorithmId,
  algorithmIds,
  algorithmNamed,
  chainField,
  classicAlgorithms,
  completeRecipe,
  type FullRecipe,
  idOf,
  type Settings,
  type SharedSettings,
} from './recipe.js';
import { checkSetting, type Setting, type SettingValue, type SettingValues } from './setting.js';

export const algorithmList = (all: AllSettings) => listOf(choice(algorithmIdsIn(all)));

export const algorithmsOption = option(
  listOf(choice(algorithmIds)),
  classicAlgorithms,
  `any of ${algorithmIds.join(', ')}`,
);

export type SettingsByAlgorithm = { [Id in AlgorithmId]?: Partial<Settings<Id>> };

/** Whatever is left out has its default. With no `plan`, maps are shown without a level. */
export type AllSettings = SettingsByAlgorithm & {
  shared?: Partial<SharedSettings>;
  plan?: PlanOptions;
  /** The generators that any other ids stand for. */
  custom?: readonly CustomGenerator[];
};
export type Group = Exclude<keyof AllSettings, 'custom'>;

/** The groups that go with any algorithm. */
const commonGroups = {
  shared: { name: 'Any algorithm', settings: sharedSettings },
  plan: { name: 'Level', settings: levelSettings },
};

export const isCommon = (group: Group): group is keyof typeof commonGroups => group in commonGroups;

export const groupsOf = (algorithms: readonly AlgorithmId[]): Group[] => [
  ...algorithms,
  'shared',
  'plan',
];

const groupNamed = (group: Group, all: AllSettings = {}) =>
  isCommon(group) ? commonGroups[group] : algorithmNamed(group, all.custom);
export const settingsIn = (all: AllSettings, group: Group): readonly Setting[] =>
  groupNamed(group, all).settings;
export const groupName = (group: Group): string => groupNamed(group).name;

/** The built-in algorithms, and then the custom ones. */
export const algorithmIdsIn = ({ custom = [] }: AllSettings): AlgorithmId[] => [
  ...algorithmIds,
  ...custom.map(idOf),
];

export const generatorOf = ({ custom }: AllSettings, id: AlgorithmId) =>
  custom?.find((each) => each.id === id);

/** Each with its name in links and flags. */
export const everySettingIn = (all: AllSettings) =>
  groupsOf(algorithmIdsIn(all)).flatMap((group) =>
    settingsIn(all, group).map((setting) => ({
      id: isCommon(group) ? setting.key : `${group}.${setting.key}`,
      group,
      setting,
    })),
  );

/** Without those of any custom generator. */
export const everySetting = everySettingIn({});

export const valueIn = (all: AllSettings, group: Group, setting: Setting): SettingValue =>
  (all[group] as Partial<SettingValues> | undefined)?.[setting.key] ?? setting.default;

/** Only those of the group's table, so neither the chain nor a pin. */
export function valuesIn(all: AllSettings, group: Group): SettingValues {
  return Object.fromEntries(
    settingsIn(all, group).map((each) => [each.key, valueIn(all, group, each)]),
  );
}

export function checkSettings(
  given: unknown = {},
  shared: Record<string, unknown>,
  custom: readonly CustomGenerator[],
): AllSettings {
  const own = Object.entries(withKeys('settings', given, algorithmIdsIn({ custom }))).map(
    ([id, settings]) => {
      const algorithm = custom.find((each) => each.id === id) ?? id;
      return [id, completeRecipe({ algorithm, seed: 1, settings }).settings];
    },
  );
  const values = sharedSettings.map((each) => [each.key, checkSetting(each, shared[each.key])]);
  return {
    ...Object.fromEntries(own),
    custom,
    shared: { ...Object.fromEntries(values), ...chainField(shared.chain) },
    ...(shared.plan !== undefined && { plan: completePlan(shared.plan) }),
  };
}

/** The recipe of seed 1 with no repair, from which the long jobs count. */
export const firstRecipe = (all: AllSettings, algorithm: AlgorithmId, size: Size): FullRecipe =>
  completeRecipe({
    algorithm: generatorOf(all, algorithm) ?? algorithm,
    seed: 1,
    ...size,
    repair: 'none',
    ...all.shared,
    settings: all[algorithm],
    plan: all.plan && unpinned(all.plan),
  });

export const withSetting = (
  all: AllSettings,
  group: Group,
  key: string,
  value: SettingValue,
): AllSettings => ({
  ...all,
  [group]: { ...all[group], [key]: value },
});
