// The maps of the scene.

import { computed, effect, signal } from '@preact/signals';
import { mostPanels } from '../../lib/link/panels.js';
import {
  chainIn,
  floorIn,
  isStacked,
  recipesIn,
  showsFile,
  showsMaps,
  soleRecipe,
} from '../../lib/link/scene.js';
import { combineFingerprints } from '../../lib/map/fingerprint.js';
import type { DungeonError } from '../../lib/values/error.js';
import type { LayerRequest, ShownMap } from '../workers/shown-map.js';
import { keyOf, type Source } from '../workers/source.js';
import { draft } from './editing.js';
import { imported } from './imported.js';
import { unapprovedCodeIn } from './permission.js';
import { activity, Query, resume } from './query.js';
import { previewedOverlay, scene } from './scene.js';

/** The draft that the worker has been asked about. */
const shownDraft = signal(draft.peek());

const sources = computed((): Source[] => {
  const file = imported.value;
  if (unapprovedCodeIn(scene.value)) return [];
  const drawn = { ...scene.value, ...shownDraft.value };
  if (isStacked(drawn)) return [floorIn(drawn)];
  if (!file || !showsFile(drawn)) return recipesIn(drawn);
  const { repair, movement, edits, plan } = soleRecipe(drawn);
  const { name, id, read } = file;
  const chain = chainIn(drawn);
  return [
    {
      name,
      id,
      map: read.map,
      chain,
      movement,
      edits,
      plan,
      repair: repair === 'retry' ? 'none' : repair,
    },
  ];
});

const sourcesKey = computed(() => sources.value.map(keyOf).join());

// Other maps undo Stop, but another overlay does not.
sourcesKey.subscribe(resume);

/** The maps that have been on show, unchanged, for a moment. */
const settledKey = signal('');

const layer = computed((): LayerRequest => {
  const { overlay, from, view, step } = scene.value;
  const fixedOverlay = view === 'code' ? 'repair' : 'route';
  return {
    overlay: showsMaps(scene.value) ? (previewedOverlay.value ?? overlay) : fixedOverlay,
    from,
    hasMeanDetour: showsMaps(scene.value) && settledKey.value === sourcesKey.value,
    hasLevel: view === 'map',
    isWatched: view === 'map' && step !== null,
  };
});

const queries = Array.from(
  { length: mostPanels },
  () => new Query<{ source: Source; map: ShownMap }>(),
);

/** Raise it to ask for the same maps again: a reader's code that failed may work next time. */
export const attempt = signal(0);

const questionKey = (source: Source) =>
  keyOf(source) + JSON.stringify([layer.value, attempt.value]);

effect(() => {
  for (const [slot, query] of queries.entries()) {
    const [source, request] = [sources.value[slot], layer.value];
    if (!source) query.cancel();
    else
      query.ask(questionKey(source), async (maps) => ({
        source,
        map: await maps.show(source, request),
      }));
  }
});

export interface MapSlot {
  source: Source;
  /** The last good one, which stays on show until the next. */
  map?: ShownMap;
  error?: DungeonError;
  /** False while `map` is that of an earlier recipe. */
  isCurrent: boolean;
}

const kindOf = (source: Source) => ('map' in source ? source.name : source.algorithm);

/** One for each map of the scene, in order. */
export const shown = computed((): MapSlot[] =>
  sources.value.map((source, slot) => {
    const { value, error } = queries[slot].answerTo(questionKey(source));
    // Another algorithm's picture would be wrong under this one's name, even for a moment.
    const map = value && kindOf(value.source) === kindOf(source) ? value.map : undefined;
    return {
      source,
      map,
      error,
      isCurrent: value !== undefined && keyOf(value.source) === keyOf(source),
    };
  }),
);

/** Null until every map is current. */
export const shownFingerprint = computed(() => {
  const parts = shown.value.map(({ map, isCurrent }) => isCurrent && map?.info.fingerprint);
  const isWhole = parts.length > 0 && parts.every((part) => typeof part === 'string');
  return isWhole ? combineFingerprints(parts.map(String)) : null;
});

// The mean detour would cost a dragged slider its frame, so it is asked for after a pause.
const millisecondsToSettle = 150;
const readyKey = computed(
  () => shown.value.every(({ isCurrent, error }) => isCurrent || error) && sourcesKey.value,
);
effect(() => {
  const key = readyKey.value;
  if (key === false) return;
  const timer = setTimeout(() => {
    settledKey.value = key;
  }, millisecondsToSettle);
  return () => clearTimeout(timer);
});

// A stroke waits for each answer. Withdrawing a slow question would cost the worker, and with it
// the map under the edits.
effect(() => {
  if (readyKey.value !== false || activity.value === 'stopped') shownDraft.value = draft.value;
});
