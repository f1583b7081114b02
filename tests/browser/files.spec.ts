import { button, expect, exported, maps, metric, test } from './support.js';

const crypt = '#########\n#...#...#\n#...#...#\n#########\n';
const pick = (page, name, buffer) =>
  page.locator('[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer });

test('a picked map is measured, repaired, exported and played', async ({ page }) => {
  await page.goto('./#view=map');
  await button(page, 'Import').click();
  await pick(page, '<b>crypt.txt', Buffer.from(crypt));
  await expect(maps(page)).toHaveAccessibleName(/<b>crypt.txt, 9 by 4.*1 sealed pocket/);
  await page.getByRole('button', { name: /Digs 1 cell/ }).click();
  await expect(metric(page, 'Regions').locator('strong')).toHaveText('1');
  const { name, bytes } = await exported(page, 'text');
  expect([name, String(bytes)]).toEqual(['b-crypt.txt', crypt.replace('.#.', '...')]);

  await button(page, 'Copy link').click();
  await expect(page.getByRole('dialog')).toContainText('Send the file instead');
  await page.keyboard.press('Escape');
  await button(page, 'Play').click();
  await page.getByRole('link', { name: 'take the plain walk' }).click();
  await expect(page.getByText('Find the key')).toBeVisible();
});

test('a pasted map with an unknown symbol opens once the legend has it', async ({ page }) => {
  await page.goto('./');
  await page.evaluate((text) => navigator.clipboard.writeText(text), crypt.replace('.#', '.|'));
  await page.keyboard.press('ControlOrMeta+v');
  await expect(page.getByRole('alert')).toHaveText(/Line 2, column 5: "\|"/);
  await page.getByLabel('Read as wall').fill('|');
  await button(page, 'Read again').click();
  await expect(page.getByText(/It reads .* \| # space as wall/)).toBeVisible();
  await page.getByRole('link', { name: 'Back to generated maps' }).click();
  await expect(page.getByLabel('Repair', { exact: true })).toHaveValue('tunnel');
});

test('our own JSON, dropped, opens as its recipe', async ({ page }) => {
  await page.goto('./#algorithm=maze&seed=minos&maze.trim=3&movement=8-way');
  const text = String((await exported(page, 'json')).bytes);
  await page.goto('./');
  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], 'map.json'));
    return data;
  }, text);
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expect(page).toHaveURL(/algorithm=maze.*seed=minos.*maze.trim=3.*movement=8-way/);
});

test('Back and reload return to the file that was there, and Compare keeps its repair', async ({
  page,
}) => {
  await page.goto('./#view=map');
  for (const [name, text] of [
    ['first.txt', crypt],
    ['second.txt', '#####\n#...#\n#####'],
  ]) {
    await button(page, 'Import').click();
    await pick(page, name, Buffer.from(text));
    await expect(maps(page)).toHaveAccessibleName(new RegExp(name));
  }
  await page.reload();
  await expect(maps(page)).toHaveAccessibleName(/second.txt, 5 by 3/);
  await page.goBack();
  await page.goBack();
  await expect(maps(page)).toHaveAccessibleName(/first.txt, 9 by 4.*not connected/);

  await page.getByRole('link', { name: 'Lab', exact: true }).click();
  await expect(page.getByLabel('Repair', { exact: true })).toHaveValue('tunnel');
  await page.getByRole('link', { name: 'Make', exact: true }).click();
  await expect(maps(page)).toHaveAccessibleName(/first.txt/);
});

test('with storage blocked a file still opens, and a reload asks for it again', async ({
  page,
}) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  await page.goto('./#view=map&source=file');
  await button(page, 'Open this map').click();
  await expect(maps(page)).toHaveAccessibleName(/Typed map/);
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('Choose the file again');
});
