import { button, copied, expect, field, maps, metric, run, saved, test } from './support.js';

const caves = './#view=study&study.algorithms=cave,walk&study.sizes=80x50';
const row = (page, name) => page.getByRole('row', { name }).getByRole('cell');

const savedText = async (page, name) => String((await saved(page, name)).bytes);

test('one click gives the table, the answer and the exports', async ({ page }) => {
  await page.goto(caves);
  await run(page);
  await expect(row(page, /^Connected/)).toHaveText(['17.7%', '100%']);
  await expect(row(page, /^Generate/)).toHaveText([/\d [µm]s/, /\d [µm]s/]);
  await expect(page.locator('.advice')).toContainText(/Tunnel.*17\.7% are connected/);
  expect(await copied(page, 'Copy Markdown')).toMatch(/Tunnel: cells dug +\| +6 /);
  expect(await savedText(page, 'Save CSV')).toMatch(/^algorithm,width.*\ncave,80,50,1000,/);
  expect(JSON.parse(await savedText(page, 'Save JSON'))[0].connectedShare).toBe(0.177);
  expect(await copied(page, 'Copy link')).toContain(caves.slice(3));

  await row(page, /^Most regions/)
    .getByRole('link')
    .click();
  await expect(metric(page, 'Regions').locator('strong')).toHaveText('10');
  await page.goBack();
  await expect(row(page, /^Connected/)).toHaveText(['17.7%', '100%']);
});

test('a million seeds fill in live, and can be stopped', async ({ page }) => {
  await page.goto(`${caves}&study.seeds=1000000`);
  await button(page, 'Run').click();
  await expect(row(page, /^Connected/).first()).toHaveText(/^1\d\.\d%$/);
  await expect(page.locator('.histogram svg')).toHaveCount(2);
  await button(page, 'Stop').click();
  await expect(page.getByText('Stopped early')).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(0);
});

test('a dot opens its map', async ({ page }) => {
  await page.goto(`${caves}&study.seeds=5&cave.passes=2&study.x=deadEnds`);
  await run(page);
  const scatter = page.getByRole('img', { name: /scatter/ });
  await scatter.locator('[aria-label="dot"] > *').nth(2).hover({ force: true });
  const tip = scatter.locator('[aria-label="tip"]');
  await expect(tip).toContainText('Cellular cave, seed 3');
  const [, deadEnds] = /Dead ends (\d+)/.exec(await tip.textContent());
  await page.mouse.down();
  await page.mouse.up();
  await expect(maps(page)).toHaveAccessibleName(/Cellular cave.*seed 3\./);
  await expect(metric(page, 'Dead ends').locator('strong')).toHaveText(deadEnds);
});

test('selecting some bars searches for their maps', async ({ page }) => {
  await page.goto(`${caves}&study.x=regions`);
  await run(page);
  const bars = page.locator('.histogram .overlay').first();
  await bars.scrollIntoViewIfNeeded();
  const { x, y, width } = await bars.boundingBox();
  await page.mouse.move(x + 0.75 * width, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + 0.97 * width, y + 20, { steps: 3 });
  await page.mouse.up();
  await expect(page).toHaveURL(/view=search.*search\.where=regions=8\.\.10/);
  await expect(page.getByText(/\d hits in seeds 1 to 1,000/)).toBeVisible();
});

test('a search finds the five connected caves, and a hit opens as it was found', async ({
  page,
}) => {
  await page.goto('./#view=search&size=200x120');
  await field(page, 'Last seed').fill('1,000');
  await run(page);
  const seeds = page.locator('.gallery strong');
  await expect(seeds).toHaveText([404, 425, 575, 845, 900].map((seed) => `Seed ${seed}`));
  await expect(page.locator('.thumbnail canvas[width]')).toHaveCount(5);

  await button(page, 'Add a condition').click();
  await field(page, 'At least').last().fill('68');
  await run(page);
  await expect(seeds).toHaveText(['Seed 404', 'Seed 845']);

  await page.getByLabel('Usual sizes').selectOption('80x50');
  await page.getByRole('link', { name: /Seed 404 Regions 1, Floor 68\.2%/ }).click();
  await expect(maps(page)).toHaveAccessibleName(/200 by 120, seed 404\. 68\.2% floor\. Connected/);
});

test('a sweep steps a setting or the size, leaving out what does not fit', async ({ page }) => {
  await page.goto('./#view=sweep&sweep.range=44..46&sweep.seeds=1000');
  await run(page);
  expect(await savedText(page, 'Save CSV')).toContain('\ncave,45,0.177,');

  await page.goto('./#view=sweep&sweep.x=size&sweep.range=80..81&sweep.algorithms=bsp,cave');
  await run(page);
  await expect(page.locator('.chart [aria-label="dot"] > *')).toHaveCount(4);

  await page.goto('./#view=sweep&sweep.x=bsp.minRoom&sweep.range=7..10&sweep.y=floorShare');
  await run(page);
  await expect(page.getByText('Left out 9, 10.')).toBeVisible();
});

test('a map says where it falls among other seeds', async ({ page }) => {
  await page.goto('./#algorithm=cave&size=200x120&seed=151&repair=none');
  await expect(metric(page, 'Regions')).toContainText('More than 99% of seeds');
});
