// Keeps the maps on show in step with the scene. One request is in flight at a time, and the next
// is chosen only when it returns, so a dragged slider never builds a queue.
import { computed, effect, signal, untracked } from '@preact/signals';
import { DungeonError } from '../../lib/error.js';
import { combineFingerprints } from '../../lib/fingerprint.js';
import type { FullRecipe } from '../../lib/recipe.js';
import { recipesIn } from '../../lib/scene.js';
import type { Layer, LayerRequest } from '../workers/layers.js';
import type { Survey } from '../workers/survey.js';
import { previewedOverlay, scene } from './scene.js';
import { startMapWorker } from './threads.js';

export interface Figure {
  survey: Survey;
  layer: Layer;
}

interface Request {
  slot: number;
  recipe: FullRecipe;
  layer: LayerRequest;
}

interface Answer {
  request: Request;
  /** The last good one, which stays on show when a recipe is in error. */
  figure?: Figure;
  error?: DungeonError;
}

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

const requests = computed((): Request[] => {
  const { overlay, from } = scene.value;
  const layer = { overlay: previewedOverlay.value ?? overlay, from };
  return recipesIn(scene.value).map((recipe, slot) => ({ slot, recipe, layer }));
});

const answers = signal<Record<number, Answer | undefined>>({});

export interface Shown extends Omit<Answer, 'request'> {
  recipe: FullRecipe;
  /** False while the figure is still that of an earlier recipe. */
  isCurrent: boolean;
}

/** When maps change places, each keeps its own picture, and shows no other algorithm's meanwhile. */
function answerFor(slot: number, recipe: FullRecipe): Answer | undefined {
  const all = [answers.value[slot], ...Object.values(answers.value)];
  const withRecipe = (test: (other: FullRecipe) => boolean) =>
    all.find((answer) => answer && test(answer.request.recipe));
  return (
    withRecipe((other) => same(other, recipe)) ??
    withRecipe(({ algorithm }) => algorithm === recipe.algorithm)
  );
}

/** One for each map of the scene, in order. */
export const shown = computed((): Shown[] =>
  requests.value.map(({ slot, recipe }) => {
    const answer = answerFor(slot, recipe);
    const isAnswered = same(answer?.request.recipe, recipe);
    return { ...answer, recipe, isCurrent: isAnswered && !answer?.error };
  }),
);

/** Null until every map is current. */
export const shownFingerprint = computed(() => {
  const parts = shown.value.map(({ figure, isCurrent }) => isCurrent && figure?.survey.fingerprint);
  const isWhole = parts.length > 0 && parts.every((part) => typeof part === 'string');
  return isWhole ? combineFingerprints(parts.map(String)) : null;
});

export const activity = signal<'idle' | 'busy' | 'stopped' | Error>('idle');

/** Past this, a request is shown as busy, and is worth a fresh worker to be rid of. */
const patience = 300;

let life = new AbortController();
let worker: ReturnType<typeof startMapWorker> | null = null;
let inFlight: Request | null = null;
let isSlow = false;
let isWorking = false;

function dropWorker(): void {
  life.abort();
  life = new AbortController();
  worker = null;
}

function dropWorkerIfSuperseded(): void {
  const isWanted = requests.value.some(({ recipe }) => same(recipe, inFlight?.recipe));
  if (inFlight && isSlow && !isWanted) dropWorker();
}

async function ask(request: Request): Promise<Answer> {
  worker ??= startMapWorker(life.signal);
  const maps = await worker;
  const last = answerFor(request.slot, request.recipe);
  const known = !last?.error && same(last?.request.recipe, request.recipe) && last?.figure?.survey;

  inFlight = request;
  const slowTimer = setTimeout(() => {
    isSlow = true;
    dropWorkerIfSuperseded();
  }, patience);
  try {
    const [survey, layer] = await Promise.all([
      known || maps.survey(request.recipe),
      maps.layer(request.recipe, request.layer),
    ]);
    return { request, figure: { survey, layer } };
  } catch (error) {
    if (error instanceof DungeonError) return { request, figure: last?.figure, error };
    throw error;
  } finally {
    clearTimeout(slowTimer);
    [inFlight, isSlow] = [null, false];
  }
}

/** Takes the maps in turn, so that all keep moving while a shared control is dragged. */
function nextRequest(after?: Request): Request | undefined {
  const start = requests.value.findIndex(({ slot }) => slot === after?.slot) + 1;
  const inTurn = [...requests.value.slice(start), ...requests.value.slice(0, start)];
  return inTurn.find((request) => !same(request, answers.value[request.slot]?.request));
}

async function work(): Promise<void> {
  const showBusy = () =>
    setTimeout(() => {
      activity.value = 'busy';
    }, patience);
  let busyTimer = showBusy();
  let failures = 0;
  for (let request = nextRequest(); request; request = nextRequest(request)) {
    const { signal } = life;
    try {
      const answer = await ask(request);
      answers.value = { ...answers.value, [request.slot]: answer };
      failures = 0;
      clearTimeout(busyTimer);
      busyTimer = showBusy();
    } catch (error) {
      if (!signal.aborted) {
        dropWorker();
        // A fresh worker cures most failures, so only a second in a row is reported.
        if (++failures > 1) activity.value = error as Error;
      }
      if (activity.value !== 'idle' && activity.value !== 'busy') break;
    }
  }
  clearTimeout(busyTimer);
  if (activity.value === 'busy') activity.value = 'idle';
}

export function resume(): void {
  if (isWorking) return;
  isWorking = true;
  activity.value = 'idle';
  work().finally(() => {
    isWorking = false;
    // The scene may have changed between the end of the loop and here.
    if (activity.value === 'idle' && nextRequest()) resume();
  });
}

export function stop(): void {
  activity.value = 'stopped';
  dropWorker();
}

let lastRecipes: FullRecipe[] = [];
effect(() => {
  const recipes = requests.value.map(({ recipe }) => recipe);
  untracked(() => {
    dropWorkerIfSuperseded();
    // Pointing at a metric must not restart what the user stopped.
    if (activity.value === 'idle' || !same(recipes, lastRecipes)) resume();
    lastRecipes = recipes;
  });
});
