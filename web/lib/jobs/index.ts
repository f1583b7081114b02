// The long jobs as the library offers them.
import type { CustomGenerator } from '../recipe/custom/generator.js';
import type { LevelSettings } from '../recipe/plan-options.js';
import type {
  AlgorithmId,
  CustomRecipe,
  FullCustomRecipe,
  Recipe,
  SharedSettings,
} from '../recipe/recipe.js';
import type { SettingsByAlgorithm } from '../recipe/settings.js';
import type { Options, Values } from '../values/options.js';
import { runBenchmark, type Timing } from './benchmark/run.js';
import { benchmarkOptions } from './benchmark/setup.js';
import { type Controls, lastReport } from './in-thread.js';
import { splitRecipe, type WithoutSeed, withSettings } from './read-options.js';
import { type Hit, runSearch } from './study/search.js';
import { searchOptions, studyOptions } from './study/setup.js';
import { runStudy, type StudyRow } from './study/study.js';

type Given<Table extends Options> = Partial<
  Values<Table> & SharedSettings & { settings: SettingsByAlgorithm; plan: Partial<LevelSettings> }
>;

/** Rows and timings then name a custom generator by its id, which is also its key in `settings`. */
type WithCustom<Table extends Options> = Omit<Given<Table>, 'algorithms' | 'settings'> & {
  algorithms: readonly (AlgorithmId | CustomGenerator)[];
  settings?: SettingsByAlgorithm & Record<string, object>;
};

/** A row for each algorithm and size. With no options, this is the published study. */
export function study(
  options?: Given<typeof studyOptions>,
  controls?: Controls,
): Promise<StudyRow[]>;
export function study(
  options: WithCustom<typeof studyOptions>,
  controls?: Controls,
): Promise<StudyRow<string>[]>;
export async function study(options?: object, controls?: Controls): Promise<StudyRow<string>[]> {
  const setup = withSettings(studyOptions, options);
  return (await lastReport((pool) => runStudy(setup, pool), controls)).rows();
}

export function benchmark(
  options?: Given<typeof benchmarkOptions>,
  controls?: Controls,
): Promise<Timing[]>;
export function benchmark(
  options: WithCustom<typeof benchmarkOptions>,
  controls?: Controls,
): Promise<Timing<string>[]>;
export async function benchmark(options?: object, controls?: Controls): Promise<Timing<string>[]> {
  const setup = withSettings(benchmarkOptions, options);
  return (await lastReport((pool) => runBenchmark(setup, pool), controls)).timings;
}

/** The maps that meet every condition, in seed order. They are unrepaired unless you say. */
export function search<Key extends string>(
  options: WithoutSeed<CustomRecipe<Key>> & Partial<Values<typeof searchOptions>>,
  controls?: Controls,
): Promise<Hit<FullCustomRecipe<Key>>[]>;
export function search(
  options: WithoutSeed<Recipe> & Partial<Values<typeof searchOptions>>,
  controls?: Controls,
): Promise<Hit[]>;
export async function search(options: object, controls?: Controls): Promise<Hit<unknown>[]> {
  const setup = splitRecipe(searchOptions, options);
  return (await lastReport((pool) => runSearch(setup, pool), controls)).hits;
}
