// The programs that are loaded. Any reader's code is run through these two functions, and only if allowed.
import type { CustomGenerator } from '../../lib/recipe/custom/generator.js';
import { DungeonError } from '../../lib/values/error.js';
import { CodeError } from '../sandbox/code-error.js';
import type { Question } from '../sandbox/messages.js';
import { Interrupted } from '../sandbox/sandbox.js';
import { type Answer, answerFrom, loadProgram, type Program } from './load-program.js';
import { isAllowed } from './permission.js';

/** By packed code. */
const programs = new Map<string, Promise<Program>>();
/** Several parts of a view ask for the same map, and should not each wait for an endless loop. */
const overdue = new Map<string, CodeError>();

export function forgetFailures(): void {
  programs.clear();
  overdue.clear();
}

addEventListener('online', forgetFailures);

/** Rejects with what is wrong with the code. */
export async function programOf(code: string): Promise<Program> {
  if (!isAllowed(code)) throw new DungeonError('build', 'This code has not been allowed to run.');
  const known = programs.get(code);
  if (known) {
    const program = await known;
    if (program.sandbox.isOpen) return program;
    if (programs.get(code) !== known) return programOf(code);
  }
  const loading = loadProgram(code);
  programs.set(code, loading);
  return loading;
}

/** Code could close its sandbox each time, by speaking unasked. */
const mostAttempts = 8;

/** A question that waited behind one that never ended is put to a new sandbox. */
export async function ask(
  { code = '', ...expected }: CustomGenerator,
  question: Question,
  signal: AbortSignal,
): Promise<Answer> {
  const key = code + JSON.stringify({ ...question, isLogged: undefined });
  for (let attempt = 0; attempt < mostAttempts; attempt++) {
    const program = overdue.has(key) ? undefined : await programOf(code);
    signal.throwIfAborted();
    if (!program) throw overdue.get(key);
    if (JSON.stringify(program.generator) !== JSON.stringify(expected)) {
      throw new CodeError('Its settings are not those of its link. Open it under Code');
    }
    try {
      return await answerFrom(program, question);
    } catch (error) {
      if (error instanceof CodeError) overdue.set(key, error);
      if (!(error instanceof Interrupted)) throw error;
    }
  }
  throw new CodeError('It kept stopping before it had answered');
}
