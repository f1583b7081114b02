// Calls between threads, over any channel that clones its messages.
import { type ChannelOptions, createBirpc } from 'birpc';
import { DungeonError, type ErrorData, errorFrom } from '../values/error.js';

/** Functions as seen from another thread. */
export type Remote<Functions> = {
  [Name in keyof Functions]: Functions[Name] extends (...given: infer Given) => infer Result
    ? (...given: Given) => Promise<Awaited<Result>>
    : never;
};

// A cloned error keeps only its message, so bad input travels as a value.
type Outcome = { value: unknown } | ErrorData;

interface Server {
  call(name: string, given: unknown[]): Promise<Outcome>;
}

/**
 * Answers calls with `functions`, and gives those of the other side. If loading `functions` fails,
 * every call to them fails the same way. When `until` aborts, calls reject with its reason.
 */
export function answerCalls<Others>(
  functions: Promise<object>,
  channel: ChannelOptions,
  until?: AbortSignal,
): Remote<Others> {
  functions.catch(() => {});
  const answer: Server['call'] = async (name, given) => {
    try {
      return { value: await Reflect.get(await functions, name)?.(...given) };
    } catch (error) {
      if (!(error instanceof DungeonError)) throw error;
      const { field, message, limit, seed } = error;
      return { field, message, limit, seed };
    }
  };
  const other = createBirpc<Server>({ call: answer }, { ...channel, timeout: -1 });
  until?.addEventListener('abort', () => {
    other.$rejectPendingCalls(({ reject }) => reject(until.reason));
  });

  async function call(name: string, ...given: unknown[]) {
    until?.throwIfAborted();
    const outcome = await other.call(name, given);
    if ('value' in outcome) return outcome.value;
    throw errorFrom(outcome);
  }

  // Without the exception for `then`, `await` would take the proxy for a promise.
  return new Proxy({} as Remote<Others>, {
    get: (_, name: string) => (name === 'then' ? undefined : call.bind(null, name)),
  });
}

/** Resolves once the other side has loaded. That side may call `own`. */
export async function connect<Functions>(
  channel: ChannelOptions,
  until: AbortSignal,
  own: object = {},
): Promise<Remote<Functions>> {
  const remote = answerCalls<{ ping(): void }>(Promise.resolve(own), channel, until);
  await remote.ping();
  return remote as typeof remote & Remote<Functions>;
}
