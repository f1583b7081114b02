import { writeRun } from '../../web/lib/expedition/moves.js';
import { isNews } from '../../web/lib/expedition/state.js';
import { isWatched } from '../../web/lib/expedition/trip.js';
import { Tile } from '../../web/lib/expedition/types.js';
import { directions } from '../../web/lib/play/moves.js';
import { expectTurn, floorView, play, solved, stateOf, wholeFloors } from './exploring.js';
import { lasting, list } from './playing.js';
import { button, copied, expect, expectAccessible, link, openView, test } from './support.js';
import { centreOf, phone, tap } from './touch.js';

const wait = 4;
const [short] = Array.from({ length: 30 }, (_, seed) => solved(seed)).sort(
  (a, b) => a.moves.length - b.moves.length,
);
const end = short.after(Infinity);
const score = (page) => page.locator('.score');

// Frames are slow to draw without a graphics card. The test of sound has the animations.
test.use({ viewport: { width: 800, height: 600 }, contextOptions: { reducedMotion: 'reduce' } });

test('a whole expedition by keys resumes after a reload, and its link replays in a clean profile', async ({
  page,
  browser,
}) => {
  const half = short.moves.length >> 1;
  await page.goto(short.link);
  await expect(page.getByRole('status').filter({ hasText: 'Get down three floors' })).toBeVisible();
  await play(page, short.moves.slice(0, half));
  await expectTurn(page, half);
  await page.reload();
  await expectTurn(page, half);
  await expect(page.locator('.torch-gauge')).toHaveText(`${short.after(half).torch} oil`);
  await play(page, short.moves.slice(half));
  await expect(score(page)).toHaveText(`${end.score} points`);
  await expect(wholeFloors(page)).toHaveCount(3);

  const lines = (await copied(page, 'Copy challenge')).split('\n');
  expect(lines.map((line) => line.split(/[:,]/)[0])).toEqual([
    'Dungeon Lab',
    'Floor 1',
    'Floor 2',
    'Floor 3',
    `Out with ${end.score} points`,
    'Race my ghost',
  ]);
  const address = lines[5].split(' ').at(-1);
  expect(address.length).toBeLessThan(1500);
  await expect(button(page, 'New expedition').first()).toHaveCSS('opacity', '1');
  await expectAccessible(page);

  const friend = await browser.newPage({ reducedMotion: 'reduce' });
  await friend.goto(address);
  await expectTurn(friend, 0);
  await expect(friend.locator('.ghost-news')).toHaveText(`Ghost: ${end.score} points, floor 1`);
  // The ghost walks on, and uncovers nothing.
  const chart = () =>
    friend.getByRole('img', { name: 'Minimap' }).evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return data.filter((alpha, i) => i % 4 === 3 && alpha).length;
    });
  const charted = await chart();
  await play(friend, Array(end.route.findIndex(({ floor }) => floor === 1)).fill(wait));
  await expect(friend.locator('.ghost-news')).toContainText('floor 2');
  expect(await chart()).toBe(charted);
  await friend.close();
});

test.describe('on a phone', () => {
  test.use(phone);

  async function tapCell(page, { x, y }) {
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const middle = await centreOf(floorView(page));
    await tap(page, { x: middle.x + 27 * x, y: middle.y + 27 * y });
  }

  /** On the pad, or on Wait. */
  async function press(page, moves) {
    const pad = await centreOf(page.getByRole('img', { name: 'Direction pad' }));
    const points = directions
      .slice(0, wait)
      .map(({ x, y }) => ({ x: pad.x + 40 * x, y: pad.y + 40 * y }));
    const input = await page.context().newCDPSession(page);
    const send = (type, ...touchPoints) =>
      input.send('Input.dispatchTouchEvent', { type, touchPoints });
    for (const move of moves) {
      if (move === wait) await button(page, 'Wait').tap();
      // Sent together, so that a busy machine cannot stretch the press until it repeats.
      else await Promise.all([send('touchStart', points[move]), send('touchEnd')]);
    }
  }

  /** Three steps in a line over floor that is known, of which only the second shows something new. */
  function isCutShort({ moves, after, expedition }, turn) {
    if (moves.slice(turn, turn + 3).some((move) => move === wait || move !== moves[turn]))
      return false;
    const [from, first, second, third] = [0, 1, 2, 3].map((steps) => after(turn + steps));
    const isPlain = ({ hero }) =>
      from.known[0][hero.y * expedition.floors[0].map.width + hero.x] === Tile.floor;
    const isCalm = from.sentries.length === 0 && third.hero.floor === 0;
    return (
      isCalm &&
      [first, second, third].every(isPlain) &&
      !isNews(from, first) &&
      isNews(first, second)
    );
  }

  test('a whole expedition by touch, in which a trip stops at something new', async ({ page }) => {
    const cutIn = (game) => game.moves.slice(0, 30).findIndex((_, turn) => isCutShort(game, turn));
    let [game, seed] = [short, 0];
    while (cutIn(game) < 0) game = solved(seed++);
    const [{ moves }, cut] = [game, cutIn(game)];
    await page.goto(game.link);
    await expectTurn(page, 0);
    await press(page, moves.slice(0, cut));
    await expectTurn(page, cut);
    const { x, y } = directions[moves[cut]];
    await tapCell(page, { x: 3 * x, y: 3 * y });
    await lasting(page, () => expectTurn(page, cut + 2));
    await press(page, moves.slice(cut + 2));
    await expect(score(page)).toHaveText(`${game.after(Infinity).score} points`);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  test('a tap does not walk into a sentry’s look, and a key does', async ({ page }) => {
    const slipIn = ({ moves, after }) => {
      for (let turn = 0; turn < Math.min(moves.length, 60); turn++) {
        const state = after(turn);
        const { x, y } = state.hero;
        const move = state.allowed.find(
          (move) =>
            move < wait &&
            isWatched(state, { x: x + directions[move].x, y: y + directions[move].y }),
        );
        if (move !== undefined && !isWatched(state, state.hero)) return { turn, move };
      }
    };
    let [game, seed] = [short, 0];
    while (!slipIn(game)) game = solved(seed++);
    const { turn, move } = slipIn(game);
    await page.goto(game.link);
    await play(page, game.moves.slice(0, turn));
    await expect(floorView(page)).toHaveAccessibleName(/watched/);
    await tapCell(page, directions[move]);
    await expect(page.getByText('A sentry is about to look there')).toBeVisible();
    await expectTurn(page, turn);
    await play(page, [move]);
    await expect(page.getByRole('img', { name: '2 lives' })).toBeVisible();
  });
});

test('a key that is held keeps walking, and stops at something new', async ({ page }) => {
  const stopIn = ({ expedition }, move) => {
    const after = (steps) => stateOf(expedition, Array(steps).fill(move));
    for (let steps = 1; after(steps - 1).allowed.includes(move); steps++) {
      if (after(steps - 1).sentries.length > 0) return 0;
      if (isNews(after(steps - 1), after(steps)))
        return after(steps).allowed.includes(move) ? steps : 0;
    }
    return 0;
  };
  let [game, seed] = [short, 0];
  while (stopIn(game, 1) < 3) game = solved(seed++);
  await page.goto(game.link);
  await expectTurn(page, 0);
  await page.keyboard.down('ArrowRight');
  await lasting(page, () => expectTurn(page, stopIn(game, 1)));
});

test('the daily’s first attempt counts, across two tabs and after it is given up', async ({
  page,
  context,
}) => {
  const { moves } = solved(new Date().toJSON().slice(0, 10));
  const practice = (tab) => tab.getByText('Practice', { exact: true });
  await page.goto('./#view=study');
  await openView(page, 'Expedition');
  await expect(page).toHaveURL(/view=expedition&daily=/);
  await play(page, moves.slice(0, 2));
  const other = await context.newPage();
  await other.goto(page.url());
  await play(other, [moves[2]]);
  await expectTurn(page, 3);
  await expect(list(page, 'Daily expedition').first()).toHaveText('TodayUnfinished');

  await button(page, 'Give up').click();
  await expect(practice(other)).toBeVisible();
  await button(page, 'Undo').click();
  await expectTurn(other, 3);
  await expect(practice(other)).toHaveCount(0);

  await button(page, 'Give up').click();
  await expectTurn(other, 0);
  await play(other, [moves[0]]);
  await other.goto(page.url().replace('daily=', 'expedition='));
  await other.reload();
  await expect(practice(other)).toBeVisible();
  await expect(list(other, 'Daily expedition').first()).toHaveText('TodayGiven up');
});

test('a run that is cut off, impossible or unfinished gets a message, and the game still plays', async ({
  page,
}) => {
  const runs = {
    'was cut off': writeRun(short.moves).slice(0, -4),
    'does not fit this expedition': writeRun(Array(200).fill(0)),
    'stops before the expedition is over': writeRun(short.moves.slice(0, 9)),
  };
  for (const [turn, [message, run]] of Object.entries(runs).entries()) {
    await page.goto(`${short.link}&run=${run}`);
    await expect(page.getByRole('alert')).toContainText(message);
    await play(page, [short.moves[turn]]);
    await expectTurn(page, turn + 1);
  }
});

test('Map’s dungeon, or a file, is the first floor if it is fit', async ({ page }) => {
  await page.goto('./#algorithm=bsp&size=44x30&seed=own');
  await button(page, 'Play').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('BSP rooms “own”');
  await button(page, 'Wait').click();
  await expectTurn(page, 1);
  await button(page, 'New expedition').click();
  await expectTurn(page, 0);
  await link(page, 'BSP rooms “own” 44×30').click();
  await expectTurn(page, 1);
  await button(page, 'Forget BSP rooms “own” (44×30)').click();
  await expectTurn(page, 0);
  await expect(list(page, 'Other expeditions')).toHaveCount(0);
  await button(page, 'Undo').click();
  await expectTurn(page, 1);

  await page.goto('./#view=expedition&algorithm=bsp&size=44x30&edits=fill:0:0:44x30,dig:2:2:3x1');
  await expect(page.getByRole('alert')).toContainText('needs a way to the stairs');

  await page.goto('./#view=map&source=file');
  await page
    .locator('textarea')
    .fill(['#'.repeat(42), ...Array(20).fill(`#${'.'.repeat(40)}#`), '#'.repeat(42)].join('\n'));
  await button(page, 'Open this map').click();
  await expect(page.getByRole('img', { name: /42 by 22/ })).toBeVisible();
  await openView(page, 'Expedition');
  await button(page, 'Wait').click();
  await page.reload();
  await expectTurn(page, 1);
});

test('there is no sound until it is asked for, and the choice lasts', async ({ page }) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends OfflineAudioContext {
      constructor() {
        super(1, 44_100, 44_100);
        window.recording = this;
      }
      resume() {}
    };
  });
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.goto(short.link);
  await button(page, 'Wait').click();
  await expectTurn(page, 1);
  expect(await page.evaluate(() => 'recording' in window)).toBe(false);
  await button(page, 'Sound').click();
  await page.reload();
  await button(page, 'Wait').click();
  await expectTurn(page, 2);
  const peak = await page.evaluate(async () => {
    const samples = (await window.recording.startRendering()).getChannelData(0);
    return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  });
  expect(peak).toBeGreaterThan(0.02);
  expect(peak).toBeLessThan(0.5);
});
