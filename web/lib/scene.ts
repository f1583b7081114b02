// Everything that a link can say. Links leave defaults out, so every default here is frozen.
import { benchmarkOptions } from './benchmark/setup.js';
import { cell, choice, complete, option, seedText, size, type Values } from './forms.js';
import { type Panel, panels } from './panels.js';
import {
  type AlgorithmId,
  algorithmIds,
  classicAlgorithms,
  type FullRecipe,
  heightSetting,
  repairMethods,
  settingsOf,
  sharedKeys,
  widthSetting,
} from './recipe.js';
import { type AllSettings, valuesIn } from './settings.js';
import { axisOf, chartOptions, searchOptions, studyOptions, sweepOptions } from './study/setup.js';

export const views = [
  'compare',
  'map',
  'presets',
  'study',
  'sweep',
  'search',
  'benchmark',
] as const;
export type View = (typeof views)[number];

export const overlayIds = [
  'repair',
  'regions',
  'main',
  'floor',
  'deadEnds',
  'narrow',
  'open',
  'islands',
  'distance',
  'paths',
  'rooms',
  'none',
] as const;
export type OverlayId = (typeof overlayIds)[number];

export const sceneOptions = {
  view: option(choice(views), 'compare'),
  algorithm: option(choice(algorithmIds), 'cave'),
  panels: option(
    panels,
    classicAlgorithms.map((algorithm) => ({ algorithm, own: {} })),
  ),
  size: option(size, { width: widthSetting.default, height: heightSetting.default }, 'map size'),
  seed: option(seedText, 'dragon'),
  repair: option(choice(repairMethods), repairMethods[0]),
  overlay: option(choice(overlayIds), 'repair'),
  /** Where the distance overlay starts. Null is the map's centre. */
  from: option(cell, null),
};

/** Options that only one view reads. In a link they follow its name and a dot. */
export const viewOptions = {
  study: { ...studyOptions, ...chartOptions },
  sweep: sweepOptions,
  search: searchOptions,
  benchmark: benchmarkOptions,
};

export type Scene = Values<typeof sceneOptions> & { settings: AllSettings } & {
  [Name in keyof typeof viewOptions]: Values<(typeof viewOptions)[Name]>;
};

export const defaultScene: Scene = {
  ...complete(sceneOptions),
  settings: {},
  study: complete(viewOptions.study),
  sweep: complete(sweepOptions),
  search: complete(searchOptions),
  benchmark: complete(benchmarkOptions),
};

export function recipeIn(scene: Scene, { algorithm, own }: Panel): FullRecipe {
  const { seed, repair } = scene;
  const recipe = { algorithm, seed, ...scene.size, repair, ...valuesIn(scene.settings, 'shared') };
  const settings = valuesIn(scene.settings, algorithm);
  for (const [key, value] of Object.entries(own)) {
    Object.assign(settingsOf(algorithm).some((each) => each.key === key) ? settings : recipe, {
      [key]: value,
    });
  }
  return { ...recipe, settings } as FullRecipe;
}

/** The one map of a view that has only one. */
export const soleRecipe = (scene: Scene): FullRecipe =>
  recipeIn(scene, { algorithm: scene.algorithm, own: {} });

/** The algorithms that the scene's view is about. */
export function algorithmsIn(scene: Scene): readonly AlgorithmId[] {
  if (scene.view === 'compare') return scene.panels.map(({ algorithm }) => algorithm);
  if (scene.view === 'presets') return [];
  if (scene.view === 'map' || scene.view === 'search') return [scene.algorithm];
  const swept = scene.view === 'sweep' && axisOf(scene.sweep.x);
  return swept && swept.group !== 'shared' ? [swept.group] : scene[scene.view].algorithms;
}

export const showsMaps = ({ view }: Scene): boolean => view === 'compare' || view === 'map';

/** The maps on show. A link's fingerprint covers these, in this order. */
export function recipesIn(scene: Scene): FullRecipe[] {
  if (scene.view === 'compare') return scene.panels.map((panel) => recipeIn(scene, panel));
  return showsMaps(scene) ? [soleRecipe(scene)] : [];
}

/** The changes that open one map. */
export function sceneOf(from: Scene, recipe: FullRecipe): Partial<Scene> {
  const { algorithm, width, height, seed, repair } = recipe;
  const shared = Object.fromEntries(sharedKeys.map((key) => [key, recipe[key]]));
  const settings = { ...from.settings, shared, [algorithm]: recipe.settings };
  return { view: 'map', algorithm, size: { width, height }, seed: String(seed), repair, settings };
}
