import type { Crew, Remote } from '../../lib/crew.js';
import { connect } from '../../lib/rpc.js';
import type { Tasks } from '../../lib/tasks.js';
import type { MapFunctions } from '../workers/maps.worker.js';
import type { Served } from '../workers/serve.js';

/** The worker lives until `until` aborts. If it dies sooner, its calls reject. */
async function adopt<Functions>(worker: Worker, until: AbortSignal): Promise<Remote<Functions>> {
  const death = new AbortController();
  const die = (message: string) => death.abort(new Error(message));
  const ended = AbortSignal.any([until, death.signal]);
  ended.addEventListener('abort', () => worker.terminate());
  worker.addEventListener('error', ({ message }) => die(message || 'A worker did not load.'));

  const remote = await connect<Served>(
    {
      post: (message) => worker.postMessage(message),
      on: (receive) => worker.addEventListener('message', ({ data }) => receive(data)),
    },
    ended,
  );
  const lock = await remote.lifeline();
  if (lock) navigator.locks.request(lock, () => die('The browser stopped a worker.'));
  return remote as Remote<Served> & Remote<Functions>;
}

export const startMapWorker = (until: AbortSignal) =>
  adopt<MapFunctions>(
    new Worker(new URL('../workers/maps.worker.ts', import.meta.url), { type: 'module' }),
    until,
  );

export const webCrew = (signal: AbortSignal): Crew => ({
  signal,
  size: navigator.hardwareConcurrency,
  hire: (until) =>
    adopt<Tasks>(
      new Worker(new URL('../workers/tasks.worker.ts', import.meta.url), { type: 'module' }),
      until,
    ),
});
