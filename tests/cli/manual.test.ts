import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { anchorOf } from '../../web/app/plugins/manual.js';
import { fields } from '../../web/lib/link/fields.js';
import { readLink } from '../../web/lib/link/link.js';
import { metricKeys } from '../../web/lib/map/metrics.js';
import { algorithmIds } from '../../web/lib/recipe/recipe.js';
import { everySetting } from '../../web/lib/recipe/settings.js';
import { examplesIn, pages, promisedBy, textOf } from './manual.js';
import { root, scratch, shell } from './support.js';

const all = (language) =>
  pages.flatMap((page) => examplesIn(page, language).map((code) => [page, code]));

test.each(all('js'))('script %# in %s prints what it says', (_page, code) => {
  const cwd = scratch();
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(root, join(cwd, 'node_modules/dungeon-lab'));
  const options = { cwd, input: code, encoding: 'utf8', env: { ...process.env, FORCE_COLOR: '0' } };
  expect(spawnSync('node', ['--input-type=module'], options)).toMatchObject({
    status: 0,
    stdout: promisedBy(code),
  });
});

test.each(all('sh').filter(([, code]) => /^dungeon-lab /m.test(code)))(
  'command %# in %s succeeds',
  (_page, code) => {
    const { status, stderr } = shell(`set -o pipefail\n${code}`);
    expect(status, stderr).toBe(0);
  },
);

// These take minutes as they are written.
test.each(all('text').filter(([, code]) => code.startsWith('dungeon-lab study')))(
  'study %# in %s succeeds on one seed',
  (_page, code) => {
    const { status, stderr } = shell(`${code.trim()} --seeds 1 --sizes 80x50`);
    expect(status, stderr).toBe(0);
  },
);

test('the example of an overlay is a real one', () => {
  expect(examplesIn('docs/architecture.md', 'ts')).toEqual([textOf('web/lib/overlays/floor.ts')]);
});

test('every example link opens, and every page links to files and headings that exist', () => {
  const links = all('text').flatMap(([, code]) => code.match(/^#\S+/gm) ?? []);
  expect(links.length).toBeGreaterThan(3);
  expect(links.flatMap((link) => readLink(link).problems)).toEqual([]);
  for (const page of pages) {
    const prose = textOf(page).replace(/^```.*?^```/gms, '');
    for (const [link, path, heading] of prose.matchAll(/\]\((?!http)([^)#]*)#?([^)]*)/g)) {
      const target = path ? join(dirname(page), path) : page;
      expect(existsSync(join(root, target)), link).toBe(true);
      if (heading)
        expect(
          textOf(target)
            .match(/(?<=^#+ ).*/gm)
            .map(anchorOf),
        ).toContain(heading);
    }
  }
});

test('the study’s tables have every generator at both sizes', () => {
  const tables = textOf('docs/study.md').match(
    /^\| (80x50|200x120) +\| Connected +\| Regions.*?\n\n/gms,
  );
  const listed = tables.map((table) => table.match(/(?<=^\| `)\w+/gm).sort());
  expect(listed).toEqual([algorithmIds.toSorted(), algorithmIds.toSorted()]);
});

test('every setting, metric and link key is in the manual', () => {
  const missingFrom = (page, keys) => keys.filter((key) => !textOf(page).includes(`\`${key}\``));
  expect(
    missingFrom('docs/algorithms.md', [
      ...everySetting.map(({ setting }) => setting.key),
      ...metricKeys,
    ]),
  ).toEqual([]);
  const others = fields
    .map(({ key }) => key)
    .filter((key) => !everySetting.some(({ id }) => id === key));
  expect(missingFrom('docs/links.md', others)).toEqual([]);
});
