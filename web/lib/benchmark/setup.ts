import { choice, integer, listOf, option, size, type Values } from '../forms.js';
import { algorithmIds, classicAlgorithms } from '../recipe.js';
import type { SettingsByAlgorithm } from '../settings.js';

/** `wasm` is the C++ core, and `js` the plain listings. */
export const engines = ['wasm', 'js'] as const;
export type Engine = (typeof engines)[number];

export const jobs = ['generate', 'measure', 'repair'] as const;
export type Job = (typeof jobs)[number];

export const benchmarkOptions = {
  algorithms: option(listOf(choice(algorithmIds)), classicAlgorithms),
  sizes: option(listOf(size), [{ width: 200, height: 120 }]),
  jobs: option(listOf(choice(jobs)), ['generate']),
  engines: option(listOf(choice(engines)), engines),
  rounds: option(integer({ min: 3, max: 200 }), 8),
};

export type BenchmarkSetup = Values<typeof benchmarkOptions> & { settings: SettingsByAlgorithm };
