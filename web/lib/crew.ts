// Long jobs ask for workers through this, so the page and the command line run the same code.
import type { Tasks } from './tasks.js';

/** Functions as seen from another thread. */
export type Remote<Functions> = {
  [Name in keyof Functions]: Functions[Name] extends (...given: infer Given) => infer Result
    ? (...given: Given) => Promise<Awaited<Result>>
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

export const hireAll = (crew: Crew, hire: () => Promise<Hand>): Promise<Hand[]> =>
  Promise.all(Array.from({ length: crew.size }, hire));

// Enough that one slow item leaves no worker idle, and few enough to bound the memory.
const itemsAheadPerHand = 8;

/** Gives each item to the first hand that is free, and yields the results in the items' order. */
export async function* inOrder<Item, Result>(
  hands: Hand[],
  items: Iterator<Item>,
  work: (hand: Hand, item: Item) => Promise<Result>,
): AsyncGenerator<[Item, Result]> {
  // Each hand is listed twice, so that it has its next item before its last result is read.
  const free = [...hands, ...hands];
  const started: Promise<[Item, Result]>[] = [];

  function startMore() {
    while (free.length > 0 && started.length < itemsAheadPerHand * hands.length) {
      const next = items.next();
      if (next.done) return;
      const [hand] = free.splice(0, 1);
      const result = work(hand, next.value).then((value): [Item, Result] => {
        free.push(hand);
        startMore();
        return [next.value, value];
      });
      // A failure is thrown when its turn comes, if the job has not ended by then.
      result.catch(() => {});
      started.push(result);
    }
  }

  for (startMore(); started.length > 0; startMore()) {
    yield await started[0];
    started.shift();
  }
}
