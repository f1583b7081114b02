// The page must reach people on slow lines, small screens and screen readers.
import { gzipSync } from 'node:zlib';
import axe from 'axe-core';
import { expect, maps, run, test } from './support.js';

test('the first maps need at most 100 KB gzipped', async ({ page, context, request }) => {
  const addresses = new Set();
  context.on('request', (each) => addresses.add(each.url()));
  await page.goto('./');
  await expect(maps(page)).toHaveCount(4);
  expect([...addresses].join()).toContain('.wasm');

  let bytes = 0;
  for (const address of addresses)
    bytes += gzipSync(await (await request.get(address)).body()).length;
  console.log(`The first maps need ${(bytes / 1000).toFixed(1)} KB gzipped.`);
  expect(bytes).toBeLessThanOrEqual(100_000);
});

for (const view of ['compare', 'map', 'presets', 'study', 'sweep', 'search', 'benchmark']) {
  for (const [width, colorScheme] of [
    [1366, 'light'],
    [360, 'dark'],
  ]) {
    test(`${view} passes axe and fits ${width} pixels in ${colorScheme}`, async ({ page }) => {
      await page.setViewportSize({ width, height: 768 });
      await page.emulateMedia({ colorScheme });
      await page.goto(
        `./#view=${view}&study.seeds=20&sweep.seeds=20&search.limit=4&benchmark.rounds=3&benchmark.algorithms=bsp`,
      );
      if (!['compare', 'map', 'presets'].includes(view)) await run(page);
      await expect(maps(page).or(page.locator('.chart svg, .thumbnail')).first()).toBeVisible();
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run());
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
      const widest = await page.evaluate(() => document.documentElement.scrollWidth);
      expect(widest).toBeLessThanOrEqual(width);
    });
  }
}
