// The page must reach people on slow lines, small screens and screen readers.
import { gzipSync } from 'node:zlib';
import { button, expect, expectAccessible, maps, run, test } from './support.js';

test('the first maps need at most 250 KB gzipped', async ({ page, context, request }) => {
  const addresses = new Set();
  context.on('request', (each) => addresses.add(each.url()));
  await page.goto('./');
  await expect(maps(page)).toHaveCount(4);
  expect([...addresses].join()).toContain('.wasm');

  let bytes = 0;
  for (const address of addresses)
    bytes += gzipSync(await (await request.get(address)).body()).length;
  console.log(`The first maps need ${(bytes / 1000).toFixed(1)} KB gzipped.`);
  expect(bytes).toBeLessThanOrEqual(250_000);
});

const quick =
  'study.seeds=20&sweep.seeds=20&search.limit=4&tune.tries=20&tune.seeds=20&tune.limit=1&benchmark.rounds=3&benchmark.algorithms=bsp';
const drawn = (page) =>
  expect(page.locator('canvas[role=img][width], .chart svg').first()).toBeVisible();
const press = (name) => (page) => button(page, name).click();

async function endOfTransitions() {
  await new Promise(requestAnimationFrame);
  const all = document.getAnimations().filter((each) => each instanceof CSSTransition);
  await Promise.allSettled(all.map(({ finished }) => finished));
}

/** Each has a link, and then what must be done there. */
const places = {
  home: ['./', drawn],
  manual: ['./docs/links.html'],
  compare: ['./#view=compare', drawn],
  map: ['./#view=map', drawn],
  level: ['./#view=map&locks=3&waterPercent=8&floors=2', drawn],
  steps: ['./#view=map&chain=vault', drawn, press('Add a step')],
  watch: ['./#view=map&step=2', drawn],
  export: ['./#view=map', drawn, press('Export'), press('Copy image')],
  import: ['./#view=map&source=file', press('Open this map'), drawn],
  presets: ['./#view=presets', drawn],
  play: ['./#view=play', drawn, press('Favourite')],
  expedition: ['./#view=expedition&daily=2026-12-25', drawn, press('Wait'), press('Give up')],
  code: ['./#view=code', press('Show the worst')],
  learn: ['./learn.html', drawn],
  embed: ['./embed.html#step=2', drawn],
  ...Object.fromEntries(
    ['study', 'sweep', 'search', 'tune', 'benchmark'].map((view) => [
      view,
      [`./#view=${view}&${quick}`, run, drawn],
    ]),
  ),
};

for (const [name, [link, ...steps]] of Object.entries(places)) {
  // The steps are taken at the narrow width, since the other tests take them at the wide one.
  test(`${name} passes axe and fits, narrow in the dark and wide in the light`, async ({
    page,
  }) => {
    const looks = [
      [360, 'dark'],
      [1366, 'light'],
    ];
    for (const [i, [width, colorScheme]] of looks.entries()) {
      await page.setViewportSize({ width, height: 768 });
      await page.emulateMedia({ colorScheme });
      if (i === 0) {
        await page.goto(link);
        for (const step of steps) await step(page);
      }
      await page.evaluate(endOfTransitions);
      await expectAccessible(page);
      const widest = await page.evaluate(() => document.documentElement.scrollWidth);
      expect(widest).toBeLessThanOrEqual(width);
    }
  });
}

test('the keyboard alone gets from the landing page to a saved map and a finished study', async ({
  page,
}) => {
  async function use(control) {
    await expect(control).toBeVisible();
    for (
      let tabs = 0;
      !(await control.evaluate((each) => each === document.activeElement));
      tabs++
    ) {
      expect(tabs).toBeLessThan(120);
      await page.keyboard.press('Tab');
    }
    await page.keyboard.press('Enter');
  }
  const link = (name) => page.getByRole('link', { name });
  await page.goto(`./#view=home&${quick}`);
  await use(link(/Cellular cave.*floor/));
  await use(button(page, 'Export'));
  await use(button(page, 'Save'));
  await expect(page.getByText('Sent cave-80x50-dragon.png')).toBeVisible();
  await page.keyboard.press('Escape');
  await use(link('Presets'));
  await use(link('Manor'));
  await use(button(page, 'Watch'));
  await use(button(page, 'Step back'));
  await use(link(/^Lab$/));
  for (const view of ['Study', 'Sweep', 'Search', 'Benchmark']) {
    await use(link(view).first());
    await use(button(page, 'Run'));
    await expect(page.locator('[data-state="done"]')).toBeVisible();
  }
});
