// Runs the code for the map on show, and gathers what its author should be told.
import { useState } from 'preact/hooks';
import { buildRequest, type FullRecipe } from '../../../lib/recipe/recipe.js';
import { checkMap } from '../../sandbox/replies.js';
import { checkSize } from '../../state/code-runner.js';
import { ask, programOf } from '../../state/programs.js';
import { useAfterPause } from '../../ui/use-after-pause.js';
import { describe } from './source.js';

export interface Trial {
  error?: Error;
  logs: string[];
  /** Why its seeds will not repeat. */
  warning?: string;
}

const advice = 'so its seeds will not repeat, and a link will show other maps.';

async function runTrial(recipe: FullRecipe, signal: AbortSignal): Promise<Trial> {
  const { generator } = recipe;
  if (!generator?.code) return { logs: [] };
  await describe(generator.code);
  const loaded = await programOf(generator.code);
  const request = buildRequest(recipe);
  checkSize(request);
  const first = await ask(generator, { kind: 'build', request, isLogged: true }, signal);
  const logs = [...loaded.logs, ...first.logs];
  if (first.error) return { logs, error: first.error };
  if (first.unseeded.length > 0) {
    const used = new Intl.ListFormat('en').format(first.unseeded);
    return { logs, warning: `This code uses ${used}, ${advice} Use random.below(n) instead.` };
  }

  const second = await ask(generator, { kind: 'build', request }, signal);
  if (second.error) return { logs, error: second.error };
  const [one, other] = [first, second].map(({ value }) => checkMap(value, request).cells);
  if (one.every((cell, i) => cell === other[i])) return { logs };
  const warning = `One seed gave two different maps, ${advice} Look for a variable outside build that build changes.`;
  return { logs, warning };
}

const millisecondsToSettle = 80;

/** The latest trial stays until the next has ended. A new `attempt` runs the same code again. */
export function useTrial(recipe: FullRecipe, attempt: number): Trial & { isCurrent: boolean } {
  const key = JSON.stringify([recipe, attempt]);
  const [latest, setLatest] = useState<Trial & { key?: string }>({ logs: [] });
  useAfterPause(key, millisecondsToSettle, async (signal) => {
    const trial = await runTrial(recipe, signal).catch((error) => ({ logs: [], error }));
    if (!signal.aborted) setLatest({ ...trial, key });
  });
  return { ...latest, isCurrent: latest.key === key };
}
