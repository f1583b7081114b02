// What is kept on the device. Each record has a key of its own, with the version in it, so two tabs,
// a damaged record or a later release can never overwrite a different one.
import { dateAt } from './daily.js';

/** `at` is when it was written, in milliseconds since 1970. */
interface Kinds {
  favourite: { at: number };
  best: { at: number; steps: number; par: number };
  /** A daily dungeon that was won on its day. */
  day: { at: number };
  run: { at: number; moves: string };
}

export type Kind = keyof Kinds;

const fieldTypes: Record<Kind, Record<string, string>> = {
  favourite: { at: 'number' },
  best: { at: 'number', steps: 'number', par: 'number' },
  day: { at: 'number' },
  run: { at: 'number', moves: 'string' },
};

const keyOf = (kind: Kind, id = '') => `dungeon-lab/1/${kind}/${id}`;

/** The part of Web Storage that is used. Any call may throw. */
export interface Store {
  keys(): string[];
  get(key: string): string | null;
  set(key: string, text: string | null): void;
}

function tried<Value>(call: () => Value): Value | undefined {
  try {
    return call();
  } catch {
    return undefined;
  }
}

export class Records {
  private readonly store: Store;
  /** Changes that the store refused. They last as long as the page does. */
  private readonly unsaved = new Map<string, string | null>();

  constructor(store: Store) {
    this.store = store;
  }

  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  /** Undefined if it is missing or damaged. */
  get<Each extends Kind>(kind: Each, id: string): Kinds[Each] | undefined {
    const key = keyOf(kind, id);
    const text = this.unsaved.has(key) ? this.unsaved.get(key) : tried(() => this.store.get(key));
    const record = tried(() => JSON.parse(text ?? ''));
    return Object.entries(fieldTypes[kind]).every(
      ([field, type]) => typeof record?.[field] === type,
    )
      ? record
      : undefined;
  }

  /** Null removes it. */
  set<Each extends Kind>(kind: Each, id: string, record: Omit<Kinds[Each], 'at'> | null): void {
    const key = keyOf(kind, id);
    const text = record && JSON.stringify({ at: Date.now(), ...record });
    this.unsaved.set(key, text);
    tried(() => {
      this.store.set(key, text);
      this.unsaved.delete(key);
    });
  }

  /** Latest first. */
  list<Each extends Kind>(kind: Each): (Kinds[Each] & { id: string })[] {
    const keys = new Set([...(tried(() => this.store.keys()) ?? []), ...this.unsaved.keys()]);
    const ids = [...keys]
      .filter((key) => key.startsWith(keyOf(kind)))
      .map((key) => key.slice(keyOf(kind).length));
    const all = ids.flatMap((id) => {
      const record = this.get(kind, id);
      return record ? [{ ...record, id }] : [];
    });
    return all.sort((a, b) => b.at - a.at);
  }

  keepBest(id: string, steps: number, par: number): void {
    if (steps < (this.get('best', id)?.steps ?? Infinity)) this.set('best', id, { steps, par });
  }

  /** Days won in a row. Today does not break it until it is over. */
  streakAt(now: number): number {
    const wasWon = (daysAgo: number) =>
      this.get('day', dateAt(now - daysAgo * 86_400_000)) !== undefined;
    let days = 0;
    while (wasWon(days + 1)) days++;
    return days + Number(wasWon(0));
  }
}
