// What the tests of Play share.
import { load } from 'dungeon-lab';
import { readLink } from '../../web/lib/link/link.js';
import { recipesIn } from '../../web/lib/link/scene.js';
import { goldenRows } from '../golden/rows.js';
import { bestMoves } from '../lib/walking.js';
import { expect } from './support.js';

const lab = await load();

export function levelOf(link) {
  const map = lab.generate(recipesIn(readLink(link).scene)[0]);
  return { ...map, ...lab.furnish(map) };
}

export const movesFor = (link) => bestMoves(levelOf(link), levelOf(link));

export const small = './#view=play&algorithm=bsp&size=24x16&seed=race';
export const best = movesFor(small);

/** One room of 28 by 18, entered at a corner. */
export const hall = './#view=play&algorithm=cave&size=30x20&cave.wallPercent=0&cave.passes=0';

export const arrows = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];
export const dungeon = (page) => page.getByRole('img', { name: /^The dungeon/ });
export const result = (page) => page.getByRole('img', { name: /^The whole dungeon/ });
export const list = (page, name) =>
  page.locator('.card', { has: page.getByRole('heading', { name }) }).getByRole('listitem');

export async function walk(page, moves, keys = arrows) {
  await expect(page.locator('.dungeon-canvas')).toBeVisible();
  // Each key is let go before it can repeat, however slow the machine.
  const input = await page.context().newCDPSession(page);
  for (const move of moves) {
    const key = keys[move];
    const code = key.length === 1 ? `Key${key.toUpperCase()}` : key;
    await Promise.all(
      ['keyDown', 'keyUp'].map((type) => input.send('Input.dispatchKeyEvent', { type, key, code })),
    );
  }
}

/** Makes a check, and makes it again a moment later. */
export async function lasting(page, check) {
  await check();
  await page.waitForTimeout(300);
  await check();
}

export const expectSteps = (page, steps) =>
  lasting(page, () => expect(page.locator('.score strong')).toHaveText(String(steps)));

/** Where a cell is on the screen, once the camera has come to rest with the hero in its centre. */
export async function pointAt(page, across, down) {
  await page.waitForTimeout(900);
  const { x, y, width, height } = await dungeon(page).boundingBox();
  const cellSize = Math.round(Math.min(Math.max(Math.min(width, height) / 21, 27), 40));
  return { x: x + width / 2 + across * cellSize, y: y + height / 2 + down * cellSize };
}

/** Opens Play with a golden file of records on the device, on the day for which they were made. */
export async function openWithRecords(page, name) {
  await page.addInitScript((rows) => {
    for (const { key, text } of rows) localStorage[key] = text;
  }, goldenRows(name));
  await page.clock.setFixedTime('2026-12-26T12:00:00Z');
  await page.goto('./#view=play');
}
