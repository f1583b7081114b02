// From the options that a program gives a job to that job's checked setup.
import { type CustomGenerator, checkGenerator, isGenerator } from '../recipe/custom/generator.js';
import { completeRecipe, sharedKeys } from '../recipe/recipe.js';
import { algorithmList, algorithmsOption, checkSettings } from '../recipe/settings.js';
import { withKeys } from '../values/checks.js';
import { DungeonError } from '../values/error.js';
import { complete, type Options } from '../values/options.js';

/** The options of a table, and the rest, which must be among `others`. */
function split<Table extends Options>(table: Table, given: unknown, others: string[]) {
  const all = Object.entries(withKeys('options', given, [...Object.keys(table), ...others]));
  const part = (isOwn: boolean) =>
    Object.fromEntries(all.filter(([key]) => key in table === isOwn));
  return [complete(table, part(true)), part(false)] as const;
}

/** Jobs know a custom generator by its id, so no two may share one. */
function customAmong(algorithms: unknown): CustomGenerator[] {
  const given = Array.isArray(algorithms) ? [...new Set(algorithms)] : [];
  const custom = given.filter(isGenerator).map(checkGenerator);
  const twin = custom.find(({ id }, i) => custom.findIndex((each) => each.id === id) < i);
  if (!twin) return custom;
  throw new DungeonError('algorithms', `algorithms has two generators with the id ${twin.id}.`);
}

/** The options of a table, with the settings of all its algorithms. */
export function withSettings<Table extends Options>(
  table: Table,
  given: { algorithms?: unknown } = {},
) {
  const custom = customAmong(given?.algorithms);
  const ids = algorithmList({ custom });
  const codec: typeof ids = {
    ...ids,
    check: (field, list) =>
      ids.check(
        field,
        Array.isArray(list) ? list.map((each) => (isGenerator(each) ? each.id : each)) : list,
      ),
  };
  const [options, { settings, ...shared }] = split(
    { ...table, algorithms: { ...algorithmsOption, codec } } as Table,
    given,
    ['settings', 'plan', ...sharedKeys],
  );
  return { ...options, settings: checkSettings(settings, shared, custom) };
}

/** Edits belong to one seed's map, so they go too. */
export type WithoutSeed<Each> = Each extends unknown ? Omit<Each, 'seed' | 'edits'> : never;

/** The options of a table, the recipe that goes with them, and any `extras` as they were given. */
export function splitRecipe<Table extends Options, Extra extends string = never>(
  table: Table,
  given: unknown,
  extras: Extra[] = [],
) {
  const recipeKeys = [
    'algorithm',
    'width',
    'height',
    'settings',
    'plan',
    'generator',
    ...sharedKeys,
  ];
  const [own, rest] = split(table, given, [...recipeKeys, ...extras]);
  const recipe = Object.fromEntries(recipeKeys.map((key) => [key, rest[key]]));
  const others = Object.fromEntries(extras.map((key) => [key, rest[key]]));
  return {
    ...own,
    ...(others as Record<Extra, unknown>),
    recipe: completeRecipe({ ...recipe, seed: 1 }),
  };
}
