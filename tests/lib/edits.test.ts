import { createRequire } from 'node:module';
import Ajv from 'ajv/dist/2020.js';
import { search, study } from 'dungeon-lab';
import { exportMap, importMap } from 'dungeon-lab/formats';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mapFunctions } from '../../web/app/workers/map-functions.js';
import { loadCore } from '../../web/lib/core/load-core.js';
import { readLink, writeSharedLink } from '../../web/lib/link/link.js';
import { defaultScene, recipesIn, sceneOf, soleRecipe } from '../../web/lib/link/scene.js';
import { fingerprint } from '../../web/lib/map/fingerprint.js';
import { Playback } from '../../web/lib/playback/playback.js';
import { recordTrace } from '../../web/lib/playback/trace.js';
import { completeRecipe } from '../../web/lib/recipe/recipe.js';
import { goldenRows } from '../golden/rows.js';
import { faultOf, lab, rowsOf, sameCells } from './support.js';

const core = await loadCore();

const anyAction = fc.constantFrom('dig', 'fill');
const anyEdit = (width, height) =>
  fc
    .record({
      action: anyAction,
      x: fc.nat(width - 1),
      y: fc.nat(height - 1),
      width: fc.oneof(fc.constant(1), fc.integer({ min: 1, max: width })),
      height: fc.oneof(fc.constant(1), fc.integer({ min: 1, max: height })),
    })
    .map((edit) => ({
      ...edit,
      width: Math.min(edit.width, width - edit.x),
      height: Math.min(edit.height, height - edit.y),
    }));

const anyEdited = fc
  .record({
    algorithm: fc.constantFrom('bsp', 'cave', 'maze'),
    seed: fc.nat(),
    width: fc.constant(66),
    height: fc.constant(30),
    repair: fc.constantFrom('tunnel', 'cull', 'retry', 'none'),
    movement: fc.constantFrom('4-way', '8-way'),
    prune: fc.nat(2),
    chain: fc.constantFrom([], [{ step: 'vault' }]),
    edits: fc.array(anyEdit(66, 30), { minLength: 1, maxLength: 12 }),
  })
  .map(completeRecipe);

const linkTo = (recipe) =>
  writeSharedLink(
    { ...defaultScene, ...sceneOf(defaultScene, completeRecipe(recipe)) },
    '0123abcd',
  );

/** Two rooms and the passage between them. */
const twoRooms = {
  algorithm: 'bsp',
  seed: 1,
  width: 20,
  height: 12,
  edits: [
    { action: 'fill', x: 0, y: 0, width: 20, height: 12 },
    { action: 'dig', x: 1, y: 1, width: 8, height: 8 },
    { action: 'dig', x: 14, y: 1, width: 4, height: 4 },
    { action: 'dig', x: 9, y: 2, width: 5 },
  ],
};
const sealed = { ...twoRooms, edits: [...twoRooms.edits, { action: 'fill', x: 11, y: 2 }] };

test('edits come last and in order, spare neither ring nor vault, and leave the facts true', () => {
  fc.assert(
    fc.property(anyEdited, ({ edits, ...recipe }) => {
      const wanted = lab.generate(recipe);
      for (const { action, x, y, width, height } of edits) {
        for (let row = y; row < y + height; row++)
          wanted.cells.fill(Number(action === 'dig'), row * 66 + x, row * 66 + x + width);
      }
      const map = lab.generate({ ...recipe, edits });
      expect(sameCells(map, wanted)).toBe(true);
      const { regions } = lab.measure(map);
      expect(map.connected).toBe(regions === 1);
      expect(map.notice?.includes('no floor') ?? false).toBe(regions === 0);
      const hasFloor = ({ x, y, width, height }) =>
        rowsOf(map).some((row, i) => i >= y && i < y + height && /\./.test(row.substr(x, width)));
      const isBlanked = edits.some(
        (each) => each.action === 'fill' && each.width * each.height === 66 * 30,
      );
      expect(map.rooms).toEqual(isBlanked ? [] : wanted.rooms.filter(hasFloor));
    }),
  );
});

test('a map that is filled whole keeps none of its rooms or vaults, whatever is dug there', () => {
  const recipe = { algorithm: 'rooms', seed: 4, chain: [{ step: 'vault' }] };
  const whole = { x: 0, y: 0, width: 80, height: 50 };
  const counts = (...actions) => {
    const map = lab.generate({ ...recipe, edits: actions.map((action) => ({ action, ...whole })) });
    return [map.rooms.length, map.vaults?.length ?? 0];
  };
  expect(counts('dig')).toEqual([lab.generate(recipe).rooms.length, 1]);
  expect(counts('fill', 'dig')).toEqual([0, 0]);
});

test('a map that had no floor stops saying so once some is dug', () => {
  const solid = { algorithm: 'cave', seed: 1, settings: { wallPercent: 100 } };
  expect(lab.generate(solid).notice).toBe('The map has no floor.');
  expect(lab.generate({ ...solid, edits: [{ action: 'dig', x: 3, y: 3 }] })).toMatchObject({
    notice: null,
    connected: true,
  });
});

test('a recipe with no edits has no trace of them', () => {
  const { recipe } = lab.generate({ algorithm: 'cave', seed: 1, edits: [] });
  expect(recipe).not.toHaveProperty('edits');
  expect(linkTo(recipe)).not.toContain('edits');
});

test.each([
  ['edits', 'dig', /a list/],
  ['edits[0].action', [{ action: 'carve', x: 1, y: 1 }], /dig, fill/],
  [
    'edits[1].y',
    [
      { action: 'dig', x: 1, y: 1 },
      { action: 'dig', x: 1 },
    ],
    /missing/,
  ],
  ['edits[0].width', [{ action: 'dig', x: 1, y: 1, width: 0 }], /from 1/],
  ['edits', [{ action: 'dig', x: 78, y: 1, width: 3 }], /80x50 map, but the 3x1 one at 78,1/],
  ['edits', Array(20_001).fill({ action: 'dig', x: 1, y: 1 }), /at most 20,000/],
])('a fault in %s is named (%#)', (field, edits, message) => {
  const error = faultOf(() => lab.generate({ algorithm: 'cave', seed: 1, edits }));
  expect(error).toMatchObject({ name: 'DungeonError', field });
  expect(error.message).toMatch(message);
});

test('the page gives the library’s map, and does not make it again for each stroke', () => {
  let made = 0;
  const maps = mapFunctions({
    ...core,
    generateWithAccount: (numbers) => {
      made++;
      return core.generateWithAccount(numbers);
    },
  });
  fc.assert(
    fc.property(anyEdited, (recipe) => {
      const show = (edits) => maps.show({ ...recipe, edits }, { overlay: 'repair', from: null });
      show(recipe.edits.slice(0, 1));
      made = 0;
      const { info } = show(recipe.edits);
      const { rooms, ...map } = lab.generate(recipe);
      expect(info).toMatchObject(map);
      expect(info.metrics.roomCount).toBe(rooms.length);
      expect(info.stages.at(-1)).toMatchObject({ kind: 'edits', regions: info.metrics.regions });
      expect(made).toBe(0);
    }),
    { numRuns: 30 },
  );
});

test('the page shows an edited top floor that has no place for stairs, and says why', () => {
  const recipe = completeRecipe({ ...twoRooms, edits: twoRooms.edits.slice(0, 1), plan: {} });
  const show = (floor) =>
    mapFunctions(core).show({ ...recipe, floor, floors: 3 }, { overlay: 'none', hasLevel: true });
  expect(show(1)).toMatchObject({
    info: { metrics: { regions: 0 } },
    planned: { refusal: expect.stringMatching(/no floor/) },
  });
  expect(() => show(2)).toThrow(/no floor/);
});

test('playback ends with the edits, one step for each', () => {
  const recipe = completeRecipe(sealed);
  const playback = new Playback(recordTrace(core, recipe));
  const { name, count } = playback.phaseOf(playback.lastStep - 1);
  expect([name, count]).toEqual(['Edits by hand', 5]);
  expect(sameCells(playback.seek(playback.lastStep), lab.generate(recipe))).toBe(true);
});

test('a link gives back its edits, and says so wherever it is cut short in them', () => {
  const anyEdits = fc.array(anyEdit(4096, 4096), { minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(anyEdits, (edits) => {
      const link = linkTo({ algorithm: 'cave', seed: 1, width: 4096, height: 4096, edits });
      expect(readLink(link)).toMatchObject({ scene: { edits }, problems: [] });
      const end = link.indexOf('&check');
      expect(link[end - 1]).toMatch(/[a-z\d]/i);
      for (let cut = link.indexOf('&edits=') + 7; cut < end; cut++) {
        const { scene, problems } = readLink(link.slice(0, cut));
        // The last digit may be only padding.
        if (problems.length === 0) expect(scene.edits).toEqual(edits);
        else expect(problems[0].message).toMatch(/cut short/);
      }
    }),
    { numRuns: 25 },
  );
});

test('200 scattered cells of the largest map fit in a link of under 1,000 characters', () => {
  const edits = Array.from({ length: 200 }, (_, i) => ({
    action: i % 2 ? 'dig' : 'fill',
    x: (i * 2531) % 4096,
    y: (i * 1567) % 4096,
  }));
  const link = linkTo({ algorithm: 'cave', seed: 'dragon', width: 4096, height: 4096, edits });
  expect(`https://example.github.io/dungeon-lab/${link}`.length).toBeLessThan(1000);
});

test('any text as edits is read, or refused by name', () => {
  const anyText = fc.oneof(fc.string(), fc.stringMatching(/^\d{1,12}-[\w-]{0,40}$/));
  fc.assert(
    fc.property(anyText, (text) => {
      const { problems } = readLink(`#algorithm=cave&edits=${encodeURIComponent(text)}`);
      for (const { message } of problems) expect(message).toMatch(/^edits/);
    }),
    { numRuns: 500 },
  );
});

test('every golden link packs its edits as it did', () => {
  for (const { link, edits } of goldenRows('edits')) {
    const recipe = soleRecipe(readLink(link).scene);
    expect(recipe.edits, link).toEqual(readLink(`#edits=${edits}`).scene.edits);
    expect(linkTo(recipe)).toBe(`${link}&check=0123abcd`);
  }
});

test('JSON keeps the edits, fits the schema, and links to the same map', async () => {
  const map = lab.generate(sealed);
  const [{ name, bytes }] = await exportMap(lab, map, 'json');
  const file = JSON.parse(new TextDecoder().decode(bytes));
  const fits = new Ajv().compile(createRequire(import.meta.url)('dungeon-lab/map.schema.json'));
  expect(fits(file)).toBe(true);
  expect(fits({ ...file, recipe: { ...file.recipe, edits: [{ x: 1 }] } })).toBe(false);
  expect(name).toContain(fingerprint(map));
  expect(importMap(bytes).recipe).toEqual(map.recipe);
  expect(sameCells(lab.generate(soleRecipe(readLink(file.link).scene)), map)).toBe(true);
});

test('the level keeps to what can be reached, and a pin may be on a dug cell', () => {
  const entrance = { x: 15, y: 2 };
  const reach = (recipe) => lab.plan(lab.generate(recipe), { entrance }).areaOf[3 * 20 + 3];
  expect(reach(twoRooms)).toBeGreaterThanOrEqual(0);
  expect(reach(sealed)).toBe(-1);
});

test('repair adds its work to the edits, and steps never claim a recipe that is wrong', () => {
  fc.assert(
    fc.property(anyEdited, fc.constantFrom('tunnel', 'cull', 'none'), (recipe, method) => {
      const map = lab.generate(recipe);
      const repaired = lab.repair(map, method);
      expect(repaired.recipe.edits.slice(0, recipe.edits.length)).toEqual(recipe.edits);
      expect(sameCells(lab.generate(repaired.recipe), repaired)).toBe(true);
      const stepped = lab.apply(map, [{ step: 'smooth' }]);
      expect(sameCells(stepped.recipe ? lab.generate(stepped.recipe) : stepped, stepped)).toBe(
        true,
      );
    }),
    { numRuns: 60 },
  );
  expect(lab.repair(lab.generate(sealed))).toMatchObject({ connected: true, carved: 1 });
  expect(() => lab.repair(lab.generate(sealed), 'retry')).toThrow(/lose the edits/);
});

test('only the top floor has the edits', () => {
  const recipe = { algorithm: 'cave', seed: 2, edits: [{ action: 'dig', x: 0, y: 0, width: 80 }] };
  const all = lab.floors(recipe, 3).map(({ map }) => map);
  expect(all.map(({ cells }) => cells[0])).toEqual([1, 0, 0]);
  for (const map of all) expect(sameCells(lab.generate(map.recipe), map)).toBe(true);

  const played = (floor) => readLink(`#view=play&edits=dig:0:0&floor=${floor}`).scene;
  expect([1, 2].map((floor) => 'edits' in recipesIn(played(floor))[0])).toEqual([true, false]);
  expect([1, 2].map((floor) => /edits/.test(writeSharedLink(played(floor))))).toEqual([
    true,
    false,
  ]);
});

test('Compare and the long jobs have no edits', async () => {
  const { scene } = readLink('#view=compare&edits=dig:0:0');
  expect(recipesIn(scene).filter(({ edits }) => edits)).toEqual([]);
  expect(writeSharedLink(scene)).not.toContain('edits');
  const { edits } = sealed;
  await expect(study({ edits })).rejects.toMatchObject({ field: 'edits' });
  await expect(search({ algorithm: 'cave', edits })).rejects.toMatchObject({ field: 'edits' });
});
