// Imports point one way. A folder may use those that it lists, and its own files.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const root = new URL('../../', import.meta.url);
const inApp = (...names) => names.map((name) => `web/app/${name}`);
const bottom = ['web/lib', 'web/listings'];
const controls = inApp('controls', 'drawing');
const panels = inApp('charts', 'files', 'playback');
const views = inApp('compare', 'map', 'presets', 'play', 'study', 'benchmark', 'learn', 'embed');
const shared = [...bottom, ...inApp('state', 'workers', 'styles'), ...controls];
const each = (folders, allowed) => Object.fromEntries(folders.map((folder) => [folder, allowed]));

const mayUse = {
  'wasm/base': [],
  'wasm/analysis': ['wasm/base'],
  'wasm/generators': ['wasm/base', 'wasm/analysis'],
  'wasm/passes': ['wasm/base', 'wasm/analysis'],
  wasm: ['wasm/base', 'wasm/analysis', 'wasm/generators', 'wasm/passes'],
  'web/listings': [],
  ...each(['web/lib', 'web/cli', 'web/app/workers'], bottom),
  'web/app/state': [...bottom, 'web/app/workers'],
  ...each([...controls, ...panels], shared),
  ...each(views, [...shared, ...panels]),
  'web/app/shell': [...shared, ...panels, ...views],
  'web/app/plugins': [],
  'web/app': ['web/app/shell', 'web/app/plugins'],
};

const layerOf = (path) => /^(wasm\/\w+(?=\/)|wasm|web\/app\/\w+(?=\/)|web\/\w+)/.exec(path)?.[0];

const imports = ['wasm', 'web'].flatMap((top) =>
  readdirSync(new URL(top, root), { recursive: true })
    .filter((file) => /\.([ch]pp|tsx?)$/.test(file) && !/generated|vite\.config/.test(file))
    .flatMap((file) => {
      const from = `${top}/${file}`;
      const found = readFileSync(new URL(from, root), 'utf8').matchAll(
        /(?:#include |from |import |import\()["'<]([\w.@][^"'>\s]*)["'>]/g,
      );
      return Array.from(found, ([statement, name]) => {
        const isOwn = top === 'wasm' ? statement.endsWith('"') : name.startsWith('.');
        return {
          from,
          name,
          to: isOwn && posix.join(top === 'wasm' ? top : posix.dirname(from), name),
        };
      });
    }),
);

test('each folder imports only from those beneath it', () => {
  const own = imports.filter(({ to }) => to && layerOf(to));
  expect(own.length).toBeGreaterThan(500);
  expect(
    own.filter(({ from, to }) => ![layerOf(from), ...mayUse[layerOf(from)]].includes(layerOf(to))),
  ).toEqual([]);
});

test('only the bindings know Embind, and only the command line and the build know Node', () => {
  const usersOf = (pattern) => [
    ...new Set(imports.filter(({ name }) => pattern.test(name)).map(({ from }) => from)),
  ];
  expect(usersOf(/^emscripten/)).toEqual(['wasm/bindings.cpp']);
  expect(new Set(usersOf(/^node:/).map(layerOf))).toEqual(new Set(['web/cli', 'web/app/plugins']));
});
