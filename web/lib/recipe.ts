import { oneOf, orDefault, wholeNumber, withKeys } from './checks.js';
import { algorithms, repairs, sides } from './generated/catalogue.js';
import { type Seed, seedNumber } from './seed.js';

export type Algorithm = (typeof algorithms)[number];
export type AlgorithmId = Algorithm['id'];
export type Setting = Algorithm['settings'][number];
export type RepairMethod = (typeof repairs)[number]['id'];

export type Settings<Id extends AlgorithmId> = Id extends unknown
  ? Record<Extract<Algorithm, { id: Id }>['settings'][number]['key'], number>
  : never;

/** Which map to make. Only `algorithm` and `seed` are required. */
export type Recipe<Id extends AlgorithmId = AlgorithmId> = Id extends unknown
  ? {
      algorithm: Id;
      seed: Seed;
      width?: number;
      height?: number;
      repair?: RepairMethod;
      settings?: Partial<Settings<Id>>;
    }
  : never;

/** A recipe with every default filled in. */
export type FullRecipe<Id extends AlgorithmId = AlgorithmId> = Id extends unknown
  ? Required<Recipe<Id>> & { settings: Settings<Id> }
  : never;

export interface Size {
  width: number;
  height: number;
}

export const cellsIn = ({ width, height }: Size): number => width * height;

export const algorithmIds = algorithms.map(({ id }) => id);
export const repairMethods = repairs.map(({ id }) => id);
export const [widthSetting, heightSetting] = sides;

/** The four of the published study. Links that name no algorithm mean these for ever. */
export const classicAlgorithms: readonly AlgorithmId[] = ['bsp', 'rooms', 'cave', 'walk'];

export const algorithmNamed = (id: AlgorithmId): Algorithm => algorithms[algorithmIds.indexOf(id)];

const recipeKeys = ['algorithm', 'seed', 'width', 'height', 'repair', 'settings'] as const;
const settingKeys = algorithms.map(({ settings }) => settings.map(({ key }) => key));

const checked = (setting: Setting | (typeof sides)[number], value: unknown) =>
  wholeNumber(setting.key, orDefault(value, setting.default), setting);

/** Checks each field alone and fills in defaults. The core checks how they fit together. */
export function completeRecipe(recipe: unknown): FullRecipe {
  const given = withKeys('recipe', recipe, recipeKeys);
  const algorithm = oneOf('algorithm', given.algorithm, algorithmIds);
  seedNumber(given.seed);

  const keys = settingKeys[algorithmIds.indexOf(algorithm)];
  const givenSettings = withKeys('settings', orDefault(given.settings, {}), keys);
  const settings: Record<string, number> = {};
  for (const setting of algorithmNamed(algorithm).settings) {
    settings[setting.key] = checked(setting, givenSettings[setting.key]);
  }
  return {
    algorithm,
    seed: given.seed,
    width: checked(widthSetting, given.width),
    height: checked(heightSetting, given.height),
    repair: oneOf('repair', orDefault(given.repair, repairMethods[0]), repairMethods),
    settings,
  } as FullRecipe;
}

/** The form that the core takes. `completeRecipe` has put the settings in the table's order. */
export function recipeNumbers(recipe: FullRecipe): number[] {
  const numbers = [
    algorithmIds.indexOf(recipe.algorithm),
    recipe.width,
    recipe.height,
    seedNumber(recipe.seed) | 0,
    repairMethods.indexOf(recipe.repair),
  ];
  const settings: Record<string, number> = recipe.settings;
  for (const key in settings) numbers.push(settings[key]);
  return numbers;
}
