// Whatever comes in, the answer is a result or a named error. `./build.sh fuzz` runs far more.
import fc from 'fast-check';
import { expect } from 'vitest';
import { faultOf, fuzzing, lab } from '../lib/support.js';

/** Of processor time, which a busy machine does not stretch. Most inputs take a thousandth. */
const mostSeconds = 5;

/** Takes arbitraries and then a test. A `share` below 1 is for tests that are slow. */
export function check(given, holds, share = 1) {
  const property = fc.property(...given, (...values) => {
    const before = process.cpuUsage();
    holds(...values);
    expect(process.cpuUsage(before).user / 1e6).toBeLessThan(mostSeconds);
  });
  fc.assert(property, { numRuns: fuzzing.numRuns * share });
}

export function expectNamed(call) {
  const fault = faultOf(call);
  if (fault && fault.name !== 'DungeonError') throw fault;
  if (fault) expect([typeof fault.field, fault.message.includes('\n')]).toEqual(['string', false]);
}

export const junk = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 3 }),
  fc.constantFrom(
    ...'\n\r\t ,;"[]{}#.01-:=&%/+x',
    'null',
    '1e9',
    '-1',
    '99999999999',
    '__proto__',
    'today',
    'end',
    '..',
  ),
);

/** One of the texts, with a few pieces cut out or put in. */
export const mangled = (texts) =>
  fc
    .tuple(
      fc.constantFrom(...texts),
      fc.array(fc.tuple(fc.nat(), fc.nat(4), junk), { maxLength: 4 }),
    )
    .map(([start, edits]) =>
      edits.reduce((text, [place, cut, added]) => {
        const at = place % (text.length + 1);
        return text.slice(0, at) + added + text.slice(at + cut);
      }, start),
    );

export const small = lab.generate({ algorithm: 'bsp', seed: 1, width: 20, height: 10 });
