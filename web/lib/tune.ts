// The library's `tune`. It stands apart from the other long jobs because its results hold links.
import { type Controls, lastReport } from './jobs/in-thread.js';
import { splitRecipe, type WithoutSeed } from './jobs/read-options.js';
import type { Offer } from './jobs/tune/offer.js';
import { tuneOptions } from './jobs/tune/setup.js';
import { runTune } from './jobs/tune/tune.js';
import { linkOfOffer } from './link/tuning.js';
import {
  type AlgorithmId,
  type CustomRecipe,
  completeRecipe,
  type FullCustomRecipe,
  type Recipe,
  type Settings,
} from './recipe/recipe.js';
import { orDefault, withKeys } from './values/checks.js';
import type { Values } from './values/options.js';

export interface Tuned<Id extends AlgorithmId = AlgorithmId> extends Offer<Settings<Id>> {
  /** The fragment of an address, which opens the first sample in the playground. */
  link: string;
}

type Given<Id extends AlgorithmId> = WithoutSeed<Recipe<Id>> &
  Partial<Values<typeof tuneOptions>> & { algorithm: Id; fixed?: Partial<Settings<Id>> };

/** A few distinct sets of settings whose maps meet the conditions, best first. There is always one. */
export function tune<Key extends string>(
  options: WithoutSeed<CustomRecipe<Key>> &
    Partial<Values<typeof tuneOptions>> & { fixed?: CustomRecipe<NoInfer<Key>>['settings'] },
  controls?: Controls,
): Promise<(Offer<Record<Key, number>, FullCustomRecipe<Key>> & { link: null })[]>;
export function tune<Id extends AlgorithmId>(
  options: Given<Id>,
  controls?: Controls,
): Promise<Tuned<Id>[]>;
export async function tune(options: object, controls?: Controls): Promise<object[]> {
  const { recipe: start, fixed, ...own } = splitRecipe(tuneOptions, options, ['fixed']);
  const held = Object.entries(
    withKeys('fixed', orDefault(fixed, {}), Object.keys(start.settings)),
  ).filter(([, value]) => value !== undefined);
  const setup = {
    ...own,
    recipe: completeRecipe({
      ...start,
      settings: { ...start.settings, ...Object.fromEntries(held) },
    }),
    fixed: held.map(([key]) => `${start.algorithm}.${key}`),
  };
  const { offers } = await lastReport((pool) => runTune(setup, pool), controls);
  return offers.map((offer) => ({ ...offer, link: linkOfOffer(offer) }));
}
