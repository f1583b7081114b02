// A view's style sheet stays loaded after the view is left, and some are loaded before it is opened.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const views = new URL('../../web/app/views/', import.meta.url);

/** What a pattern's first group finds in each file of one kind, with the view that the file is in. */
const found = (extension: string, pattern: RegExp) =>
  readdirSync(views, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith(extension))
    .flatMap((path) =>
      [...readFileSync(new URL(path, views), 'utf8').matchAll(pattern)].flatMap(([, names]) =>
        names.split(' ').map((name) => ({ name, view: path.split('/')[0] })),
      ),
    );

test('no view styles a class that another view uses', () => {
  const styled = found('.css', /^\.([\w-]+)(?:,| \{)/gm);
  const used = found('.tsx', /class="([^"]+)"/g);
  expect(Math.min(styled.length, used.length)).toBeGreaterThan(100);
  const clashes = styled.filter(({ name, view }) =>
    used.some((use) => use.name === name && use.view !== view),
  );
  expect(clashes).toEqual([]);
});
