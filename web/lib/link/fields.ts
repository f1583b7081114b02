// The keys of a link, each with the part of a scene that it reads and writes. Flags use them too.

import { axisId } from '../jobs/study/axes.js';
import { settingList } from '../jobs/tune/setup.js';
import { type Chain, chain } from '../recipe/chain.js';
import { cell } from '../recipe/codecs.js';
import type { CustomGenerator } from '../recipe/custom/generator.js';
import { pins } from '../recipe/plan-options.js';
import { choiceIds, codecOf, type SettingValue } from '../recipe/setting.js';
import {
  type AllSettings,
  algorithmIdsIn,
  algorithmList,
  everySettingIn,
  valueIn,
  withSetting,
} from '../recipe/settings.js';
import { type Codec, choice } from '../values/codec.js';
import { type Option, type Options, option } from '../values/options.js';
import { generatorCodec, generatorIn, generatorsRunBy, withGenerator } from './custom-generator.js';
import { panelList } from './panels.js';
import {
  algorithmsIn,
  chainIn,
  hasGoal,
  hasOwnDungeon,
  isGame,
  isStacked,
  readsPlan,
  recipesIn,
  type Scene,
  sceneOptions,
  showsLevel,
  showsMaps,
  showsOneMap,
  showsPanels,
  viewOptions,
  withChain,
} from './scene.js';

export interface Field extends Option<unknown> {
  key: string;
  get(scene: Scene): unknown;
  set(scene: Scene, value: unknown): Scene;
  /** Whether it changes what the scene's view shows. */
  matters(scene: Scene): boolean;
}

const readsRecipe = (scene: Scene) => algorithmsIn(scene).length > 0;
const drawsRecipe = (scene: Scene) => readsRecipe(scene) && recipesIn(scene).length > 0;
const isEditor = ({ view }: Scene) => view === 'code';
const isExpedition = ({ view }: Scene) => view === 'expedition';
const playsOwnMap = (scene: Scene) =>
  isGame(scene) && !hasOwnDungeon(scene) && (scene.floor === 1 || isExpedition(scene));

const mattersWhen: Record<keyof typeof sceneOptions, Field['matters']> = {
  view: () => true,
  algorithm: (scene) => hasGoal(scene) || (showsOneMap(scene) && readsRecipe(scene)),
  panels: showsPanels,
  size: (scene) => drawsRecipe(scene) || scene.view === 'sweep' || hasGoal(scene),
  seed: (scene) => drawsRecipe(scene) || scene.view === 'presets',
  repair: (scene) => drawsRecipe(scene) && !isEditor(scene),
  overlay: showsMaps,
  style: ({ view }) => view === 'map',
  from: (scene) => showsMaps(scene) && scene.overlay === 'distance',
  step: ({ view }) => view === 'map',
  source: showsOneMap,
  daily: isGame,
  expedition: (scene) => isExpedition(scene) && !scene.daily,
  floors: isStacked,
  floor: (scene) => scene.view === 'play' || isStacked(scene),
  edits: (scene) => showsLevel(scene) || playsOwnMap(scene),
  run: isGame,
};

const sceneFields = Object.entries(sceneOptions).map(
  ([key, described]): Field => ({
    ...described,
    key,
    get: (scene) => scene[key as keyof Scene],
    set: (scene, value) => ({ ...scene, [key]: value }),
    matters: mattersWhen[key as keyof typeof sceneOptions],
  }),
);

const settingFields = (all: AllSettings) =>
  everySettingIn(all).map(({ id, group, setting }): Field => {
    const help = 'choices' in setting ? `one of ${choiceIds(setting).join(', ')}` : setting.help;
    return {
      ...option(codecOf(setting), setting.default, help),
      key: id,
      get: (scene) => valueIn(scene.settings, group, setting),
      set: (scene, value) => ({
        ...scene,
        settings: withSetting(scene.settings, group, setting.key, value as SettingValue),
      }),
      matters: (scene) =>
        group === 'plan'
          ? readsPlan(scene)
          : algorithmsIn(scene).some(
              (each) => group === each || (group === 'shared' && !isEditor(scene)),
            ),
    };
  });

const pinFields = pins.map(
  (pin): Field => ({
    ...option(cell, null, `a cell to pin the level's ${pin} to, like 12,30`),
    key: pin,
    get: ({ settings }) => settings.plan?.[pin] ?? null,
    set: (scene, value) => ({
      ...scene,
      settings: { ...scene.settings, plan: { ...scene.settings.plan, [pin]: value ?? undefined } },
    }),
    matters: (scene) =>
      showsLevel(scene) || (playsOwnMap(scene) && (pin === 'entrance' || isExpedition(scene))),
  }),
);

const chainField: Field = {
  ...option(chain, [], 'steps to run before repair, like smooth:passes=2,mirror'),
  key: 'chain',
  get: chainIn,
  set: (scene, value) => withChain(scene, value as Chain),
  matters: (scene) => readsRecipe(scene) && !isEditor(scene),
};

const viewFields = Object.entries<Options>(viewOptions).flatMap(([view, options]) => {
  const optionsIn = (scene: Scene): Record<string, unknown> =>
    scene[view as keyof typeof viewOptions];
  return Object.entries(options).map(
    ([key, described]): Field => ({
      ...described,
      key: `${view}.${key}`,
      get: (scene) => optionsIn(scene)[key],
      set: (scene, value) => ({ ...scene, [view]: { ...optionsIn(scene), [key]: value } }),
      matters: (scene) => scene.view === view,
    }),
  );
});

const generatorField: Field = {
  ...option(generatorCodec, undefined),
  key: 'generator',
  get: generatorIn,
  set: (scene, value) => withGenerator(scene, value as CustomGenerator | undefined),
  matters: (scene) => generatorsRunBy(scene).length > 0,
};

/** The generator comes first, as the others may name it or its settings. */
function fieldsWith(all: AllSettings): Field[] {
  const codecs: Record<string, Codec<unknown> | undefined> = {
    algorithm: choice(algorithmIdsIn(all)),
    panels: panelList(all),
    'study.algorithms': algorithmList(all),
    'sweep.algorithms': algorithmList(all),
    'benchmark.algorithms': algorithmList(all),
    'sweep.x': axisId(all),
    'tune.fixed': settingList(all),
  };
  return [
    generatorField,
    ...sceneFields,
    ...settingFields(all),
    ...pinFields,
    chainField,
    ...viewFields,
  ].map((field) => ({ ...field, codec: codecs[field.key] ?? field.codec }));
}

/** Those of a scene that has no custom generator. */
export const fields = fieldsWith({});

export const fieldsOf = ({ settings }: Pick<Scene, 'settings'>): Field[] =>
  settings.custom?.length ? fieldsWith(settings) : fields;
