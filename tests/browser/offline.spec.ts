import { readdirSync } from 'node:fs';
import { decode } from 'fast-png';
import { editor, hasRun, write } from './coding.js';
import { expectTurn, play, solved } from './exploring.js';
import { built, serving } from './host.js';
import { best, dungeon, expectSteps, movesFor, result, small, walk } from './playing.js';
import { cached, expectRelease, isKept, lookForUpdate, newerLink, test } from './releases.js';
import { button, expect, maps, openView, saved } from './support.js';

const alert = (page) => page.getByRole('alert');
const code = './#view=code&size=24x16';

test('after one visit, the whole site works with the server stopped', async ({ page, site }) => {
  await page.goto('./');
  await isKept(page);
  const asked = (pattern) => site.requests.findIndex((each) => pattern.test(each));
  expect(asked(/sw\.js/)).toBeGreaterThan(asked(/\.wasm/));
  const files = readdirSync(built, { recursive: true }).filter((name) => name.includes('.'));
  const kept = (await cached(page)).map((url) => url.slice(site.address.length).split('?')[0]);
  expect([...kept, 'sw.js'].sort()).toEqual(files.sort());
  site.stop();

  // This tab, and its worker, were there before the service worker was.
  await openView(page, 'Sheet');
  expect(String((await saved(page, 'Save PDF')).bytes)).toMatch(/^%PDF/);

  await page.goto('./docs/offline');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Offline');
  await page.goto('./?utm_source=chat#view=play&daily=today');
  await expect(dungeon(page)).toBeVisible();
  await expect(page.getByText('Ready to play offline')).toBeVisible();
  await walk(page, movesFor(page.url()).slice(0, 3));
  await expectSteps(page, 3);
  await page.goto(small);
  await expectSteps(page, 0);
  await walk(page, best);
  await expect(result(page)).toBeVisible();

  await page.goto('./#view=expedition&daily=today');
  await expectTurn(page, 0);
  await play(page, solved(new Date().toISOString().slice(0, 10)).moves.slice(0, 12));
  await expectTurn(page, 12);

  await page.goto(newerLink);
  await expect(alert(page)).toContainText('You are offline, and this link may need a newer');
});

test('its manifest has what a browser needs to install it', async ({ page, request }) => {
  await page.goto('./learn.html');
  const browser = await page.context().newCDPSession(page);
  const { errors, manifest } = await browser.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ name: 'Dungeon Lab', startUrl: new URL('.', page.url()).href });
  expect(manifest.icons.map(({ sizes }) => sizes)).toEqual(['192x192', '512x512', '512x512']);
  for (const { url, sizes } of manifest.icons) {
    const { width, height, data } = decode(await (await request.get(url)).body());
    expect(`${width}x${height}`).toBe(sizes);
    // The orange of the corridor.
    expect(Buffer.from(data).includes(Buffer.from([0xf2, 0x6b, 0x1d]))).toBe(true);
  }
});

test('an embed does not have the site downloaded', async ({ page, site }) => {
  await page.clock.install();
  await page.goto('./embed.html#size=24x16');
  await expect(maps(page)).toBeVisible();
  await page.clock.fastForward(60_000);
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  expect(site.requests.join()).not.toMatch(/sw\.js|manifest/);
});

// In these two a policy refuses something, which the usual `page` would count as a fault.
test('a reader’s code runs offline, in a frame that is as closed', async ({ context, site }) => {
  const page = await context.newPage();
  site.answer = serving(built, { isStrict: false });
  await page.goto(small);
  await isKept(page);
  site.stop();
  await page.goto(code);
  await hasRun(page);
  await site.start();
  const tryToReach = (address) =>
    fetch(address, { mode: 'no-cors' }).then(
      () => `${origin} reached it`,
      () => `${origin} was refused`,
    );
  expect(await page.frames().at(-1).evaluate(tryToReach, site.address)).toBe('null was refused');
  expect(await page.evaluate(tryToReach, site.address)).toMatch(/^http.* reached it/);
});

test('under a strict policy, the page says that code cannot run offline', async ({
  context,
  site,
}) => {
  const page = await context.newPage();
  await page.goto(small);
  await isKept(page);
  site.stop();
  await page.goto(code);
  await expect(alert(page)).toContainText('You are offline, and on this site the sandbox');
  await site.start();
  await button(page, 'Run again').click();
  await hasRun(page);
});

test('a release leaves an open tab its run, draft and parts', async ({ page, context, site }) => {
  await page.goto(code);
  await write(page, '// half a thought');
  await page.goto(small);
  await walk(page, best.slice(0, 3));
  await isKept(page);
  await page.evaluate(() => Object.assign(window, { isSamePage: true }));

  site.answer = site.nextRelease();
  const other = await context.newPage();
  await other.goto('./#view=code');
  await expectRelease(other, 'next');
  await expect(editor(other)).toHaveText('// half a thought');
  expect(await lookForUpdate(other)).toBe('activated');
  await other.reload();
  await other.close();

  await walk(page, best.slice(3, 5));
  await expectSteps(page, 5);
  await openView(page, 'Learn');
  await expect(page.locator('.learn h1')).toBeVisible();
  expect(await page.evaluate(() => window.isSamePage)).toBe(true);

  // Once no tab can need the first release, it is deleted, and the next works offline.
  const scripts = async () =>
    (await cached(page)).filter((url) => /assets\/(?!next).*js$/.test(url));
  expect((await scripts()).join()).toContain('assets/learn-view');
  await page.goto('about:blank');
  await page.goto(small);
  await expect.poll(scripts).toEqual([]);
  site.stop();
  await page.reload();
  await expectRelease(page, 'next');
  await expectSteps(page, 5);
});

test('a page that meets a newer link updates, unless that would lose something', async ({
  page,
  context,
  site,
}) => {
  await page.goto(small);
  await isKept(page);
  const full = await context.newPage();
  await full.addInitScript(() => {
    Storage.prototype.setItem = new Proxy(Storage.prototype.setItem, {
      apply(setItem, storage, given) {
        if (storage === localStorage) throw new Error('Full');
        setItem.apply(storage, given);
      },
    });
  });
  await full.goto(small);
  await walk(full, best.slice(0, 2));

  await page.goto(newerLink);
  await expect(alert(page)).toContainText('Part of this link was left out');
  await page.goBack();

  site.answer = site.nextRelease();
  await page.goto(newerLink);
  await expectRelease(page, 'next');
  await expect(maps(page)).toBeVisible();
  await expect(page).toHaveURL(/style=cyanotype/);
  await expect(alert(page)).toHaveCount(0);

  await full.goto(newerLink);
  await expect(alert(full)).toContainText('Updating would lose');
  await expectRelease(full, 'first');
  await button(full, 'Update').click();
  await expectRelease(full, 'next');
});

test('a run that cannot be replayed is taken for a newer link too', async ({ page, site }) => {
  await page.goto(small);
  await isKept(page);
  site.answer = site.nextRelease();
  await page.goto('./#view=expedition&expedition=1&run=v2.abc');
  await expectRelease(page, 'next');
  await expect(page).toHaveURL(/run=v2.abc/);
  await expect(alert(page)).toContainText('There is no ghost to race');
});

test('another site on the same port is shown, and ours clears out', async ({ page, site }) => {
  await page.goto(small);
  await isKept(page);
  site.answer = (_, response) =>
    response.writeHead(200, { 'Content-Type': 'text/html' }).end('<h1>Recipes</h1>');
  await page.goto('./');
  await expect(page.getByRole('heading')).toHaveText('Recipes');
  await expect.poll(() => cached(page)).toEqual([]);
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
});

test.describe('on a host that is not this machine’s own name', () => {
  test.use({ hostname: 'dungeons.localhost' });

  test('the copy outlasts a half-done release, a lost cache, errors and silence', async ({
    page,
    site,
  }) => {
    await page.goto(small);
    await isKept(page);
    const whole = (await cached(page)).length;
    await page.evaluate(async () => caches.delete((await caches.keys())[0]));
    await page.reload();
    await expect.poll(async () => (await cached(page)).length).toBe(whole);

    const [first, next] = [site.answer, site.nextRelease()];
    site.answer = (request, response) =>
      (request.url.endsWith('.html') ? first : next)(request, response);
    expect(await lookForUpdate(page)).toBe('redundant');

    site.answer = (_, response) => response.writeHead(503).end();
    await page.reload();
    await expect(dungeon(page)).toBeVisible();
    site.answer = () => {};
    await page.reload({ waitUntil: 'commit' });
    await expect(dungeon(page)).toBeVisible();
    await expectRelease(page, 'first');
  });
});
