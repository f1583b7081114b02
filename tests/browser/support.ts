import { test as base, expect } from '@playwright/test';

export { expect };

/** Any test fails if the page throws or contacts another host. */
export const test = base.extend({
  async page({ page, baseURL }, use) {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.context().on('request', (request) => {
      if (!request.url().startsWith(baseURL)) faults.push(request.url());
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

export async function copied(page, name) {
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await page.locator('.copy-button', { hasText: name }).click();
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
