import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { test as base, expect } from '@playwright/test';
import axe from 'axe-core';

export { expect };

/** Any test fails if the page throws, breaks its security policy or contacts another host. */
export const test = base.extend({
  async page({ page, baseURL }, use) {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on(
      'console',
      (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
    );
    page.context().on('request', (request) => {
      if (![baseURL, 'blob:'].some((start) => request.url().startsWith(start)))
        faults.push(request.url());
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const field = (page, name) => page.getByRole('textbox', { name, exact: true });
export const maps = (page) => page.getByRole('img', { name: /floor\./ });
export const metric = (page, label) =>
  page.locator('.metric').filter({ has: page.getByText(label, { exact: true }) });

export async function copied(page, name, within = page) {
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await within.locator('.copy-button', { hasText: name }).click();
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(read).not.toBe('');
  return read();
}

export const pixels = (page) =>
  page.locator('.map-canvas').evaluateAll((canvases) => canvases.map((each) => each.toDataURL()));

export async function run(page) {
  await button(page, 'Run').click();
  await expect(page.locator('[data-state="done"]')).toBeVisible({ timeout: 60_000 });
}

export async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

export async function exported(page, format) {
  await button(page, 'Export').click();
  await page.getByLabel('Format').selectOption(format);
  const file = await saved(page, 'Save');
  await button(page, 'Close').click();
  return file;
}

/** Serves some files from another origin, and opens the first in a fresh profile. */
export async function onAnotherSite(browser, files, use) {
  const server = createServer(({ url }, response) => response.end(files[url.slice(1)]));
  await new Promise((ready) => server.listen(0, '127.0.0.1', ready));
  const page = await browser.newPage();
  try {
    await page.goto(`http://127.0.0.1:${server.address().port}/${Object.keys(files)[0]}`);
    await use(page);
  } finally {
    await page.close();
    server.close();
  }
}

export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const violations = await page.evaluate(
    async () => (await window.axe.run({ resultTypes: ['violations'] })).violations,
  );
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

/** Through the pictures of the first picker that has this label. */
export async function pickAlgorithm(page, name, label = 'Algorithm') {
  await page
    .getByRole('button', { name: `${label}: ` })
    .first()
    .click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: new RegExp(`^${name}`) })
    .click();
}

/** All but the one that makes the page's own maps and pictures. */
export const isJobWorker = (worker) => !worker.url().includes('maps.worker');
export const jobWorkers = (page) => page.workers().filter(isJobWorker);

export const link = (page, name) => page.getByRole('link', { name, exact: true });
export const select = (page, name) => page.getByRole('combobox', { name, exact: true });

/** For an effect that must last: what `read` gives now, it still gives a moment later. */
export async function holds(page, read) {
  const now = await read();
  await page.waitForTimeout(600);
  expect(await read()).toEqual(now);
  return now;
}

/** Waits until every map on the page is that of the form. */
export async function settled(page) {
  await expect(page.locator('.map-canvas[width]').first()).toBeVisible();
  await expect(page.locator('[data-stale="true"]')).toHaveCount(0);
}

const places = {
  Make: ['Map', 'Presets', 'Sheet', 'Code'],
  Play: ['Expedition', 'Walk'],
  Learn: ['Learn'],
};

/** Through the masthead: its place, unless that is open, and then the view. */
export async function openView(page, name) {
  const place = Object.keys(places).find((each) => places[each].includes(name)) ?? 'Lab';
  const tab = link(page.getByLabel('Places'), place);
  if ((await tab.getAttribute('aria-current')) !== 'page') await tab.click();
  if (place !== name) await link(page.getByLabel('Views'), name).click();
}

export const unfold = (page, name) => page.locator('summary').getByText(name).click();
