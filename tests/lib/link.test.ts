import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLink, writeLink, writeSharedLink } from '../../web/lib/link/link.js';
import { presetsByNeed } from '../../web/lib/link/presets.js';
import { defaultScene, recipesIn } from '../../web/lib/link/scene.js';
import { seedNumber } from '../../web/lib/recipe/seed.js';
import { lab } from './support.js';

const clean = '#v=1&algorithm=cave&size=200x120&seed=dragon&cave.wallPercent=48';

test('a link spells its recipe', () => {
  const { scene } = readLink(clean);
  expect(recipesIn(scene)).toMatchObject([
    { algorithm: 'cave', width: 200, height: 120, seed: 'dragon', settings: { wallPercent: 48 } },
  ]);
  expect(writeLink(scene)).toBe(clean);
});

test('with no algorithm it is the classic four', () => {
  const recipes = recipesIn(readLink('#seed=1').scene);
  expect(recipes.map(({ algorithm }) => algorithm)).toEqual(['bsp', 'rooms', 'cave', 'walk']);
});

test('panels may repeat an algorithm, each over the settings of the scene', () => {
  const link =
    '#v=1&panels=cave,cave:passes=2:repair=cull,bsp:join=nearest&size=80x50&seed=1&cave.birth=6&prune=3';
  const { scene } = readLink(link);
  expect(recipesIn(scene)).toMatchObject([
    { repair: 'tunnel', prune: 3, settings: { passes: 5, birth: 6 } },
    { repair: 'cull', prune: 3, settings: { passes: 2, birth: 6 } },
    { algorithm: 'bsp', settings: { join: 'nearest' } },
  ]);
  expect(writeSharedLink(scene)).toBe(link);
});

test('every preset is a clean link to a map with plenty of floor', () => {
  for (const { name, link } of Object.values(presetsByNeed).flat()) {
    const { scene, problems } = readLink(`#${link}`);
    expect(problems, name).toEqual([]);
    expect(lab.measure(lab.generate(recipesIn(scene)[0])).floorShare, name).toBeGreaterThan(0.15);
  }
});

test.each([
  '#algorithm=cave&size=200x120&cave.wallPercent=48',
  ' https://example.org/a/b/?utm_source=chat#Algorithm=Cave&SIZE=200X120&cave.wallpercent=48\n',
  '#algorithm=cave&amp;size=200%C3%97120&amp;cave.wallPercent=48',
  '#algorithm=cave&#38;size=200x120&#x26;cave.wallPercent=48',
  '#algorithm=cave&#038;size=200x120&amp;amp;cave.wallPercent=48',
  '#algorithm=cave&&size=200 x 120&cave.wallPercent=048&',
  `${clean}&check=0123ABCD).`,
  `${clean}&seed=dragon`,
  'https://example.org/?algorithm=cave&size=200x120&cave.wallPercent=48&fbclid=x',
])('%j means the same as the clean link', (link) => {
  expect(readLink(link)).toMatchObject({ scene: readLink(clean).scene, problems: [] });
});

test.each([
  ['#v=2', /only version 1/],
  ['#algorithm=dragon', /bsp, rooms, cave, walk/],
  ['#wallPercent=48', /cave\.wallPercent/],
  ['#cave.walls=48', /cave\.wallPercent/],
  ['#cave.wallPercent=480', /0 to 100, not 480/],
  ['#cave.wallPercent=', /0 to 100/],
  ['#bsp.join=far', /random, nearest/],
  ['#panels=cave:minLeaf=5', /"minLeaf" is unknown in a cave panel/],
  ['#panels=cave:passes', /like cave or/],
  ['#size=80', /like 80x50/],
  ['#size=5x5', /8 to 4096/],
  ['#seed=', /seed must be/],
  ['#seed=a&seed=b', /twice/],
  ['#check=0123', /cut short/],
  ['#__proto__=1', /not a key/],
])('%j gets a message', (link, message) => {
  const { scene, problems } = readLink(link);
  expect(problems.map((problem) => problem.message)).toEqual([expect.stringMatching(message)]);
  expect(scene).toEqual(defaultScene);
});

test('too many keys or items are refused by their count, and the rest opens', () => {
  const { scene, problems } = readLink(`#seed=7&panels=${'bsp,'.repeat(9)}${'&v=1'.repeat(1e5)}`);
  expect(scene.seed).toBe('7');
  expect(problems.map(({ message }) => message)).toEqual([
    'A link can have at most 500 keys.',
    'panels must be a list of 1 to 8 items, not 9.',
  ]);
});

test('any seed survives a link', () => {
  const awkward = fc.constantFrom('a&b#c', '=1+1', '../x', '100%', '&amp;', 'wow!', '\ud800');
  const seeds = fc.oneof(awkward, fc.string({ unit: 'grapheme' })).filter((seed) => seed.trim());
  fc.assert(
    fc.property(seeds, (seed) => {
      const link = writeSharedLink({ ...defaultScene, seed: seed.toWellFormed() }, '0123abcd');
      const { scene, problems } = readLink(new URL(link, 'https://example.org').href);
      expect([seedNumber(scene.seed), problems]).toEqual([seedNumber(seed), []]);
    }),
  );
});

test('a shared link leaves out what its view does not show', () => {
  const { scene } = readLink('#view=compare&algorithm=walk&benchmark.rounds=5&bsp.minLeaf=7');
  expect(readLink(writeLink(scene)).scene).toEqual(scene);
  expect(writeSharedLink(scene)).toBe('#v=1&size=80x50&seed=dragon&bsp.minLeaf=7');
  expect(writeSharedLink({ ...scene, view: 'map' })).toBe(
    '#v=1&algorithm=walk&size=80x50&seed=dragon',
  );
});

test('a mangled link opens as a scene that can be written again', () => {
  const pieces = [...clean.split(/([&=.])/), '%', '%ff', '#', '?', ',', 'view', 'benchmark', '-1'];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 30 }), (parts) => {
      const link = writeLink(readLink(`#${parts.join('')}`).scene);
      expect(readLink(link).problems).toEqual([]);
    }),
    { numRuns: 2000 },
  );
});

test('a chain is in a link only when there is one, and survives the punctuation of a sentence', () => {
  const link = `${clean}&chain=smooth:passes=2,vault:rows=xxx/x.e/xxx,mirror:off`;
  const { scene, problems } = readLink(`${link}).`);
  expect(problems).toEqual([]);
  expect(recipesIn(scene)[0].chain).toMatchObject([
    { step: 'smooth', passes: 2 },
    { step: 'vault', rows: ['###', '#.+', '###'] },
    { step: 'mirror', enabled: false },
  ]);
  expect(writeSharedLink(scene)).toBe(link);
  expect(writeLink(readLink(`${clean}&chain=`).scene)).toBe(clean);
});

test('a decorated style has no overlay unless its link names one', () => {
  const overlays = ['', '&style=print', '&style=ink', '&overlay=repair&style=ink'].map((more) => {
    const { scene } = readLink(clean + more);
    expect(readLink(writeSharedLink(scene)).scene).toEqual(scene);
    // Compare has no style, so its link must spell the overlay out.
    expect(readLink(writeSharedLink({ ...scene, view: 'compare' })).scene.overlay).toBe(
      scene.overlay,
    );
    return scene.overlay;
  });
  expect(overlays).toEqual(['repair', 'repair', 'none', 'repair']);
});
