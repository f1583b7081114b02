import { size } from '../../recipe/codecs.js';
import { type AllSettings, algorithmsOption } from '../../recipe/settings.js';
import { choice, integer, listOf } from '../../values/codec.js';
import { option, type Values } from '../../values/options.js';

/** `wasm` is the C++ core, and `js` the plain listings. */
export const engines = ['wasm', 'js'] as const;
export type Engine = (typeof engines)[number];

/** What can be timed. Links, flags and results call each a `job`. */
export const operations = ['generate', 'measure', 'repair', 'plan'] as const;
export type Operation = (typeof operations)[number];

export const benchmarkOptions = {
  algorithms: algorithmsOption,
  sizes: option(listOf(size), [{ width: 200, height: 120 }], 'map sizes'),
  jobs: option(listOf(choice(operations)), ['generate'], `any of ${operations.join(', ')}`),
  engines: option(listOf(choice(engines)), engines, 'the C++ core, the plain listings, or both'),
  rounds: option(integer({ min: 3, max: 200 }), 8, 'batches for each figure'),
};

export type BenchmarkSetup = Values<typeof benchmarkOptions> & { settings: AllSettings };
