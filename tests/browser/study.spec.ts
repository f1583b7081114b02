import { expectRunRefused, expectToStay, origin, savedCsv, type } from './jobs.js';
import {
  button,
  copied,
  expect,
  field,
  holds,
  jobWorkers,
  maps,
  metric,
  run,
  saved,
  select,
  test,
} from './support.js';
import { centreOf, phone, swipe, tap } from './touch.js';

const caves = './#view=study&study.algorithms=cave,walk&study.sizes=80x50';
const row = (page, name) => page.getByRole('row', { name }).getByRole('cell');
const scatter = (page) => page.getByRole('img', { name: /scatter/ });
const scrolled = (page) => page.evaluate(() => scrollY);

test('one click gives the table, the answer and the exports', async ({ page }) => {
  await page.goto(caves);
  await run(page);
  await expect(row(page, /^Connected/)).toHaveText(['17.7%', '100%']);
  await expect(row(page, /^Generate, core only/)).toHaveText([/\d [µm]s/, /\d [µm]s/]);
  await expect(page.locator('.study-advice')).toContainText(/Tunnel.*17\.7% are connected/);

  await row(page, /^Most regions/)
    .getByRole('link')
    .click();
  await expect(metric(page, 'Regions').locator('strong')).toHaveText('10');
  await page.goBack();
  await expect(row(page, /^Connected/)).toHaveText(['17.7%', '100%']);

  // What is saved is the run, whatever the form says by now.
  await type(field(page, 'Seeds'), '7');
  const settings = "Cellular cave, Drunkard's walk at 80x50. Default settings.";
  const link = expect.stringMatching(/^http.*study\.algorithms=cave,walk&study\.sizes=80x50$/);
  expect(await copied(page, 'Copy Markdown')).toMatch(
    /Tunnel: cells dug +\| +6 .*Default settings\. Measured seeds 1 to 1,000\..*Link: http.*80x50\n$/s,
  );
  expect((await savedCsv(page))[0]).toMatchObject({ seeds: '1000', carved: '6', settings, link });
  const [first] = JSON.parse((await saved(page, 'Save JSON')).bytes);
  expect(first).toMatchObject({ connectedShare: 0.177, settings, link });
});

test('the form decides what is measured, and the size on show outlasts Back', async ({ page }) => {
  await page.goto(caves);
  await page.getByLabel("Drunkard's walk").uncheck();
  await page.getByLabel('BSP rooms').check();
  await page.getByLabel('40x25').check();
  await type(field(page, 'Seeds'), '30');
  await run(page);
  await expect(origin(page)).toContainText('BSP rooms, Cellular cave at 40x25, 80x50.');
  await expectToStay(row(page, /^Maps measured/), ['30', '30']);

  const floors = () => row(page, /^Floor/).allTextContents();
  const large = await floors();
  await button(page, '40x25').first().click();
  const small = await holds(page, floors);
  expect(small).not.toEqual(large);
  await row(page, /^Most regions/)
    .getByRole('link')
    .click();
  await expect(maps(page)).toHaveAccessibleName(/40 by 25/);
  await page.goBack();
  await expectToStay(row(page, /^Floor/), small);
});

test('too many seeds are refused, and nothing runs', async ({ page }) => {
  await page.goto(caves);
  await type(field(page, 'Seeds'), '5000000');
  await expectRunRefused(page, field(page, 'Seeds'));
  await expect(page.getByRole('alert')).toHaveText(/Seeds must be .* to 1000000, not 5000000/);
  await expect(page).not.toHaveURL(/study\.seeds/);
});

test('a million seeds fill in live, and a stopped run says how many it had', async ({ page }) => {
  await page.goto(`${caves}&study.seeds=1000000`);
  await button(page, 'Run').click();
  await expect(row(page, /^Connected/).first()).toHaveText(/^1\d\.\d%$/);
  await expect(page.locator('.histogram svg')).toHaveCount(2);
  await button(page, 'Stop').click();
  await expect(page.getByText('Stopped early')).toBeVisible();
  await expect.poll(() => jobWorkers(page).length).toBe(0);

  const counts = await holds(page, () => row(page, /^Maps measured/).allTextContents());
  const rows = await savedCsv(page);
  expect(rows.map(({ seeds }) => Number(seeds).toLocaleString('en-US'))).toEqual(counts);
  expect(await copied(page, 'Copy Markdown')).toMatch(
    new RegExp(`only the first (.* to )?${counts[0]} of 1,000,000 seeds`),
  );
});

test('Across and Up choose the charts, and a dot opens its map', async ({ page }) => {
  await page.goto(`${caves}&study.seeds=5&cave.passes=2`);
  await run(page);
  await select(page, 'Across').selectOption('Dead ends');
  await select(page, 'Up').selectOption('Floor');
  await expectToStay(scatter(page), /Floor.*Dead ends/s);
  await expect(page.getByRole('img', { name: 'A histogram of Dead ends' })).toHaveCount(2);
  await expect(page.locator('.job-result')).toHaveAttribute('data-stale', 'false');

  await scatter(page).locator('[aria-label="dot"] > *').nth(2).hover({ force: true });
  const tip = scatter(page).locator('[aria-label="tip"]');
  await expect(tip).toContainText('Cellular cave, seed 3');
  const [, deadEnds] = /Dead ends (\d+)/.exec(await tip.textContent());
  await page.mouse.down();
  await page.mouse.up();
  await expect(maps(page)).toHaveAccessibleName(/Cellular cave.*seed 3\./);
  await expect(metric(page, 'Dead ends').locator('strong')).toHaveText(deadEnds);
});

test('a metric that was not measured is added in place, with nothing run again', async ({
  page,
}) => {
  await page.goto(`${caves}&study.seeds=20`);
  await run(page);
  const times = await row(page, /^Generate/).allTextContents();
  await scatter(page).scrollIntoViewIfNeeded();
  const position = await scrolled(page);
  await select(page, 'Up').selectOption('Loops');
  await expect(scatter(page)).toHaveCount(0);
  expect(Math.abs((await holds(page, () => scrolled(page))) - position)).toBeLessThan(20);

  await button(page, 'Measure Loops').click();
  await expect(scatter(page).locator('[aria-label="dot"] > *')).toHaveCount(40);
  await expectToStay(row(page, /^Generate/), times);
  const loops = await row(page, /^Loops/).allTextContents();

  // The run's link measures it from the start, and must agree.
  await select(page, 'Up').selectOption('Floor');
  await page.goto(await copied(page, 'Copy this run’s link'));
  await page.reload();
  await run(page);
  await expect(row(page, /^Loops/)).toHaveText(loops);
});

test('Back to a metric that this run lacks draws no empty chart', async ({ page }) => {
  await page.goto(`${caves}&study.seeds=5&study.x=par`);
  await run(page);
  await select(page, 'Metric').selectOption('Floor');
  await run(page);
  await page.goBack();
  await expect(button(page, 'Measure Par')).toHaveCount(2);
  expect(await holds(page, () => page.locator('.chart').count())).toBe(0);
});

// Of 1,000 cells, floor often lands exactly on the edge between two bars.
test('dragging across bars finds their maps, and none from the next bar', async ({ page }) => {
  await page.goto(
    './#view=study&study.algorithms=cave&study.sizes=40x25&study.x=floorShare&search.limit=1000',
  );
  await run(page);
  const bars = page.locator('.histogram [aria-label="rect"] rect');
  await bars.first().scrollIntoViewIfNeeded();
  const middle = (await bars.count()) >> 1;
  const [from, to] = [await centreOf(bars.nth(middle)), await centreOf(bars.nth(middle + 1))];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
  const find = page.getByRole('button', { name: /^Find/ });
  const [count] = /\d+/.exec(await holds(page, () => find.textContent()));

  // The keys pick the same two bars.
  const picker = page.getByRole('slider', { name: /^Bars of/ });
  await picker.press('Escape');
  await expect(find).toHaveCount(0);
  await picker.press('Home');
  for (let bar = 0; bar <= middle; bar++) await picker.press('ArrowRight');
  await picker.press('Shift+ArrowLeft');
  await expect(picker).toHaveAttribute('aria-valuetext', new RegExp(`^${count} maps where Floor`));
  await picker.press('Enter');
  await expectToStay(origin(page), new RegExp(` ${count} hits in seeds 1 to 1,000\\.$`));
  const bound = async (name) => Number.parseFloat(await field(page, name).inputValue());
  expect((await bound('At most')) - (await bound('At least'))).toBeCloseTo(1, 5);
});

test.describe('on a phone', () => {
  test.use(phone);

  test('a swipe on a histogram scrolls, and a tap picks a bar', async ({ page }) => {
    await page.goto(`${caves}&study.seeds=50&study.x=regions`);
    await run(page);
    const bar = page.locator('.histogram [aria-label="rect"] rect').first();
    const find = page.getByRole('button', { name: /^Find/ });
    await bar.evaluate((element) => element.scrollIntoView({ block: 'center' }));
    const before = await scrolled(page);
    await swipe(page, await centreOf(bar), { y: -150 });
    expect(await holds(page, () => scrolled(page))).toBeGreaterThan(before + 100);
    await expect(page).toHaveURL(/view=study/);
    await expect(find).toHaveCount(0);

    await tap(page, await centreOf(bar));
    await find.tap();
    await expectToStay(origin(page), /where Regions is 1\./);
  });
});

test('a map says where it falls among other seeds', async ({ page }) => {
  await page.goto('./#algorithm=cave&size=200x120&seed=151&repair=none');
  await expect(metric(page, 'Regions')).toContainText('More than 99% of maps');
});
