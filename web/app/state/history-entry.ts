// What one entry of the history holds, and how one leads to the next.
//
// Views share one scene, so settings made in Map are there in Compare and Study. But a map that was
// opened (a preset, a dot of a chart, a file, a panel with values of its own) brings settings that
// the user did not choose for those views. Map and Play then have a scene of their own.
import { generatorIn, withGenerator } from '../../lib/link/custom-generator.js';
import {
  playedRecipe,
  type Scene,
  showsOneMap,
  soleRecipe,
  type View,
} from '../../lib/link/scene.js';
import { type Edits, fillAll, startsBlank } from '../../lib/recipe/edits.js';
import { unpinned } from '../../lib/recipe/plan-options.js';
import type { Room } from '../../lib/values/geometry.js';
import { opening, withOpened } from './panels.js';

export interface HistoryEntry {
  scene: Scene;
  /** The scene of the views that are not on show, if there are two. */
  other: Scene | null;
  /** The panel of Compare that Map has open. It takes the changes made there. */
  panel: number | null;
  /** The id of the imported file that Map shows when its source is `file`. */
  file: number | null;
  /** The scene of its own that Map had before the file, which comes back after it. */
  beforeFile: Scene | null;
}

/** The scene of Compare and of the long jobs. */
const sharedIn = ({ scene, other }: HistoryEntry): Scene => (showsOneMap(scene) && other) || scene;

export const differ = (a: unknown, b: unknown): boolean => JSON.stringify(a) !== JSON.stringify(b);

const outOfGame = { daily: '', expedition: '', floor: 1, run: '' };

/** These go with the user into every view. */
const carriedKeys = ['seed', 'size', 'overlay'] as const;

function inView(entry: HistoryEntry, view: View): HistoryEntry {
  const { scene, other, panel } = entry;
  if (view === scene.view) return entry;
  const left = { ...scene, ...outOfGame };
  if (!other || showsOneMap({ view }) === showsOneMap(scene)) {
    return { ...entry, scene: { ...left, view } };
  }
  if (panel === null || showsOneMap(scene))
    return { ...entry, scene: { ...other, view }, other: left };
  // The panel may have changed in Compare since it was opened, or gone.
  return panel < scene.panels.length
    ? { ...entry, scene: { ...left, ...opening(left, panel), view }, other: left }
    : { ...entry, scene: { ...left, view }, other: null, panel: null };
}

const cellsOf = (scene: Scene) => [
  scene.source,
  { ...soleRecipe({ ...scene, edits: [] }), plan: undefined },
];

/** Edits outlast a change of settings, but would only scar another seed, size or algorithm. */
function editsAfter({ edits, seed, algorithm, size }: Scene, after: Scene): Edits {
  if (after.source === 'file') return edits;
  if (seed !== after.seed || algorithm !== after.algorithm) return [];
  if (!differ(size, after.size)) return edits;
  // A map that began blank is the same drawing on other paper, if it fits.
  const drawing = edits.slice(1);
  const fits = ({ x, y, width, height }: Room) =>
    x + width <= after.size.width && y + height <= after.size.height;
  return startsBlank(edits, size) && drawing.every(fits) ? [fillAll(after.size), ...drawing] : [];
}

/** A challenger's run, a step of playback, edits and a level's pins each belong to one map. */
function withChanges(before: Scene, changes: Partial<Scene>): Scene {
  const outdated: Partial<Scene> = { edits: editsAfter(before, { ...before, ...changes }) };
  const after = { ...before, ...outdated, ...changes };
  const isOtherMap = differ(cellsOf(after), cellsOf(before));
  if (after.run && differ(playedRecipe(after), playedRecipe(before))) outdated.run = '';
  if (after.step !== null && isOtherMap) outdated.step = Infinity;
  const { plan } = after.settings;
  if (plan && plan === before.settings.plan && isOtherMap)
    after.settings = { ...after.settings, plan: unpinned(plan) };
  return { ...before, ...outdated, ...changes, settings: after.settings };
}

/** A file's repair, movement and steps go with the file. */
function withSource(entry: HistoryEntry, source = entry.scene.source): HistoryEntry {
  const { scene, other, beforeFile } = entry;
  if (source === scene.source) return entry;
  if (source === 'file') return { ...entry, beforeFile: other && scene };
  const restored = { ...(beforeFile ?? other ?? scene), view: scene.view };
  return { ...entry, scene: restored, other: beforeFile && other, beforeFile: null };
}

export function edited(from: HistoryEntry, changes: Partial<Scene>): HistoryEntry {
  const entry = withSource(inView(from, changes.view ?? from.scene.view), changes.source);
  const scene = withChanges(entry.scene, changes);
  if (!entry.other) return { ...entry, scene };

  const carried = carriedKeys.filter((key) => differ(scene[key], entry.scene[key]));
  const generator = generatorIn(scene);
  const other = withChanges(
    differ(generator, generatorIn(entry.scene))
      ? withGenerator(entry.other, generator)
      : entry.other,
    Object.fromEntries(carried.map((key) => [key, scene[key]])),
  );
  const { panel } = entry;
  if (panel === null || !showsOneMap(scene)) return { ...entry, scene, other };
  return other.panels[panel]?.algorithm === scene.algorithm
    ? { ...entry, scene, other: withOpened(other, panel, scene) }
    : { ...entry, scene, other, panel: null };
}

/** Like `edited`, unless the changes open a map that has settings of its own. */
export function opened(
  from: HistoryEntry,
  changes: Partial<Scene>,
  panel: number | null = null,
): HistoryEntry {
  const { view = from.scene.view } = changes;
  if (!changes.settings || !showsOneMap({ view })) return edited(from, changes);
  const start = inView({ ...from, other: null }, view).scene;
  const scene = withChanges(start, changes);
  const isPlainPanel = panel !== null && Object.keys(start.panels[panel].own).length === 0;
  if (isPlainPanel) return { ...from, scene, other: null, panel: null };
  return {
    ...from,
    scene,
    other: { ...sharedIn(from), ...outOfGame },
    panel,
  };
}
