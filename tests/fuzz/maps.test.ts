import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readMap } from '../../web/lib/formats/read/read-map.js';
import { exportMap } from '../../web/lib/formats/write/export-map.js';
import { lab } from '../lib/support.js';
import { check, expectNamed, junk, mangled, small } from './support.js';

const furnished = lab.generate({
  ...small.recipe,
  chain: [{ step: 'vault', rows: ['#+#', '#.#', '###'] }],
  edits: [{ action: 'dig', x: 1, y: 1 }],
});
const exported = await Promise.all([
  ...['text', 'csv', 'json'].map((format) => exportMap(lab, small, format)),
  ...['text', 'json'].map((format) => exportMap(lab, furnished, format, { plan: {} })),
]);
const texts = exported.map(([{ bytes }]) => new TextDecoder().decode(bytes));

function expectRead(text, legend = {}) {
  expectNamed(() => {
    const { map, rewrite } = readMap(text, legend);
    expect(map.cells).toHaveLength(map.width * map.height);
    rewrite(lab.repair(map).cells);
    lab.furnish(map);
    lab.plan(map, map.plan);
  });
}

test('mangled files', () => {
  const others = [
    'type octile\nheight 2\nwidth 3\nmap\n.@.\nT.G',
    '[[0,1,0],[1,0,1]]',
    '["#.","  "]',
    'A\n# #',
    '; 1\n  ####\n###  #\n#@$. #\n######\nBy no one',
    '%%%%%\n%P.o%\n% G %\n%%%%%',
    '# # # #\n# . . #\n# # # #',
    '1 0',
    '',
  ];
  const legends = fc.record({ floor: junk, wall: junk }, { requiredKeys: [] });
  check([mangled([...texts, ...others]), fc.oneof(fc.constant({}), legends)], expectRead);
});

test('any rows of known symbols', () => {
  const rows = fc
    .constantFrom('## .', '##  @$.*', '%% .P', '01, ')
    .chain((symbols) =>
      fc.array(fc.string({ unit: fc.constantFrom(...symbols), maxLength: 9 }), { maxLength: 7 }),
    );
  check([rows], (lines) => expectRead(lines.join('\n')), 1 / 3);
});

test('our JSON with any value in any place', () => {
  const value = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.integer({ min: -2, max: 40 }));
  check(
    [fc.array(fc.nat(), { minLength: 1, maxLength: 4 }), value],
    (path, put) => {
      const replaced = (inside, [place, ...rest]) => {
        const keys = typeof inside === 'object' && inside ? Object.keys(inside) : [];
        if (place === undefined || keys.length === 0) return put;
        const key = keys[place % keys.length];
        return Object.assign(inside, { [key]: replaced(inside[key], rest) });
      };
      expectRead(JSON.stringify(replaced(JSON.parse(texts.at(-1)), path)));
    },
    1 / 3,
  );
});
