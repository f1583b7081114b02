import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pack, unpack } from '../../web/app/sandbox/packing.js';
import { seededExpedition } from '../../web/lib/expedition/make.js';
import { loadRules } from '../../web/lib/expedition/module.js';
import { replayRun } from '../../web/lib/expedition/state.js';
import { longestCode } from '../../web/lib/link/custom-generator.js';
import { fields } from '../../web/lib/link/fields.js';
import { readLink, writeLink } from '../../web/lib/link/link.js';
import { recipesIn, views } from '../../web/lib/link/scene.js';
import { writeMoves } from '../../web/lib/play/moves.js';
import { replayChallenge } from '../../web/lib/play/run.js';
import { completeRecipe } from '../../web/lib/recipe/recipe.js';
import { goldenRows } from '../golden/rows.js';
import { lab } from '../lib/support.js';
import { bestMoves } from '../lib/walking.js';
import { check, expectNamed, mangled, small } from './support.js';

/** Whatever is made of a link can be written out again, and then reads as it did. */
function recipesOf(link) {
  const { scene } = readLink(link);
  const again = readLink(writeLink(scene));
  expect(again.problems).toEqual([]);
  expect(writeLink(again.scene)).toBe(writeLink(scene));
  return recipesIn(scene);
}

test('any keys', () => {
  const values = [
    ...fields.map(({ codec, default: usual }) => codec.format(usual)),
    ...views,
    '2026-12-25',
    'file',
    '7',
  ];
  const part = fc
    .tuple(fc.constantFrom(...fields.map(({ key }) => key)), mangled(values))
    .map((pair) => pair.join('='));
  check([fc.constantFrom(...views), fc.array(part, { maxLength: 6 })], (view, parts) => {
    for (const recipe of recipesOf(`#view=${view}&${parts.join('&')}`)) completeRecipe(recipe);
  });
});

const valuesOf = (name, key) =>
  goldenRows(name).flatMap(({ link }) => new URLSearchParams(link).getAll(key));

test.each([
  ['chain', valuesOf('chains', 'chain')],
  ['wfc.sample', valuesOf('maps', 'wfc.sample')],
  ['edits', [...valuesOf('edits', 'edits'), ...goldenRows('edits').map(({ edits }) => edits)]],
])('%s, as far as its map', (key, texts) => {
  const start = key === 'wfc.sample' ? '#algorithm=wfc&size=12x10' : '#algorithm=bsp';
  check(
    [mangled(texts)],
    (text) => {
      const [recipe] = recipesOf(`${start}&${new URLSearchParams({ [key]: text })}`);
      expectNamed(() => lab.generate(recipe));
    },
    1 / 3,
  );
});

test('code, and the keys that name its generator', () => {
  const code = pack('export default { id: "blobs", build(map) { map.dig(1, 1); } }; // Höhle 🐉');
  const heads = ['blobs', 'blobs:count=1..99=12', 'a:b=0..1=0:count=-5..5=2'];
  const rests = [
    'algorithm=blobs&blobs.count=7',
    'panels=blobs:count=3,cave',
    'view=sweep&sweep.algorithms=blobs&sweep.x=blobs.count',
    'view=tune&algorithm=blobs&tune.fixed=blobs.count',
  ];
  check(
    [mangled(heads), mangled([code]), mangled(rests)],
    (head, packed, rest) => {
      recipesOf(`#${rest}&${new URLSearchParams({ generator: `${head}:${packed}` })}`);
      expect(unpack(packed)?.length ?? 0).toBeLessThanOrEqual(longestCode);
    },
    1 / 3,
  );
});

test('challenges', () => {
  const level = { ...small, movement: '4-way', furnishing: lab.furnish(small) };
  check([mangled([writeMoves(bestMoves(small, level.furnishing))])], (text) =>
    expectNamed(() =>
      expect(replayChallenge(level, text).moves.length).toBeGreaterThanOrEqual(
        level.furnishing.par,
      ),
    ),
  );
});

test('runs of an expedition', async () => {
  const rules = await loadRules();
  const expedition = seededExpedition(rules, '2026-12-25');
  const { solution } = expedition;
  const strayed = fc
    .tuple(fc.nat(solution.length), fc.nat(3), fc.array(fc.nat(5), { maxLength: 6 }))
    .map(([at, cut, moves]) => writeMoves(solution.toSpliced(at, cut, ...moves)));
  check(
    [fc.oneof(mangled([writeMoves(solution)]), strayed)],
    (text) =>
      expectNamed(() => {
        const { state, moves } = replayRun(rules, expedition, text);
        expect(state.route).toHaveLength(moves.length + 1);
        expect(state.score > 0).toBe(state.status === 'out');
      }),
    1 / 3,
  );
});
