// The one worker that makes the page's maps. It takes one question at a time, and skips those that
// were withdrawn while they waited, so a dragged slider never builds a queue.

import { DungeonError } from '../../lib/values/error.js';
import type { Remote } from '../../lib/workers/rpc.js';
import type { MapFunctions } from '../workers/map-functions.js';
import mapsWorker from '../workers/maps.worker.ts?worker&url';
import { startCoreWorker } from './threads.js';

export type Maps = Remote<MapFunctions>;
export type Question<Answer> = (maps: Maps) => Promise<Answer>;

/** Past this, a question is shown as busy, and is worth a fresh worker to be rid of. */
export const slowAfterMilliseconds = 300;

let controller = new AbortController();
let worker: Maps | null = null;
/** Settles when the last question does. Null if none is open. */
let queue: Promise<unknown> | null = null;

function dropWorker(): void {
  controller.abort();
  controller = new AbortController();
  worker = null;
}

async function attempt<Answer>(question: Question<Answer>, signal: AbortSignal): Promise<Answer> {
  signal.throwIfAborted();
  let timer = 0;
  try {
    worker ??= await startCoreWorker<MapFunctions>(mapsWorker, controller.signal);
    timer = window.setInterval(() => signal.aborted && dropWorker(), slowAfterMilliseconds);
    return await question(worker);
  } catch (error) {
    if (!(error instanceof DungeonError)) dropWorker();
    throw error;
  } finally {
    clearInterval(timer);
  }
}

/** A quick answer still comes if `signal` aborts after the worker has begun on it. */
export function askMaps<Answer>(question: Question<Answer>, signal: AbortSignal): Promise<Answer> {
  // A fresh worker cures most failures, so only a second in a row is reported.
  const ask = () =>
    attempt(question, signal).catch((error) =>
      error instanceof DungeonError ? Promise.reject(error) : attempt(question, signal),
    );
  // An idle worker is asked at once, so that it works while the page renders.
  const answer = queue ? queue.then(ask) : ask();
  const leave = () => {
    if (queue === turn) queue = null;
  };
  const turn = answer.then(leave, leave);
  queue = turn;
  return answer;
}
