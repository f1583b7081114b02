// Generators that come as modules. Only a path given in an algorithm's place is ever loaded.
import { access } from 'node:fs/promises';
import { register } from 'node:module';
import { basename, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type CustomGenerator, describeGenerator } from '../lib/recipe/custom/generator.js';
import { runCopiesWith } from '../lib/recipe/custom/runner.js';
import { DungeonError } from '../lib/values/error.js';
import { errorAbout } from './errors.js';

/** By path, in the order given. */
const loaded = new Map<string, CustomGenerator>();

export const modulePaths = (): string[] => [...loaded.keys()];

/** Copies, which can be sent to the threads. */
export const loadedGenerators = (): CustomGenerator[] =>
  Array.from(loaded.values(), describeGenerator);

export const isModulePath = (text: string): boolean => /\.[cm]?[jt]s$/i.test(text.trim());

/** With the line of the module that its stack names, if it names one. */
function located(path: string, message: string, error: unknown): DungeonError {
  const stack = error instanceof Error ? (error.stack ?? '') : '';
  const line = /^:(\d+)/.exec(stack.split(basename(pathToFileURL(path).pathname))[1] ?? '')?.[1];
  return new DungeonError('build', `${path}${line ? `:${line}` : ''}: ${message}`);
}

function runFrom(path: string, { run }: Required<CustomGenerator>): typeof run {
  return (request) => {
    try {
      return run(request);
    } catch (error) {
      // It comes from the library's build, whose DungeonError is not this one.
      const { message, cause } = error as Error;
      throw located(path, message, cause);
    }
  };
}

/** Gives the id of the module's generator. */
export async function loadModule(path: string): Promise<string> {
  const known = loaded.get(path);
  if (known) return known.id;
  await access(path).catch((error) => Promise.reject(errorAbout(path, error)));
  if (loaded.size === 0) register(new URL(/* @vite-ignore */ 'resolve.js', import.meta.url));
  const exports = await import(/* @vite-ignore */ pathToFileURL(resolve(path)).href).catch(
    (error) => Promise.reject(located(path, error?.message ?? String(error), error)),
  );
  const generator: Required<CustomGenerator> | undefined = exports.default;
  if (typeof generator?.run !== 'function') {
    throw located(path, 'it must have `export default defineGenerator({ … })`.', null);
  }
  const twin = [...loaded].find(([, { id }]) => id === generator.id);
  if (twin) throw located(path, `its id, ${generator.id}, is also that of ${twin[0]}.`, null);
  loaded.set(path, { ...generator, run: runFrom(path, generator) });
  return generator.id;
}

runCopiesWith((copy) => {
  const run = [...loaded.values()].find(({ id }) => id === copy.id)?.run;
  return run && { run };
});
