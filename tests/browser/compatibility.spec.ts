// Links that the page of commit 8623bdc gave out, and records that it kept.
import { savedLines } from '../golden/rows.js';
import { expectSteps, list, openWithRecords } from './playing.js';
import { button, copied, expect, test } from './support.js';

test('every link opens with no complaint, and is copied as it came', async ({ page }) => {
  const keysOf = (link) => link.split('#')[1].split('&').sort();
  for (const link of savedLines('links.txt')) {
    await page.goto(`./${link}`);
    // A race's own link leaves out the challenger's moves.
    const wanted = keysOf(link).filter((key) => !key.startsWith('run='));
    await expect.poll(async () => keysOf(await copied(page, 'Copy link'))).toEqual(wanted);
    await expect(page.getByRole('alert')).toHaveCount(0);
  }
  await expect(page.getByText('The ghost took 40')).toBeVisible();
});

test('its records are listed, and belong to the same dungeons', async ({ page }) => {
  await openWithRecords(page, '8623bdc/records');
  await expect(page.getByText('Your streak: 1 day')).toBeVisible();
  for (const score of [/“höhle a\/b”.*40, par 38/, /129, par 129/])
    await expect(list(page, 'Best scores').filter({ hasText: score })).toHaveCount(1);
  await list(page, 'Favourites').getByRole('link').click();
  await expectSteps(page, 7);
  await expect(button(page, 'Favourite')).toHaveAttribute('aria-pressed', 'true');
});
