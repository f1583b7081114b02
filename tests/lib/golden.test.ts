import { expect, test } from 'vitest';
import { readLink } from '../../web/lib/link/link.js';
import { recipesIn } from '../../web/lib/link/scene.js';
import { differencesIn } from '../golden/answers.js';
import { goldenFiles } from '../golden/rows.js';
import { lab } from './support.js';

const files = goldenFiles();
const recipesOf = (name) => files[name].map(({ link }) => recipesIn(readLink(link).scene)[0]);
const idsOf = (list) => list.map(({ id }) => id);

test.each(Object.keys(files))('every row of %s.tsv holds', async (name) => {
  expect(await differencesIn(name, files)).toEqual([]);
});

test('a row that does not hold is named', async () => {
  const maps = [{ ...files.maps[0], seed: '1', sha256: '0' }];
  expect(await differencesIn('maps', { maps })).toEqual([
    `${maps[0].link}: seed is 0, not 1`,
    `${maps[0].link}: sha256 is ${files.maps[0].sha256}, not 0`,
  ]);
});

test.each(['maps', 'levels'])('every algorithm has golden %s', (name) => {
  const covered = new Set(recipesOf(name).map(({ algorithm }) => algorithm));
  expect(covered).toEqual(new Set(idsOf(lab.algorithms)));
});

test('every built-in sample has golden rows', () => {
  const used = recipesOf('maps').map(({ settings }) => settings.sample);
  const [{ builtIns }] = lab.algorithms.find(({ id }) => id === 'wfc').settings;
  expect(used).toEqual(expect.arrayContaining(idsOf(builtIns)));
});

test('every step and built-in vault has golden rows', () => {
  const used = recipesOf('chains').flatMap(({ chain }) => chain);
  const builtIns = lab.steps.flatMap(({ settings }) =>
    settings.flatMap((each) => each.builtIns ?? []),
  );
  expect(used.map(({ step }) => step)).toEqual(expect.arrayContaining(idsOf(lab.steps)));
  expect(used.map(({ rows }) => rows)).toEqual(expect.arrayContaining(idsOf(builtIns)));
});

test('every ending of an expedition has golden rows', () => {
  const endings = new Set(files.expeditions.map(({ status }) => status));
  expect(endings).toEqual(new Set(['out', 'dark', 'caught']));
});
