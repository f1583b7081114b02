// Long jobs ask for workers through this, so the page and the command line run the same code.
import type { Tasks } from './tasks.js';

/** Functions as seen from another thread. */
export type Remote<Functions> = {
  [Name in keyof Functions]: Functions[Name] extends (...given: infer Given) => infer Result
    ? (...given: Given) => Promise<Result>
    : never;
};

export type Hand = Remote<Tasks>;

export interface Crew {
  /** Starts a worker that lives until `until` aborts, which also rejects its pending calls. */
  hire(until: AbortSignal): Promise<Hand>;
  /** How many can work at once. */
  size: number;
  /** Stops the job. */
  signal?: AbortSignal;
}

/** However the job ends, the workers that it hired end with it. */
export async function* withCrew<Report>(
  crew: Crew,
  job: (hire: () => Promise<Hand>) => AsyncGenerator<Report>,
): AsyncGenerator<Report> {
  const ended = new AbortController();
  const until = AbortSignal.any(crew.signal ? [ended.signal, crew.signal] : [ended.signal]);
  try {
    until.throwIfAborted();
    yield* job(() => crew.hire(until));
  } finally {
    ended.abort();
  }
}
