import {
  expectRow,
  layer,
  openTools,
  pointOf,
  press,
  rowsIn,
  status,
  stroke,
  twoRooms,
} from './editing.js';
import { dungeon, walk } from './playing.js';
import {
  button,
  copied,
  expect,
  expectAccessible,
  exported,
  field,
  maps,
  metric,
  openView,
  pixels,
  saved,
  select,
  settled,
  test,
} from './support.js';
import { phone, swipe, tap } from './touch.js';

const rock = '#'.repeat(16);
const pick = (page, name, buffer) =>
  page.locator('[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer });

test('each tool draws its shape, which undo, redo, reload, the link and an export all know', async ({
  page,
}) => {
  await openTools(page, twoRooms);
  await stroke(page, [
    [1, 5],
    [1, 7],
    [3, 7],
  ]);
  await button(page, 'Rectangle').click();
  await stroke(page, [
    [13, 7],
    [5, 5],
    [12, 4],
  ]);
  await button(page, 'Line').click();
  await select(page, 'Width').selectOption('2');
  await stroke(page, [
    [5, 7],
    [7, 5],
    [8, 7],
  ]);
  await button(page, 'Rectangle').click();
  await stroke(page, [[3, 3]], { button: 'right' });
  const drawn = [
    rock,
    '#.....####....##',
    '#.............##',
    '#..#..####....##',
    '#.....######..##',
    '#.##########..##',
    '#.##########..##',
    '#...#.....##..##',
    '#####.....######',
    rock,
  ];
  await expect.poll(() => rowsIn(page.url())).toEqual(drawn);

  await button(page, 'Undo').click();
  await page.keyboard.press('ControlOrMeta+z');
  await expectRow(page, 8, rock);
  await button(page, 'Redo').click();
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await expectRow(page, 3, drawn[3]);
  await button(page, 'Revert').click();
  await expect(page).not.toHaveURL(/edits/);
  await expect(button(page, 'Go back to it')).toBeHidden();
  await page.goBack();
  await page.reload();
  await settled(page);
  expect(rowsIn(await copied(page, 'Copy link'))).toEqual(drawn);
  expect(String((await exported(page, 'text')).bytes)).toBe(`${drawn.join('\n')}\n`);
});

test('sealing a room shows before the button is let go, and tunnels open it again', async ({
  page,
}) => {
  await openTools(page, `${twoRooms}&locks=0`);
  const [address, box] = [page.url(), await layer(page).boundingBox()];
  await button(page, 'Fill').click();
  await press(page, [
    [8, 1],
    [8, 3],
  ]);
  await expect(status(page)).toHaveText(/1 sealed pocket/);
  await expect(metric(page, 'Dead ends').locator('strong')).toHaveText('2');
  await expect(page.getByText(/cannot be reached is left out: 13 of 35/)).toBeVisible();
  expect([page.url(), await layer(page).boundingBox()]).toEqual([address, box]);
  await page.mouse.up();
  await expectAccessible(page);

  await button(page, 'Dig tunnels').click();
  await expect(status(page)).toHaveText(/Connected/);
  await stroke(page, [[0, 0]]);
  await expect(status(page)).toHaveText(/That is rock already/);
});

test('in ink a pocket is striped at once, and the walls follow the stroke', async ({ page }) => {
  await openTools(
    page,
    './#algorithm=cave&size=60x40&style=ink&edits=fill:0:0:60x40,dig:1:1:58x38',
  );
  const drawn = page.locator('.map-canvas[data-drawing="decorated"]');
  await expect(drawn).toBeVisible();
  const before = await pixels(page);
  const redPixels = () =>
    layer(page).evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return data.filter((red, i) => i % 4 === 0 && red > 200 && data[i + 1] < 60).length;
    });
  expect(await redPixels()).toBe(0);
  const { x, y, width, height } = await layer(page).boundingBox();
  await page.mouse.move(x + width / 3, y + 2);
  await page.mouse.down({ button: 'right' });
  await page.mouse.move(x + width / 3, y + height - 2);
  await expect.poll(redPixels).toBeGreaterThan(10_000);
  await page.mouse.up({ button: 'right' });
  await expect.poll(() => pixels(page)).not.toEqual(before);
  await expect(drawn).toBeVisible();
});

test('the keys alone draw on a blank map', async ({ page }) => {
  await openTools(page, './#algorithm=cave&size=16x10');
  await button(page, 'Blank').press('Enter');
  await expect(status(page)).toHaveText(/No floor yet/);
  await page.keyboard.press('Tab');
  await expect(layer(page)).toBeFocused();
  const keys = async (list) => {
    for (const key of list.split(' ')) await page.keyboard.press(key);
  };
  await keys('Home PageUp ArrowRight ArrowDown Space');
  await expectRow(page, 1, '#.##############');
  await page.keyboard.down('Shift');
  await keys('ArrowRight ArrowRight');
  await page.keyboard.up('Shift');
  await keys('r Space ArrowDown Escape Space ArrowRight ArrowDown Enter');
  await expect(page.getByText('Dug across 4 cells.')).toBeAttached();
  await keys('f b Space');
  await expect
    .poll(() => rowsIn(page.url()).slice(1, 5))
    .toEqual(['#...############', '###..###########', '###.############', rock]);
});

test('Play starts at the moved entrance, and filling that cell unpins it', async ({ page }) => {
  await openTools(page, twoRooms);
  await button(page, 'Entrance').click();
  await stroke(page, [[8, 6]]);
  await expect(status(page)).toHaveText(/must be on floor/);
  await stroke(page, [[8, 2]]);
  await expect(page).toHaveURL(/entrance=8,2/);

  await openView(page, 'Walk');
  await expect(dungeon(page)).toBeVisible();
  expect(await copied(page, 'Copy link')).toMatch(/entrance=8,2&edits=/);
  // Only the passage has rock both above and below.
  await walk(page, [2, 3, 0]);
  await expect(page.locator('.score strong')).toHaveText('1');

  await openView(page, 'Map');
  await button(page, 'Fill').click();
  await stroke(page, [[8, 2]]);
  await expect(page).not.toHaveURL(/entrance/);
  await button(page, 'Undo').click();
  await expect(page).toHaveURL(/entrance=8,2/);
});

test('another seed or size leaves the edits behind, and offers them back', async ({ page }) => {
  await openTools(page, './#algorithm=bsp&size=40x20&seed=1&edits=dig:0:0:30x1');
  const dug = '.'.repeat(30).padEnd(40, '#');
  await field(page, 'Seed').fill('2');
  await expect(page).not.toHaveURL(/edits/);
  await button(page, 'Go back to it').click();
  await expect(field(page, 'Seed')).toHaveValue('1');
  await expectRow(page, 0, dug);

  await field(page, 'Seed').fill('3');
  await button(page, 'Undo').click();
  await expect(page).toHaveURL(/seed=1&edits/);

  await field(page, 'Size').fill('20x20');
  await page.keyboard.press('Enter');
  await button(page, 'Apply them here').click();
  await expectRow(page, 0, '.'.repeat(20));
});

test('a brought map is edited, kept through a reload and saved, and a blank one started', async ({
  page,
}) => {
  await page.goto('./#view=map&size=16x10');
  await button(page, 'Import').click();
  await pick(page, 'crypt.txt', Buffer.from('#######\n#..#..#\n#######\n'));
  await openTools(page);
  await stroke(page, [[3, 1]], { map: { width: 7, height: 3 } });
  await expect(status(page)).toHaveText(/Connected/);
  await page.reload();
  await expect(maps(page)).toHaveAccessibleName(/crypt.txt.*Connected/);
  await button(page, 'Copy link').click();
  expect(String((await saved(page, 'Save the file')).bytes)).toContain('0,1,1,1,1,1,0');
  await button(page, 'Close').click();

  await button(page, 'Import').click();
  await button(page, 'Start a blank map').click();
  await expect(status(page)).toHaveText(/No floor yet/);
  await stroke(page, [
    [1, 1],
    [3, 1],
  ]);
  await field(page, 'Size').fill('20x12');
  await page.keyboard.press('Enter');
  await expectRow(page, 1, '#...'.padEnd(20, '#'));
});

test('past what a link holds, the page says so and offers a file that opens the same', async ({
  page,
}) => {
  const cells = Array.from(
    { length: 3000 },
    (_, i) => `dig:${(i * 2) % 200}:${Math.floor(i / 25)}`,
  );
  await openTools(page, `./#algorithm=bsp&size=200x120&edits=${cells}`);
  const rows = rowsIn(page.url());
  await expect(status(page)).toHaveText(/Too many edits for a link/);
  await button(page, 'Copy link').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText(/the link has 8,\d{3} characters/);
  expect(rowsIn(await copied(page, 'anyway', dialog))).toEqual(rows);
  await button(page, 'Close').click();

  const { name, bytes } = await saved(page, 'Save the file');
  await button(page, 'Revert').click();
  await button(page, 'Import').click();
  await pick(page, name, bytes);
  await expect(page).toHaveURL(/edits=3000-/);
  expect(rowsIn(page.url())).toEqual(rows);
});

test.describe('on a phone', () => {
  test.use(phone);

  test('one finger draws without scrolling, and two zoom without drawing', async ({ page }) => {
    await openTools(page, twoRooms);
    const [from, to] = [await pointOf(page, [2, 8]), await pointOf(page, [2, 5])];
    await swipe(page, from, { y: to.y - from.y, drift: 3 });
    await tap(page, await pointOf(page, [3, 8]));
    await expectRow(page, 8, '##..############');
    await expectRow(page, 6, '##.#############');
    expect(await pointOf(page, [2, 8])).toEqual(from);

    const [address, input] = [page.url(), await page.context().newCDPSession(page)];
    const send = (type, ...touchPoints) =>
      input.send('Input.dispatchTouchEvent', { type, touchPoints });
    const { x, y } = await pointOf(page, [8, 7]);
    const apart = (gap) => [
      { id: 0, x: x - gap, y },
      { id: 1, x: x + gap, y },
    ];
    await send('touchStart', apart(20)[0]);
    await send('touchStart', ...apart(20));
    await send('touchMove', ...apart(60));
    await send('touchEnd');
    await expect(page.locator('.viewport')).toHaveAttribute('data-zoomed', 'true');
    expect(page.url()).toBe(address);
    await expectAccessible(page);
  });
});
