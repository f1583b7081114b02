import { goldenRows } from '../golden/rows.js';
import { button, copied, expect, field, maps, pickAlgorithm, pixels, test } from './support.js';

/** Runs in the page. */
async function fingerprintsOf(links) {
  let shared = '';
  navigator.clipboard.writeText = async (text) => {
    shared = text;
  };
  const fingerprints = [];
  for (const link of links) {
    const opened = new Promise((next) => addEventListener('hashchange', next, { once: true }));
    location.replace(link);
    await opened;
    // A link gets its fingerprint only once its maps are on show.
    for (shared = ''; !shared.includes('check='); ) {
      await new Promise((later) => setTimeout(later, 15));
      document.querySelector('.masthead .copy-button')?.click();
    }
    fingerprints.push(shared.split('check=')[1]);
  }
  return fingerprints;
}

test('every golden link gives its fingerprint', async ({ page }) => {
  test.slow();
  // Drawing takes most of the time.
  await page.setViewportSize({ width: 360, height: 400 });
  await page.goto('./');
  await expect(maps(page)).toHaveCount(4);
  const rows = goldenRows('maps');
  const found = await page.evaluate(
    fingerprintsOf,
    rows.map(({ link }) => link),
  );
  expect(found).toEqual(rows.map(({ fingerprint }) => fingerprint));
});

test('a friend with a slow computer sees the same maps', async ({ page, browser, baseURL }) => {
  await page.goto('./#cave.wallPercent=48');
  await field(page, 'Seed').fill('Höhle & co');
  await expect(page.getByRole('img', { name: /seed Höhle & co\./ })).toHaveCount(4);
  const link = await copied(page, 'Copy link');
  expect(link).toMatch(new RegExp(`^${baseURL}#v=1.*&check=[0-9a-f]{8}$`));

  const friend = await browser.newPage();
  const devTools = await friend.context().newCDPSession(friend);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: 6 });
  await friend.goto(link);
  await expect.poll(() => pixels(friend)).toEqual(await pixels(page));
  await expect(friend.getByRole('alert')).toHaveCount(0);

  await friend.goto(link.replace('=48', '=49'));
  await expect(friend.getByRole('alert')).toHaveText(/not the map that the link was copied from/);
  await button(friend, 'Dismiss').click();
  await expect(friend.getByRole('alert')).toHaveCount(0);
  await friend.close();
});

test('an unknown version, algorithm or key is a visible message', async ({ page }) => {
  await page.goto('./#v=9&algorithm=castle&colour=red');
  await expect(page.getByRole('alert').getByRole('listitem')).toHaveText([
    /version 1/,
    /"castle"/,
    /"colour"/,
  ]);
});

test('Back and Forward restore the whole recipe', async ({ page }) => {
  await page.goto('./#algorithm=cave&seed=7');
  await field(page, 'Starting wall %').fill('50');
  await pickAlgorithm(page, 'Drunkard');
  await page.getByLabel('Repair', { exact: true }).selectOption('cull');
  await page.goBack();
  await page.goBack();
  await expect(field(page, 'Starting wall %')).toHaveValue('50');
  await expect(page.getByLabel('Repair', { exact: true })).toHaveValue('tunnel');
  await page.goBack();
  await expect(field(page, 'Starting wall %')).toHaveValue('45');
  await page.goForward();
  await expect(field(page, 'Starting wall %')).toHaveValue('50');
});

test('a long drag is one entry in the history, and few writes', async ({ page }) => {
  await page.goto('./#algorithm=cave');
  const entries = await page.evaluate(() => {
    window.writes = 0;
    navigation.addEventListener('currententrychange', () => window.writes++);
    return history.length;
  });
  const slider = page.getByRole('slider', { name: 'Starting wall %' });
  const { x, y, width } = await slider.boundingBox();
  await slider.hover();
  const start = Date.now();
  await page.mouse.down();
  for (const end of [x, x + width, x]) await page.mouse.move(end, y + 8, { steps: 50 });
  await page.mouse.up();

  await expect(page).toHaveURL(/wallPercent=0$/);
  expect(await page.evaluate(() => history.length)).toBe(entries + 1);
  const writes = await page.evaluate(() => window.writes);
  expect(writes).toBeLessThan(3 + (Date.now() - start) / 500);
});

test('a seed stays text', async ({ page }) => {
  await page.goto('./#algorithm=bsp');
  for (const seed of ['<img src=x onerror=alert(1)>', '=1+1', 'a&b#c', '../x']) {
    await field(page, 'Seed').fill(seed);
    await expect(page.getByRole('img', { name: `seed ${seed}.` })).toBeVisible();
    await page.goto(await copied(page, 'Copy link'));
    await page.reload();
    await expect(field(page, 'Seed')).toHaveValue(seed);
    await expect(page.locator('main img')).toHaveCount(0);
  }
});

test('a refused clipboard leaves the link to copy by hand', async ({ page }) => {
  await page.goto('./#seed=9');
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error('refused'));
  });
  await button(page, 'Copy link').click();
  await expect(page.getByRole('dialog').getByRole('textbox')).toHaveValue(/seed=9/);
});
