// Flags are another spelling of a link's keys, so both read through one table.
import { availableParallelism } from 'node:os';
import { type Command, Option } from 'commander';
import { type Field, fields, fieldsOf } from '../lib/link/fields.js';
import { algorithmsIn, defaultScene, planIn, type Scene, type View } from '../lib/link/scene.js';
import type { GridSetting } from '../lib/recipe/grid-setting.js';
import { type FullPlanOptions, planKeys } from '../lib/recipe/plan-options.js';
import { algorithmIds } from '../lib/recipe/recipe.js';
import { algorithmIdsIn, everySetting, everySettingIn } from '../lib/recipe/settings.js';
import { choice, integer, read } from '../lib/values/codec.js';
import { DungeonError } from '../lib/values/error.js';
import { addChainFlag } from './chain.js';
import { collect } from './collect.js';
import { describeGrids, withFileRead } from './grids.js';
import { sceneOfLink } from './link-flag.js';
import { warn } from './messages.js';
import { acceptModules, moduleHelp } from './module-flags.js';
import { loadedGenerators } from './modules.js';
import type { PrintFormat } from './print.js';

export interface Flags extends Record<string, unknown> {
  format: PrintFormat;
  link?: string;
  workers?: string;
}

export const algorithmHelp = `${algorithmIds.join(', ')}, ${moduleHelp}`;

const modules = () => ({ custom: loadedGenerators() });

const settingOf = ({ key }: Field) => everySetting.find(({ id }) => id === key)?.setting;

const isOfLevel = ({ key }: Field) => planKeys.some((each) => each === key);

function flagsFor(view: View): Map<string, Field> {
  const scene = { ...defaultScene, view };
  const settings = everySettingIn(modules()).map(({ id }) => id);
  const isOffered = (field: Field) =>
    field.matters(scene) || (settings.includes(field.key) && !isOfLevel(field));
  const taken = fieldsOf({ settings: modules() }).filter((field) => field.help && isOffered(field));
  return new Map(taken.map((field) => [field.key.replace(`${view}.`, ''), field]));
}

export const formatOption = new Option('--format <format>', 'what to print')
  .choices(['text', 'json', 'csv'])
  .default('text');

async function readGridFiles(command: Command, name: string, setting: GridSetting): Promise<void> {
  const given: string[] | undefined = command.getOptionValue(name);
  if (!given) return;
  command.setOptionValue(name, await Promise.all(given.map((text) => withFileRead(setting, text))));
}

function addFlag(command: Command, name: string, field: Field): void {
  const setting = settingOf(field);
  const grid = setting && 'symbols' in setting ? setting : undefined;
  if (grid) command.hook('preAction', () => readGridFiles(command, name, grid));
  const usual = field.codec.format(field.default);
  const help = `${grid ? describeGrids(grid) : field.help}${name === 'algorithms' ? `, ${moduleHelp}` : ''}${usual && ` (default: ${usual})`}`;
  const option = new Option(`--${name} <value>`, help);
  option.argParser(collect);
  if (setting) option.helpGroup('Settings:');
  command.addOption(isOfLevel(field) ? option.helpGroup('Level:') : option);
}

export function addFlags(command: Command, view: View): Command {
  command.option('--link <url>', 'start from a link copied from the page');
  for (const [name, field] of flagsFor(view)) {
    if (name === 'chain') addChainFlag(command);
    else addFlag(command, name, field);
  }
  acceptModules(command);
  return command;
}

/** For a command that reads its map from a file. */
export function addLevelFlags(command: Command): Command {
  for (const field of fields.filter(isOfLevel)) addFlag(command, field.key, field);
  return command;
}

/** What those flags say, over the plan that the file has. Undefined if there is neither. */
export function planFrom(flags: object, plan?: FullPlanOptions): FullPlanOptions | undefined {
  const own = Object.entries(flags).filter(([key]) => planKeys.some((each) => each === key));
  return planIn(sceneFrom(Object.fromEntries(own), 'map', { settings: { plan } }));
}

export const workersOption = new Option(
  '--workers <count>',
  'threads (default: one for each core)',
);

export const workerCount = ({ workers }: Flags): number =>
  workers === undefined
    ? availableParallelism()
    : read(integer({ min: 1, max: 256 }), '--workers', workers);

export function namedAlgorithm(
  name: string | undefined,
  { link }: { link?: string },
): Partial<Scene> {
  if (name !== undefined)
    return { algorithm: read(choice(algorithmIdsIn(modules())), 'algorithm', name) };
  if (link !== undefined && ['map', 'sheet', 'search', 'tune'].includes(sceneOfLink(link).view))
    return {};
  throw new DungeonError('algorithm', `Name an algorithm: ${algorithmIds.join(', ')}.`);
}

export function sceneFrom(
  flags: Record<string, unknown> & { link?: string },
  view: View,
  changes: Partial<Scene> = {},
): Scene {
  const start = flags.link === undefined ? defaultScene : sceneOfLink(flags.link);
  let scene: Scene = { ...start, view, ...changes };
  if (view !== 'map' && start.edits.length > 0)
    warn('The edits in --link belong to one map, so this leaves them out.');
  scene.settings = { ...scene.settings, ...modules() };
  const given = [...flagsFor(view)].filter(([name]) => flags[name] !== undefined);
  for (const [name, field] of given) {
    const texts = flags[name] as string[];
    if (texts.length > 1 && !Array.isArray(field.default)) {
      throw new DungeonError(name, `--${name} is given twice.`);
    }
    scene = field.set(scene, read(field.codec, `--${name}`, texts.join()));
  }
  for (const [name, field] of given) {
    if (field.matters(scene)) continue;
    const running = algorithmsIn(scene).join(', ');
    throw new DungeonError(name, `--${name} would do nothing, because this runs only ${running}.`);
  }
  return scene;
}
