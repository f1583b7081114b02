// Each thing that a key says is looked for in the level.
import { exportMap } from 'dungeon-lab/formats';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { keyOf } from '../../web/lib/sheet/key.js';
import { surveysOf } from '../../web/lib/sheet/survey.js';
import { drawn, lab } from './support.js';

async function markdownOf(map, options) {
  const files = await exportMap(lab, map, 'markdown', options);
  const [text, picture] = files.map(({ bytes }) => new TextDecoder().decode(bytes));
  return { text, picture, names: files.map(({ name }) => name) };
}

const [rock, shallow, deep, bridge] = [0, 2, 3, 4];
const saysWet =
  /water|\b(wet|damp|dank|drip|weep|sodden|slimy|flood|drown|sunken|pool|puddle|stream)/i;

const levels = lab.algorithms.flatMap(({ id }) =>
  [0, 10, 45].map((waterPercent, seed) => {
    const map = lab.generate({
      algorithm: id,
      seed,
      width: 64,
      height: 40,
      movement: seed % 2 ? '8-way' : '4-way',
    });
    const level = lab.plan(map, { locks: 3, secrets: 3, waterPercent });
    return { level, key: keyOf(level, String(seed)) };
  }),
);

function* everyEntry() {
  for (const { level, key } of levels) {
    const areaAt = ({ x, y }) => level.areaOf[y * level.width + x];
    const numberOf = (area) => key.find((entry) => entry.area === area).number;
    for (const entry of key) {
      const cells = [...level.areaOf.keys()].filter((i) => level.areaOf[i] === entry.area);
      const notes = (wanted) =>
        entry.notes.filter(({ label }) => label === wanted).map(({ text }) => text);
      const gates = level.gates.filter(({ areas }) => areas.includes(entry.area));
      const beyond = ({ areas }) => numberOf(areas.find((area) => area !== entry.area));
      yield { level, entry, cells, notes, gates, beyond, areaAt, numberOf };
    }
  }
}

test('a name and a line speak of water, bridges and pillars only where they are', () => {
  const seen = new Set();
  for (const { level, entry, cells } of everyEntry()) {
    const words = `${entry.name}. ${entry.line}`;
    const count = (kind) => cells.filter((i) => level.terrain[i] === kind).length;
    const ring = (i) => [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => i + y * level.width + x));
    const isPillar = (i) =>
      level.terrain[i] === rock && ring(i).every((j) => j === i || level.areaOf[j] === entry.area);
    const facts = [
      [saysWet, count(shallow) + count(deep) + count(bridge) > 0],
      [/(?<!ankle-)deep(, black)? water/i, count(deep) > 0],
      [/bridge/i, count(bridge) > 0],
      [/pillar|column/i, cells.some((i) => isPillar(i + 1))],
      [/most of the floor/, 2 * (count(shallow) + count(deep)) > cells.length],
    ];
    for (const [claim, isTrue] of facts) {
      expect(claim.test(words), `${claim} in "${words}"`).toBe(isTrue);
      seen.add(`${claim} ${isTrue}`);
    }
    expect(words).not.toMatch(/\b(door|stair|key|chest|undefined|d\d+)/i);
  }
  expect(seen.size).toBe(10);
});

test('every gate, key, lock, treasure and stair is under its own area, and no other', () => {
  const kinds = { open: 'opening', door: 'door', secret: 'secret door', locked: 'locked' };
  for (const { level, entry, notes, gates, beyond, areaAt, numberOf } of everyEntry()) {
    const exits = [
      ...notes('Exits')[0]
        .toLowerCase()
        .matchAll(/(opening|secret door|locked|door)[a-z -]+ to (\d+)(?: \((\d+))?/g),
    ].flatMap(([, kind, to, times = 1]) => Array(Number(times)).fill(`${kind} ${to}`));
    expect(exits.sort()).toEqual(gates.map((gate) => `${kinds[gate.kind]} ${beyond(gate)}`).sort());

    const here = (cells) => cells.filter((cell) => areaAt(cell) === entry.area).length;
    expect(
      ['Key', 'Treasure', 'Stairs', 'Secret', 'Lock'].map((label) => notes(label).length),
    ).toEqual([
      here(level.keys),
      here(level.treasures),
      here([level.entrance, level.exit]),
      gates.filter(({ kind }) => kind === 'secret').length,
      new Set(gates.flatMap(({ key }) => key ?? [])).size,
    ]);
    for (const gate of gates.filter(({ kind }) => kind === 'locked')) {
      const [name, home] = [
        ['circle', 'star', 'square'][gate.key],
        numberOf(areaAt(level.keys[gate.key])),
      ];
      const from = home === entry.number ? 'which is here' : `from ${home}`;
      expect(notes('Lock').join('\n')).toMatch(
        new RegExp(`\\b${beyond(gate)}\\b.* ${name} key, ${from}\\.`),
      );
    }
  }
});

test('numbers start at the entrance, and pass a lock only when all before it have one', () => {
  for (const { level, key } of levels) {
    expect(key.map(({ area }) => area).sort((a, b) => a - b)).toEqual([...level.areas.keys()]);
    expect(level.areas[key[0].area].role).toBe('start');
    const zones = key.map(({ area }) => level.areas[area].zone);
    expect(zones).toEqual(zones.toSorted());
  }
});

const cross = drawn(
  '###################',
  '#######.....#######',
  '#######.....#######',
  '#######.....#######',
  '#########.#########',
  '#....#.......######',
  '#....#.......#....#',
  '#.................#',
  '#....#.......#....#',
  '######.......######',
  '###################',
);
const plain = { locks: 0, secrets: 0, entrance: { x: 2, y: 6 }, exit: { x: 16, y: 7 } };

test('sizes and headings are those of the drawing, and the picture has the numbers', async () => {
  const { text, picture, names } = await markdownOf(cross, { plan: plain, name: 'a (b)' });
  expect(text.match(/(?<=Size:\*\* ).*/g)).toEqual(['4 × 4.', '7 × 5.', '5 × 3.', '4 × 3.']);
  expect(text.match(/(?<=Exits:\*\* ).*/g)).toEqual([
    'Door east to 2.',
    'Door north to 3; door east to 4; door west to 1.',
    'Door south to 2.',
    'Door west to 2.',
  ]);
  expect(decodeURIComponent(/<img src="(.*?)"/.exec(marked.parse(text))[1])).toBe(names[1]);

  const labels = [...picture.matchAll(/<text x="(\d+)" y="(\d+)".*?>\s*(\d+)/g)];
  const level = lab.plan(cross, plain);
  const unit = Number(/scale\((.*?)\)/.exec(picture)[1]);
  const areaUnder = ([, x, y]) =>
    level.areaOf[Math.floor(y * unit) * cross.width + Math.floor(x * unit)];
  expect(labels.map((label) => [label[3], level.areas[areaUnder(label)].bounds.y])).toEqual([
    ['1', 5],
    ['2', expect.toBeOneOf([4, 5])],
    ['3', 1],
    ['4', 6],
  ]);
});

test('a fortress in a cave has rooms, and the cave round it has next to none', () => {
  const judged = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((seed) => {
    const map = lab.generate({ algorithm: 'hybrid', seed });
    const isInRoom = ({ x, y }) =>
      map.rooms.some(
        (room) => x >= room.x && y >= room.y && x < room.x + room.width && y < room.y + room.height,
      );
    return surveysOf(lab.plan(map))
      .filter(({ isNarrow }) => !isNarrow)
      .map(({ area, isBuilt }) => isBuilt === isInRoom(area.centre));
  });
  expect(judged.filter(Boolean).length / judged.length).toBeGreaterThan(0.97);
});

test.each([
  ['cyclic', 'built', true],
  ['noise', 'natural', false],
])('round or not, all the rooms of %s are %s', (algorithm, making, isBuilt) => {
  const level = lab.plan(lab.generate({ algorithm, seed: 2 }));
  const rooms = surveysOf(level, making).filter(({ isNarrow }) => !isNarrow);
  expect(new Set(rooms.map((room) => room.isBuilt))).toEqual(new Set([isBuilt]));
});

test('the words follow the seed, and a level is planned if the map has none', async () => {
  const map = lab.generate({ algorithm: 'bsp', seed: 'one' });
  const { text } = await markdownOf(map);
  expect(text).toMatch(/^# \w.*\n\n\d+ areas · 2 locks · 1 secret door/);
  expect((await markdownOf(map, { plan: null })).text).toBe(text);
  const level = lab.plan(map);
  const linesOf = (seed) => keyOf(level, seed).map(({ line }) => line);
  expect(linesOf('2')).not.toEqual(linesOf('1'));
  expect(new Set(linesOf('1')).size).toBeGreaterThan(0.9 * level.areas.length);
});

test.each([
  '<img src=x onerror=alert(1)> &amp; <b>',
  '*a* _b_ `c` ~~d~~ [e](f) ![g](h) \\* #',
  'www.example.org https://example.org a@example.org',
  '龍の巣 مغارة 🐉',
])('the title %s stays text in Markdown', async (title) => {
  const { text, picture } = await markdownOf(cross, { title });
  const [heading] = marked.lexer(text);
  expect(heading.tokens.filter(({ type }) => type !== 'text' && type !== 'escape')).toEqual([]);
  expect(heading.tokens.map(({ text }) => text).join('')).toBe(title);
  expect(picture).not.toMatch(/<(img|b)\b/);
});
