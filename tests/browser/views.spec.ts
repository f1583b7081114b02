// What goes with the user from one view to another, and what must not.
import { goldenRows } from '../golden/rows.js';
import {
  button,
  copied,
  expect,
  field,
  holds,
  link,
  maps,
  openView,
  pickAlgorithm,
  pixels,
  run,
  select,
  settled,
  test,
  unfold,
} from './support.js';

const scrolled = (page) => page.evaluate(() => Math.round(scrollY));

test('a panel opened in Map takes its changes back, and pins no other', async ({ page }) => {
  await page.goto('./#panels=cave,cave:repair=cull,hybrid&seed=4');
  await settled(page);
  const [first, , third] = await pixels(page);
  await maps(page).nth(1).click();
  await field(page, 'Starting wall %').fill('50');
  await expect(page).toHaveURL(/cave.wallPercent=50/);
  await page.reload();
  await openView(page, 'Compare');
  await expect(page.locator('.map-hint')).toHaveText(['Starting wall % 50, Repair: Cull']);
  await expect.poll(() => pixels(page)).toEqual([first, expect.anything(), third]);

  await select(page, 'Repair').selectOption('none');
  await expect(maps(page).first()).toHaveAccessibleName(/not connected/);
  await openView(page, 'Map');
  await expect(field(page, 'Starting wall %')).toHaveValue('50');
  await expect(select(page, 'Repair')).toHaveValue('cull');
});

test('the bar’s Repair works even when every panel had its own', async ({ page }) => {
  await page.goto('./#panels=cave:repair=cull&seed=4');
  await select(page, 'Repair').selectOption('none');
  await expect(maps(page)).toHaveAccessibleName(/not connected/);
});

test('a preset keeps the size, and its settings stay in Map', async ({ page }) => {
  await page.goto('./#size=60x40');
  await settled(page);
  const before = await pixels(page);
  await openView(page, 'Presets');
  await page.getByRole('link', { name: /Pillared cavern/ }).click();
  await expect(maps(page)).toHaveAccessibleName(/60 by 40/);
  await openView(page, 'Compare');
  await expect.poll(() => pixels(page)).toEqual(before);

  await field(page, 'Seed').fill('9');
  await openView(page, 'Map');
  await expect(field(page, 'Starting wall %')).toHaveValue('44');
  await expect(field(page, 'Seed')).toHaveValue('9');
  await openView(page, 'Study');
  expect(await copied(page, 'Copy link')).toMatch(/#v=1&view=study$/);
});

test('settings made by hand go to Compare, where the panels name them', async ({ page }) => {
  await page.goto('./#algorithm=cave&prune=4');
  await field(page, 'Starting wall %').fill('50');
  await openView(page, 'Compare');
  await expect(page.locator('.map-hint')).toHaveText([
    'Prune 4',
    'Prune 4',
    'Starting wall % 50, Prune 4',
    'Prune 4',
  ]);
});

test('the Play tab plays Map’s dungeon, whatever was played before', async ({ page }) => {
  await page.goto('./#view=play&daily=2026-12-25&floor=3');
  await openView(page, 'Map');
  for (const game of ['Expedition', 'Walk']) {
    await openView(page, game);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Cellular cave “dragon”');
  }
});

test('Copy link leaves out another player’s ghost', async ({ page }) => {
  await page.goto(`./${goldenRows('challenges')[0].link}`);
  await expect(page.locator('.ghost-news')).toBeVisible();
  expect(await copied(page, 'Copy link')).not.toContain('run=');
});

test('a visit to Learn ends no job and loses no result', async ({ page }) => {
  await page.goto('./#view=study&study.algorithms=walk&study.sizes=40x25&study.seeds=20');
  await run(page);
  await openView(page, 'Learn');
  await link(page, 'The drunkard’s walk').click();
  await expect(page.getByRole('heading', { name: 'The drunkard’s walk' })).toBeInViewport();
  await openView(page, 'Study');
  await expect(page.getByRole('row', { name: /^Connected/ })).toContainText('100%');
});

for (const address of ['./learn.html', './#view=learn']) {
  test(`Back returns to the same place and figure in ${address}`, async ({ page }) => {
    await page.goto(address);
    const figure = page.locator('[data-live="Faults"]');
    await field(figure, 'Seed').fill('mine');
    await button(figure, 'Dead ends').click();
    const open = figure.getByRole('link');
    await open.scrollIntoViewIfNeeded();
    const top = await holds(page, () => scrolled(page));
    await open.click();
    await expect(page.getByRole('img', { name: /seed mine/ })).toBeVisible();
    await expect(select(page, 'Overlay')).toHaveValue('deadEnds');
    await page.goBack();
    await expect(figure).toContainText('only one way out');
    await expect(field(figure, 'Seed')).toHaveValue('mine');
    await expect(open).toBeInViewport();
    expect(top).toBeGreaterThan(2000);

    await button(figure, 'Reset').click();
    await expect(field(figure, 'Seed')).toHaveValue('3');
  });
}

test('Back and reload restore the scroll position', async ({ page }) => {
  await page.goto('./#view=presets');
  const preset = page.getByRole('link', { name: /Inner sanctum/ });
  await preset.scrollIntoViewIfNeeded();
  const top = await scrolled(page);
  await preset.click();
  expect([await scrolled(page), top > 500]).toEqual([0, true]);
  await page.goBack();
  await expect.poll(() => scrolled(page)).toBe(top);
  await page.reload();
  await expect.poll(() => scrolled(page)).toBe(top);
});

test('steps follow from a panel to Study, and from a preset when asked', async ({ page }) => {
  await page.goto('./');
  await maps(page).first().click();
  await pickAlgorithm(page, 'Scattered rooms');
  await button(page, 'Add a step').click();
  await page.getByRole('button', { name: /^Widen/ }).click();
  await openView(page, 'Study');
  await expect(page.getByText(/^Settings: /)).toContainText('Widen');

  await openView(page, 'Presets');
  await page.getByRole('link', { name: /Inkblot/ }).click();
  await unfold(page, 'Take it further');
  await link(page, 'Study this recipe').click();
  await expect(page).toHaveURL(/view=study.*chain=mirror:axis=both.*study.algorithms=cave/);
});

test('leaving a file brings back the map from before it, however it is left', async ({ page }) => {
  await page.goto('./#view=presets');
  await page.getByRole('link', { name: /Inkblot/ }).click();
  const before = page.url();
  for (const steps of [
    [() => link(page, 'Back to generated maps')],
    [
      () => button(page, 'Open this map'),
      () => button(page, 'Play'),
      () => button(page, 'Today’s'),
      () => link(page, 'Make'),
    ],
  ]) {
    await button(page, 'Import').click();
    for (const control of steps) await control().click();
    await expect(page).toHaveURL(before);
  }
});
