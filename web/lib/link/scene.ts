// Everything that a link can say. Links leave defaults out, so every default here is frozen.

import { type StyleId, styleIds, styles } from '../drawing/styles.js';
import { floorsSetting } from '../generated/catalogue.js';
import { benchmarkOptions } from '../jobs/benchmark/setup.js';
import {
  chartOptions,
  searchOptions,
  studyOptions,
  sweepOptions,
  sweptAlgorithms,
} from '../jobs/study/setup.js';
import { fixedOption, tuneOptions } from '../jobs/tune/setup.js';
import { type OverlayId, overlayIds } from '../overlays/index.js';
import { dailyPanel, day } from '../play/daily.js';
import { floorOf, lowestFloor } from '../play/floors.js';
import type { Chain } from '../recipe/chain.js';
import { cell, seedText, size } from '../recipe/codecs.js';
import { editsField } from '../recipe/edits.js';
import { completePlan, type FullPlanOptions } from '../recipe/plan-options.js';
import {
  type AlgorithmId,
  algorithmIds,
  classicAlgorithms,
  type FullRecipe,
  heightSetting,
  idOf,
  repairMethods,
  sharedKeys,
  widthSetting,
} from '../recipe/recipe.js';
import { type AllSettings, generatorOf, valuesIn } from '../recipe/settings.js';
import { sheetOptions } from '../sheet/options.js';
import { anyText, choice, integer, read, step } from '../values/codec.js';
import { complete, option, type Values } from '../values/options.js';
import { edits } from './edits.js';
import { type Panel, panelList } from './panels.js';

export const views = [
  'compare',
  'map',
  'presets',
  'play',
  'learn',
  'study',
  'sweep',
  'search',
  'tune',
  'benchmark',
  'home',
  'sheet',
  'code',
  'expedition',
] as const;
export type View = (typeof views)[number];

export const sceneOptions = {
  view: option(choice(views), 'compare'),
  algorithm: option(choice(algorithmIds), 'cave'),
  panels: option(
    panelList({}),
    classicAlgorithms.map((algorithm) => ({ algorithm, own: {} })),
  ),
  size: option(size, { width: widthSetting.default, height: heightSetting.default }, 'map size'),
  seed: option(seedText, 'dragon', 'any text or number'),
  repair: option(choice(repairMethods), repairMethods[0], `one of ${repairMethods.join(', ')}`),
  overlay: option(choice(overlayIds), 'repair'),
  style: option(choice(styleIds), 'screen'),
  /** Where the distance overlay starts. Null is the map's centre. */
  from: option(cell, null),
  /** How far the map's building has been played back. Null shows no playback. */
  step: option(step, null),
  /** `file` is a map that the user brought, which no link can carry. */
  source: option(choice(['recipe', 'file']), 'recipe'),
  /** The date of a daily dungeon, which Play then shows in place of the recipe. */
  daily: option(day, ''),
  /** The seed of three floors, which Expedition then shows in place of the recipe. */
  expedition: option(anyText, ''),
  /** How many floors Map plans. `floor` is the one on show, there and in Play. */
  floors: option(integer(floorsSetting), floorsSetting.default),
  floor: option(integer({ min: 1, max: lowestFloor }), 1),
  /** Of the one map that Map and Play show, and of its top floor. */
  edits: option(edits, [], 'cells to change last of all, like dig:12:30:4x3,fill:5:6'),
  /** A challenger's moves. Play checks them, so that bad ones do not spoil the rest of the link. */
  run: option(anyText, ''),
};

/** Options that only one view reads. In a link they follow its name and a dot. */
export const viewOptions = {
  study: { ...studyOptions, ...chartOptions },
  sweep: sweepOptions,
  search: searchOptions,
  tune: { ...tuneOptions, fixed: fixedOption },
  benchmark: benchmarkOptions,
  sheet: sheetOptions,
  /** The listing or exercise that the editor starts from. It checks the name itself. */
  code: { start: option(anyText, '') },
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
  tune: complete(viewOptions.tune),
  benchmark: complete(benchmarkOptions),
  sheet: complete(sheetOptions),
  code: complete(viewOptions.code),
};

/** That of a link that names none. Tinted cells would take the place of a style's decoration. */
export const usualOverlay = (style: StyleId): OverlayId =>
  styles[style].decoration ? 'none' : defaultScene.overlay;

/** An overlay that the user chose stays. */
export const withStyle = ({ style: old, overlay }: Scene, style: StyleId): Partial<Scene> => ({
  style,
  overlay: overlay === usualOverlay(old) ? usualOverlay(style) : overlay,
});

export const chainIn = ({ settings }: Pick<Scene, 'settings'>): Chain =>
  settings.shared?.chain ?? [];

export function withChain<Each extends Pick<Scene, 'settings'>>(scene: Each, chain: Chain): Each {
  const { settings } = scene;
  return { ...scene, settings: { ...settings, shared: { ...settings.shared, chain } } };
}

/** Undefined unless the scene asks for a level. */
export const planIn = ({ settings }: Pick<Scene, 'settings'>): FullPlanOptions | undefined =>
  settings.plan && completePlan(settings.plan);

/** Whether a game has a dungeon of its own, in place of the scene's recipe. */
export const hasOwnDungeon = ({ view, daily, expedition }: Scene): boolean =>
  Boolean(daily || (view === 'expedition' && expedition));

/** Whether the view draws, measures or plays levels. */
export const readsPlan = (scene: Scene): boolean =>
  scene.view === 'expedition'
    ? !hasOwnDungeon(scene)
    : !['presets', 'play', 'learn', 'code'].includes(scene.view);

export function recipeIn(scene: Scene, { algorithm, own }: Panel): FullRecipe {
  const { seed, repair } = scene;
  const recipe = { algorithm, seed, ...scene.size, repair, ...valuesIn(scene.settings, 'shared') };
  const settings = valuesIn(scene.settings, algorithm);
  for (const [key, value] of Object.entries(own)) {
    Object.assign(key in settings ? settings : recipe, { [key]: value });
  }
  const chain = chainIn(scene);
  const plan = planIn(scene);
  const generator = generatorOf(scene.settings, algorithm);
  return {
    ...recipe,
    settings,
    ...(chain.length > 0 && { chain }),
    ...(plan && { plan }),
    ...(generator && { generator }),
  } as FullRecipe;
}

/** The one map of a view that has only one. */
export const soleRecipe = (scene: Scene): FullRecipe => ({
  ...recipeIn(scene, { algorithm: scene.algorithm, own: {} }),
  ...editsField(scene.edits),
});

function dailyRecipe(date: string): FullRecipe {
  const [panel] = read(sceneOptions.panels.codec, 'daily', dailyPanel(date));
  return recipeIn({ ...defaultScene, seed: date, size: { width: 64, height: 40 } }, panel);
}

export const playedRecipe = (scene: Scene): FullRecipe =>
  floorOf(scene.daily ? dailyRecipe(scene.daily) : soleRecipe(scene), scene.floor);

/** Sheet shows the very map of Map, with its edits, pins and floors. */
export const showsLevel = ({ view }: Pick<Scene, 'view'>): boolean =>
  view === 'map' || view === 'sheet';

/** The plain walk, whose view is `play`, and Expedition. */
export const isGame = ({ view }: Pick<Scene, 'view'>): boolean =>
  view === 'play' || view === 'expedition';

export const showsOneMap = (scene: Pick<Scene, 'view'>): boolean =>
  showsLevel(scene) || isGame(scene);

export const showsFile = (scene: Scene): boolean => showsOneMap(scene) && scene.source === 'file';

/** Whether the view is a long job on the scene's own algorithm and size. */
export const hasGoal = ({ view }: Scene): boolean => view === 'search' || view === 'tune';

/** Whether Map shows one of several floors. A file has no recipe to make others from. */
export const isStacked = (scene: Scene): boolean =>
  showsLevel(scene) && scene.floors > 1 && !showsFile(scene) && Boolean(scene.settings.plan);

/** The top floor's recipe, and which of the floors is on show. */
export const floorIn = (scene: Scene) => ({
  ...soleRecipe(scene),
  floors: scene.floors,
  floor: Math.min(scene.floor, scene.floors),
});

/** The front page has Compare's panels too. */
export const showsPanels = ({ view }: Scene): boolean => view === 'compare' || view === 'home';

/** Whether the view draws overlays. */
export const showsMaps = (scene: Scene): boolean => showsPanels(scene) || scene.view === 'map';

/** The algorithms whose settings the scene's view reads. */
export function algorithmsIn(scene: Scene): readonly AlgorithmId[] {
  const { view } = scene;
  if (view === 'compare' || view === 'home') return scene.panels.map(({ algorithm }) => algorithm);
  if (view === 'code') return scene.settings.custom?.map(idOf) ?? [];
  if (view === 'presets' || view === 'learn' || showsFile(scene)) return [];
  if (view === 'play' || view === 'expedition')
    return hasOwnDungeon(scene) ? [] : [scene.algorithm];
  if (view === 'map' || view === 'sheet' || view === 'search' || view === 'tune')
    return [scene.algorithm];
  return view === 'sweep' ? sweptAlgorithms(scene.sweep) : scene[view].algorithms;
}

/** The editor shows what the code makes, with no steps, repair or level. */
function bareRecipe({ settings, seed, size }: Scene, algorithm: AlgorithmId): FullRecipe {
  const own = { custom: settings.custom, [algorithm]: settings[algorithm] };
  const scene: Scene = { ...defaultScene, seed, size, repair: 'none', settings: own };
  return recipeIn(scene, { algorithm, own: {} });
}

/** The maps on show. A link's fingerprint covers these, in this order. */
export function recipesIn(scene: Scene): FullRecipe[] {
  if (showsPanels(scene)) return scene.panels.map((panel) => recipeIn(scene, panel));
  if (scene.view === 'code') return algorithmsIn(scene).map((id) => bareRecipe(scene, id));
  if (!showsOneMap(scene) || showsFile(scene)) return [];
  if (scene.view === 'expedition') return hasOwnDungeon(scene) ? [] : [soleRecipe(scene)];
  return [showsLevel(scene) ? soleRecipe(scene) : playedRecipe(scene)];
}

/** Sets aside whatever a view shows in place of the scene's own recipe. */
export const ownRecipe = {
  source: 'recipe',
  daily: '',
  expedition: '',
  floor: 1,
  run: '',
} as const;

/** The changes that open one map. */
export function sceneOf(from: Scene, recipe: FullRecipe): Partial<Scene> {
  const { algorithm, width, height, seed, repair } = recipe;
  const shared = Object.fromEntries(sharedKeys.map((key) => [key, recipe[key]]));
  const settings = { ...from.settings, shared, plan: recipe.plan, [algorithm]: recipe.settings };
  if (recipe.generator) settings.custom = [recipe.generator];
  const size = { width, height };
  return {
    ...ownRecipe,
    view: 'map',
    floors: 1,
    step: null,
    algorithm,
    size,
    seed: String(seed),
    repair,
    settings,
    edits: recipe.edits ?? [],
  };
}
