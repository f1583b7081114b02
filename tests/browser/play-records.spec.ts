import {
  best,
  dungeon,
  expectSteps,
  lasting,
  list,
  movesFor,
  openWithRecords,
  result,
  small,
  walk,
} from './playing.js';
import { button, copied, expect, test } from './support.js';

const link = (page, name) => page.getByRole('link', { name });

test('a win, its challenge and the best before it survive a reload', async ({ page }) => {
  await page.goto(small);
  await walk(page, best);
  const challenge = await copied(page, 'Copy challenge');
  await page.reload();
  await expect(page.getByText('A perfect run')).toBeVisible();
  expect(await copied(page, 'Copy challenge')).toBe(challenge);

  await button(page, 'Try again').click();
  await button(page, 'Undo').click();
  await lasting(page, () => expect(result(page)).toBeVisible());
  await button(page, 'Try again').click();
  await page.reload();
  await walk(page, [best[0], best[0] ^ 1, ...best]);
  await page.reload();
  await expect(page.getByText(`Your best here is ${best.length}`)).toBeVisible();
  expect(await copied(page, 'Copy your best')).toBe(challenge);

  await link(page, /^Race/).click();
  await expect(page.getByText(`The ghost took ${best.length}`)).toBeVisible();
  await expectSteps(page, 0);
});

test('a floor is kept from the moment that it is reached', async ({ page }) => {
  await page.goto(small);
  await walk(page, best);
  await button(page, 'Take the stairs to floor 2').click();
  await expect(dungeon(page)).toBeVisible();
  await page.goto('about:blank');
  await page.goto('./#view=play');
  await expect(list(page, 'Unfinished')).toHaveText([/“race”, floor 2 24×16.*0 steps/]);
  await list(page, 'Unfinished').getByRole('link').click();
  await lasting(page, () => expect(page).toHaveURL(/seed=race&floor=2/));
});

test('stored records of version 1 are listed and resumed', async ({ page }) => {
  await openWithRecords(page, 'stored');
  await expect(page.getByText('Your streak: 2 days')).toBeVisible();
  await expect(list(page, 'Best scores')).toHaveText([
    /“kept”.*3, par 3/,
    /“dragon”.*400, par 326/,
  ]);
  await list(page, 'Favourites').getByRole('link').click();
  await expectSteps(page, 3);
});

test('two tabs play one game, and neither undoes the other', async ({ page, context }) => {
  await page.goto(small);
  await walk(page, best.slice(0, 5));
  await button(page, 'Favourite').click();
  await page.reload();
  await expectSteps(page, 5);

  const other = await context.newPage();
  await other.goto(small.replace('race', 'RACE'));
  await expect(button(other, 'Favourite')).toHaveAttribute('aria-pressed', 'true');
  await walk(other, best.slice(5, 9));
  await expectSteps(page, 9);

  await button(page, 'Restart').click();
  await button(page, 'Favourite').click();
  await expectSteps(other, 0);
  await expect(list(other, 'Favourites')).toHaveCount(0);
  await walk(other, best.slice(0, 1));
  await expectSteps(page, 1);

  await walk(page, best.slice(1));
  await lasting(other, () => expect(result(other)).toBeVisible());
  await expect(list(other, 'Best scores')).toContainText(`${best.length}, par ${best.length}`);
  await button(other, 'Try again').click();
  await expectSteps(page, 0);
});

for (const [fault, spoil] of Object.entries({
  blocked: () =>
    Object.defineProperty(window, 'localStorage', { get: () => JSON.parse('blocked') }),
  full: () => Object.assign(Storage.prototype, { setItem: () => JSON.parse('full') }),
})) {
  test(`the game plays when storage is ${fault}, and says so in sight`, async ({ page }) => {
    await page.addInitScript(spoil);
    await page.goto(small);
    await walk(page, best.slice(0, 1));
    const warning = page.getByText('storage is blocked or full');
    await expect(warning).toBeInViewport({ ratio: 1 });
    await expect(dungeon(page)).toBeInViewport({ ratio: 0.99 });
    await walk(page, best.slice(1));
    await expect(page.getByText('A perfect run')).toBeVisible();
    await page.getByRole('heading', { name: 'Unfinished' }).scrollIntoViewIfNeeded();
    await expect(warning).toBeInViewport({ ratio: 1 });
  });
}

test('the game plays when its records are damaged', async ({ page }) => {
  await page.addInitScript(() => {
    const id = '#v=1&view=play&algorithm=bsp&size=24x16&seed=race';
    localStorage[`dungeon-lab/1/run/${id}`] = '{"at":1,"moves":"9-zz"}';
    localStorage[`dungeon-lab/1/best/${id}`] = '{"at":1,"ste';
    localStorage['dungeon-lab/1/favourite/#size=%'] = '{"at":1}';
  });
  await page.goto(small);
  await walk(page, best);
  await expect(page.getByText('A perfect run')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(list(page, 'Favourites')).toHaveCount(0);
});

test.describe('the daily dungeon', () => {
  const daily = './#view=play&daily=2026-12-26';
  const moves = movesFor(daily);
  const expectStreak = (page, days) =>
    lasting(page, () => expect(page.getByText(`Your streak: ${days} day`)).toBeVisible());

  async function openBeforeMidnight(page) {
    await page.clock.install({ time: '2026-12-26T23:55:00Z' });
    await page.goto(daily);
    await expect(dungeon(page)).toBeVisible();
    await expect(link(page, 'Today')).toHaveAttribute('href', /2026-12-26/);
  }

  test('is the same in Los Angeles and Tokyo', async ({ browser, baseURL }) => {
    for (const timezoneId of ['America/Los_Angeles', 'Asia/Tokyo']) {
      const page = await browser.newPage({ timezoneId });
      await page.clock.setFixedTime('2026-12-26T23:30:00Z');
      await page.goto(`${baseURL}#view=play`);
      await button(page, 'Today’s daily').click();
      await expect(page).toHaveURL(/daily=2026-12-26/);
      await expect(page.locator('.score')).toContainText('par 98');
      await page.close();
    }
  });

  for (const isReloaded of [false, true]) {
    test(`counts if begun before midnight, ${isReloaded ? 'with' : 'without'} a reload`, async ({
      page,
    }) => {
      await openBeforeMidnight(page);
      await walk(page, moves.slice(0, 1));
      await page.clock.fastForward('06:00');
      await expect(link(page, 'Today')).toHaveAttribute('href', /2026-12-27/);
      await walk(page, moves.slice(1, 2));
      if (isReloaded) await page.reload();
      await walk(page, moves.slice(2));
      await expect(page.getByText('This day counts for your streak')).toBeVisible();
      await expectStreak(page, 1);

      await button(page, 'Today’s daily').click();
      await lasting(page, () => expect(page).toHaveURL(/daily=2026-12-27/));
      await page.clock.fastForward('24:00:00');
      await expectStreak(page, 0);
    });
  }

  test('does not count if it was only opened on its day, in a tab that then slept', async ({
    page,
  }) => {
    await openBeforeMidnight(page);
    // No timer runs, as when a phone is asleep.
    await page.clock.setSystemTime('2026-12-28T09:00:00Z');
    await page.evaluate(() =>
      document.dispatchEvent(new Event('visibilitychange', { bubbles: true })),
    );
    await expect(link(page, 'Today')).toHaveAttribute('href', /2026-12-28/);
    await walk(page, moves);
    await expect(page.getByText('does not count for your streak')).toBeVisible();
    await expect(list(page, 'Daily dungeon').nth(2)).toContainText('98 steps, not on the day');
    await link(page, 'Today').click();
    await lasting(page, () => expect(page).toHaveURL(/daily=2026-12-28/));
  });
});
