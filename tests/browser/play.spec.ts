import { directions } from '../../web/lib/play/moves.js';
import {
  arrows,
  best,
  dungeon,
  expectSteps,
  hall,
  lasting,
  levelOf,
  list,
  movesFor,
  pointAt,
  result,
  small,
  walk,
} from './playing.js';
import {
  button,
  copied,
  expect,
  expectAccessible,
  field,
  openView,
  pickAlgorithm,
  test,
} from './support.js';

const title = (page) => page.getByRole('heading', { level: 1 });
const scrollOf = (page) => page.evaluate(() => scrollY);

test('a game is won with the keys, and a friend races its ghost', async ({ page, browser }) => {
  await page.goto(small);
  const start = await dungeon(page).getAttribute('aria-label');
  await walk(page, [best[0], best[0] ^ 1], [...'adws']);
  await walk(page, best);
  await expect(page.locator('.score')).toHaveText(`${best.length + 2} steps, 2 over par`);
  await expect(page.getByRole('list', { name: 'Routes' })).toContainText(`Par, ${best.length}`);
  await expect(button(page, 'Try again')).toHaveCSS('opacity', '1');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Open this dungeon in Map' }).click();
  await expect(page).toHaveURL(/#v=1&algorithm=bsp&size=24x16&seed=race/);
  await page.goBack();
  const [link] = /http\S+/.exec(await copied(page, 'Copy challenge'));

  const friend = await browser.newPage();
  await friend.goto(link);
  await expect(dungeon(friend)).toHaveAccessibleName(start);
  await expect(friend.getByText(`The ghost took ${best.length + 2}`)).toBeVisible();
  await expect(friend.locator('.map-canvas, [role=alert]')).toHaveCount(0);
  await walk(friend, best.slice(0, 3), [...'hlkj']);
  const ghostPixels = () =>
    dungeon(friend).evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return data.filter((blue, i) => i % 4 === 2 && blue > 200 && blue > data[i - 1] + 60).length;
    });
  await expect.poll(ghostPixels).toBeGreaterThan(100);
  await walk(friend, best.slice(3));
  await expect(friend.getByText('You beat the ghost by 2 steps')).toBeVisible();

  await button(friend, 'Take the stairs to floor 2').click();
  await expect(friend).toHaveURL(/floor=2$/);
  await walk(friend, movesFor(friend.url()));
  await expect(friend.getByText('A perfect run')).toBeVisible();

  await friend.goto(link.slice(0, -22));
  await expect(friend.getByRole('alert')).toHaveText(/still play.*cut off/);
  await walk(friend, best.slice(0, 1));
  await expectSteps(friend, 1);
  await friend.close();
});

test('Share hands the challenge to the device', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.share = async ({ text }) => Object.assign(window, { shared: text });
  });
  await page.goto(small);
  await walk(page, best);
  await button(page, 'Share').click();
  expect(await page.evaluate(() => window.shared)).toBe(await copied(page, 'Copy challenge'));
});

test('an 8-way map takes diagonal steps, and a held key keeps walking', async ({ page }) => {
  const link = './#view=play&algorithm=cave&size=30x20&cave.wallPercent=0&movement=8-way';
  await page.goto(link);
  await walk(page, movesFor(link), [...'hlkjyubn']);
  await button(page, 'Try again').click();
  await expectSteps(page, 0);
  await page.keyboard.down(levelOf(link).entrance.x === 1 ? 'd' : 'a');
  await expectSteps(page, 27);
});

test('a player who passes par is guided', async ({ page }) => {
  await page.goto(small);
  await walk(
    page,
    best.map((_, step) => best[0] ^ (step % 2)),
  );
  await expect(page.getByText('the arrow follows the shortest way')).toBeVisible();
});

test('the seed, the algorithm and the daily each change the game, and the keys still walk', async ({
  page,
}) => {
  async function expectGame(name) {
    await lasting(page, () => expect(title(page)).toHaveText(name));
    await expect(page.locator('.score')).toHaveText(`0 steps, par ${levelOf(page.url()).par}`);
    await walk(page, movesFor(page.url()).slice(0, 1));
    await expectSteps(page, 1);
  }
  await page.goto(small);
  await field(page, 'Seed').fill('7');
  await page.keyboard.press('Enter');
  await expectGame(/“7”/);
  await button(page, 'Next seed').click();
  await expectGame(/“8”/);
  await pickAlgorithm(page, 'Cellular cave');
  await expectGame('Cellular cave “8”');
  await button(page, 'Today’s daily').click();
  await expectGame(/^Daily/);
  await button(page, 'Choose a seed').click();
  await button(page, 'Previous seed').click();
  await expectGame('Cellular cave “7”');
  await button(page, 'Random seed').click();
  await expectGame(/“\d\d+”/);
  await page.goBack();
  await expectSteps(page, 1);
});

test('Restart can be undone, and Space presses no button that was used before', async ({
  page,
}) => {
  await page.goto(small);
  await walk(page, best.slice(0, 5));
  await button(page, 'Restart').click();
  await page.keyboard.press('Space');
  await expectSteps(page, 0);
  await button(page, 'Undo').click();
  await expectSteps(page, 5);
  await expect(button(page, 'Undo')).toBeHidden();

  await button(page, 'Restart').click();
  await walk(page, best.slice(0, 2));
  await page.keyboard.press('Space');
  await button(page, 'Favourite').click();
  await walk(page, best.slice(2, 3));
  await page.keyboard.press('Space');
  await expectSteps(page, 3);
  await expect(button(page, 'Favourite')).toHaveAttribute('aria-pressed', 'true');
  expect(await scrollOf(page)).toBe(0);
});

test('Forget takes one record, even by a double click, and can be undone for a while', async ({
  page,
}) => {
  await page.clock.install();
  await page.goto(small);
  for (const seed of ['a', 'b', 'c']) {
    await field(page, 'Seed').fill(seed);
    await expect(title(page)).toContainText(`“${seed}”`);
    await button(page, 'Favourite').click();
  }
  const favourites = list(page, 'Favourites');
  const forgetFirst = favourites.first().getByRole('button');
  await forgetFirst.dblclick({ delay: 40 });
  await lasting(page, () => expect(favourites).toHaveText([/“b”/, /“a”/]));
  await forgetFirst.press('Enter');
  await expect(favourites).toHaveText([/“a”/]);
  await button(page, 'Undo').click();
  await page.keyboard.press('Control+z');
  await lasting(page, () => expect(favourites).toHaveText([/“c”/, /“b”/, /“a”/]));

  await forgetFirst.click();
  await expect(button(page, 'Undo')).toBeVisible();
  await page.clock.fastForward(11_000);
  await expect(button(page, 'Undo')).toBeHidden({ timeout: 2000 });
  await page.reload();
  await favourites.last().getByRole('link').click();
  await lasting(page, () => expect(title(page)).toContainText('“a”'));
  await expect(favourites).toHaveCount(2);
});

test('a key that is still down at the exit does not scroll the result away', async ({ page }) => {
  // It goes down before the game begins, so that every later press is a repeat.
  await page.keyboard.down('ArrowDown');
  await page.goto(small);
  await walk(page, best);
  await expect(result(page)).toBeVisible();
  for (let press = 0; press < 15; press++) {
    await page.keyboard.down('ArrowDown');
    await page.waitForTimeout(100);
  }
  expect(await scrollOf(page)).toBe(0);
  await page.keyboard.up('ArrowDown');
  await page.keyboard.press('ArrowDown');
  await expect.poll(() => scrollOf(page)).toBeGreaterThan(0);
});

test('with the game out of sight, the arrows scroll and do not walk', async ({ page }) => {
  await page.setViewportSize({ width: 400, height: 600 });
  await page.goto(small);
  await expect(dungeon(page)).toBeVisible();
  await page.getByRole('heading', { name: 'Unfinished' }).scrollIntoViewIfNeeded();
  const before = await scrollOf(page);
  for (const key of [arrows[best[0]], 'ArrowUp', 'ArrowUp']) await page.keyboard.press(key);
  await expectSteps(page, 0);
  expect(await scrollOf(page)).toBeLessThan(before);
});

test('a click on floor walks there, and a click on rock stops at the wall', async ({ page }) => {
  await page.goto(hall);
  const inwards = levelOf(hall).entrance.x === 1 ? 1 : -1;
  const click = ({ x, y }) => page.mouse.click(x, y);
  await click(await pointAt(page, 4 * inwards, 0));
  await expectSteps(page, 4);
  await click(await pointAt(page, -9 * inwards, 0));
  await expectSteps(page, 8);
});

test('a click on rock does not walk round to the floor behind it', async ({ page }) => {
  const rows = ['...........', '##########.', '##########.', '...........'];
  await page.goto('./#view=map&source=file');
  await page.locator('input[type=file]').setInputFiles({
    name: 'hairpin.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from(
      ['#'.repeat(11), ...rows, '#'.repeat(11)].map((row) => `#${row}#`).join('\n'),
    ),
  });
  await button(page, 'Play').click();
  await openView(page, 'Walk');
  const isAtTop = /and \d south/.test(await dungeon(page).getAttribute('aria-label'));
  await walk(page, [...Array(10).fill(1), ...Array(3).fill(isAtTop ? 3 : 2), ...Array(8).fill(0)]);
  const { x, y } = await pointAt(page, 0, isAtTop ? -2 : 2);
  await page.mouse.click(x, y);
  await page.waitForTimeout(300);
  await expectSteps(page, 21);
});

test('a click on the minimap of a tall map walks to that cell', async ({ page }) => {
  const link = './#view=play&algorithm=bsp&size=30x80&seed=1';
  const { entrance } = levelOf(link);
  const moves = movesFor(link).slice(0, 12);
  const halfway = moves
    .slice(0, 6)
    .map((move) => directions[move])
    .reduce((at, { x, y }) => ({ x: at.x + x, y: at.y + y }), entrance);
  await page.goto(link);
  await walk(page, moves.slice(0, 6));
  const view = await dungeon(page).getAttribute('aria-label');
  await walk(page, moves.slice(6));
  const minimap = page.getByRole('img', { name: 'Minimap' });
  const { width, height } = await minimap.boundingBox();
  const position = { x: ((halfway.x + 0.5) * width) / 30, y: ((halfway.y + 0.5) * height) / 80 };
  await minimap.click({ position });
  await expectSteps(page, 18);
  await expect(dungeon(page)).toHaveAccessibleName(view);
  expect(width / height).toBeCloseTo(30 / 80);
});
