import { readFileSync } from 'node:fs';
import { load } from 'dungeon-lab';
import { exportMap } from 'dungeon-lab/formats';
import { decode } from 'fast-png';
import { unzipSync } from 'fflate';
import { button, expect, exported, field, metric, onAnotherSite, saved, test } from './support.js';

const lab = await load();

test('every format is saved under the recipe’s name, with its link', async ({ page, baseURL }) => {
  await page.goto('./#algorithm=bsp&size=31x17&seed=7');
  for (const format of ['png', 'svg', 'uvtt', 'glb', 'json']) {
    const { name, bytes } = await exported(page, format);
    expect([name, bytes.includes(`${baseURL}#v=1`)]).toEqual([`bsp-31x17-7.${format}`, true]);
  }
  await expect.poll(() => page.workers().length).toBe(1);
});

test('the SVG draws what the PNG does', async ({ page, browser }) => {
  await page.goto('./#algorithm=hybrid&size=40x25');
  const [png, svg] = [await exported(page, 'png'), await exported(page, 'svg')];
  await onAnotherSite(browser, { 'index.html': `<!doctype html>${svg.bytes}` }, async (viewer) => {
    const drawn = decode(await viewer.locator('svg').screenshot());
    const wanted = decode(png.bytes);
    const gaps = wanted.data.map((value, i) =>
      Math.abs(value - drawn.data[Math.floor(i / 3) * drawn.channels + (i % 3)]),
    );
    expect(gaps.reduce((sum, gap) => sum + gap) / gaps.length).toBeLessThan(5);
  });
});

const status = (page) => page.getByRole('dialog').getByRole('status');

async function openExport(page, link) {
  await page.goto(link);
  await button(page, 'Export').click();
}

test('each control changes the saved file as the library’s option does', async ({
  page,
  baseURL,
}) => {
  await openExport(page, './#algorithm=bsp&size=31x17&seed=7');
  const map = lab.generate({ algorithm: 'bsp', width: 31, height: 17, seed: '7' });
  const options = { site: baseURL };
  const choose = (format) => page.getByLabel('Format').selectOption(format);
  const pickStyle = (style) => page.getByRole('dialog').getByLabel('Style').selectOption(style);
  await choose('svg');
  let previous = (await saved(page, 'Save')).bytes;

  for (const [act, changes] of [
    [() => field(page, 'Cell size').fill('9'), { cellSize: 9 }],
    [() => pickStyle('print'), { style: 'print' }],
    [() => page.getByLabel('Grid').uncheck(), { grid: false }],
    [() => page.getByRole('checkbox', { name: 'Markers' }).uncheck(), { markers: false }],
    [() => pickStyle('ink'), { style: 'ink' }],
    [() => field(page, 'Title').fill('The <Inn> & 龍'), { title: 'The <Inn> & 龍' }],
    [() => field(page, 'Title').clear(), { title: '' }],
    [() => pickStyle('screen'), { style: 'screen' }],
  ]) {
    await act();
    const [wanted] = await exportMap(lab, map, 'svg', Object.assign(options, changes));
    const { name, bytes } = await saved(page, 'Save');
    expect([name, bytes.equals(wanted.bytes), bytes.equals(previous)]).toEqual([
      wanted.name,
      true,
      false,
    ]);
    await expect(status(page)).toHaveText(`Sent ${name} to your browser’s downloads.`);
    previous = bytes;
  }

  await choose('glb');
  await field(page, 'Floors').fill('3');
  const [model] = await exportMap(lab, map, 'glb', { site: baseURL, floors: 3, markers: false });
  expect((await saved(page, 'Save')).bytes.equals(model.bytes)).toBe(true);
});

test('a refused cell size is named, and nothing is saved until it is mended', async ({ page }) => {
  await openExport(page, './#algorithm=cave&size=200x120');
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  for (const [text, message, name] of [
    ['140', /^Cell size must be at most 81 for a 200x120 map/, 'Save'],
    ['400', /^Cell size must be a whole number from 1 to 300/, 'Copy image'],
  ]) {
    await field(page, 'Cell size').clear();
    await field(page, 'Cell size').pressSequentially(text);
    await button(page, name).click();
    await expect(page.getByRole('alert')).toHaveText(message);
    await expect(field(page, 'Cell size')).toBeFocused();
    await expect(status(page)).toHaveText('');
  }
  await field(page, 'Cell size').fill('2');
  expect(decode((await saved(page, 'Save')).bytes).width).toBe(400);
  expect(downloads).toHaveLength(1);
});

test('the dialog says what Foundry needs, and which formats a map is too large for', async ({
  page,
}) => {
  await openExport(page, './#algorithm=bsp&size=200x120');
  await page.getByLabel('Format').selectOption('uvtt');
  await expect(page.getByRole('dialog')).toContainText('set the scene’s grid size to 81');
  await button(page, 'Close').click();

  await page.goto('about:blank');
  await openExport(page, './#algorithm=bsp&size=1100x1000');
  await page.getByRole('dialog').getByLabel('Style').selectOption('ink');
  await expect(page.getByRole('alert')).toHaveText(/^PNG in ink takes maps of up to/);
  await page.getByRole('dialog').getByLabel('Style').selectOption('print');
  await expect(button(page, 'Save')).toBeEnabled();
  await page.getByLabel('Format').selectOption('uvtt');
  await expect(page.getByRole('alert')).toHaveText(/^Universal VTT takes maps of up to/);
  await expect(button(page, 'Save')).toBeDisabled();
});

test('Copy image puts the picture on the clipboard', async ({ page }) => {
  await openExport(page, './#algorithm=cave');
  await field(page, 'Cell size').fill('4');
  await button(page, 'Copy image').click();
  await expect(status(page)).toHaveText('Copied the image.');
  const width = await page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    return (await createImageBitmap(await item.getType('image/png'))).width;
  });
  expect(width).toBe(320);
});

for (const [cause, script] of Object.entries({
  'is missing': () => delete Navigator.prototype.clipboard,
  'takes no images': () => delete window.ClipboardItem,
  refuses: () => {
    navigator.clipboard.write = () => Promise.reject(new DOMException('No', 'NotAllowedError'));
  },
})) {
  test(`where the clipboard ${cause}, the dialog points to Save`, async ({ page }) => {
    await page.addInitScript(script);
    await openExport(page, './#algorithm=cave');
    await button(page, 'Copy image').click();
    await expect(status(page)).toHaveText(/would not let this page copy an image. Save it/);
    expect(decode((await saved(page, 'Save')).bytes).width).toBe(1280);
  });
}

test('an export that is stopped, closed or fails saves nothing, and can be tried again', async ({
  page,
}) => {
  await openExport(page, './#algorithm=cave');
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  const worker = '**/files.worker*';
  await page.context().route(worker, () => {});
  for (const name of ['Save', 'Copy image']) {
    await button(page, name).dblclick();
    await expect(status(page)).toHaveText('Working…');
    await button(page, 'Stop').click();
    await expect(status(page)).toHaveText('Stopped.');
  }
  await button(page, 'Save').click();
  await button(page, 'Close').click();

  await page.context().route(worker, (route) => route.abort());
  await button(page, 'Export').click();
  await button(page, 'Save').click();
  await expect(status(page)).toHaveText(/^That failed: \w/);

  await page.context().unrouteAll({ behavior: 'ignoreErrors' });
  await saved(page, 'Save');
  await expect.poll(() => page.workers().length).toBe(1);
  expect(downloads).toHaveLength(1);
});

test('a typed map saved as text keeps its own symbols', async ({ page }) => {
  const level = '; 1\n########\n#@$.# *#\n########\n';
  await page.goto('./#view=map');
  await button(page, 'Import').click();
  const file = { name: 'one.xsb', mimeType: 'text/plain', buffer: Buffer.from(level) };
  await page.locator('[type=file]').setInputFiles(file);
  await page.getByRole('button', { name: /Digs 1 cell/ }).click();
  await expect(metric(page, 'Regions').locator('strong')).toHaveText('1');
  const { name, bytes } = await exported(page, 'text');
  expect([name, String(bytes)]).toEqual(['one.txt', level.replace('.# ', '.  ')]);
});

test('Phaser loads the TMJ, and collides with its walls', async ({ page, browser }) => {
  await page.goto('./#algorithm=bsp&size=40x25&seed=7');
  const files = {
    'index.html': '<!doctype html><script src="phaser.js"></script><body>',
    'phaser.js': readFileSync(
      new URL('../../node_modules/phaser/dist/phaser.min.js', import.meta.url),
    ),
    ...unzipSync((await exported(page, 'tmj')).bytes),
  };
  const map = lab.generate({ algorithm: 'bsp', width: 40, height: 25, seed: 7 });
  const { key } = lab.furnish(map);
  const start = key.y * 40 + key.x;
  const way = map.cells[start + 1] ? 1 : -1;
  const wall = (way > 0 ? map.cells.indexOf(0, start) : map.cells.lastIndexOf(0, start)) % 40;

  await onAnotherSite(browser, files, async (game) => {
    const found = await game.evaluate(
      (way) =>
        new Promise((done) => {
          const scene = {
            preload() {
              this.load
                .tilemapTiledJSON('map', 'bsp-40x25-7.tmj')
                .image('tiles', 'bsp-40x25-7-tiles.png');
            },
            create() {
              const tiles = this.make.tilemap({ key: 'map' });
              const layer = tiles.createLayer('terrain', tiles.addTilesetImage('dungeon', 'tiles'));
              layer.setCollisionByProperty({ collides: true });
              const { x, y } = tiles.findObject('objects', ({ type }) => type === 'key');
              const hero = this.physics.add.existing(this.add.rectangle(x + 8, y + 8, 8, 8));
              hero.body.setVelocityX(200 * way);
              const cells = layer.getTilesWithin().map(({ collides }) => Number(!collides));
              this.physics.add.collider(hero, layer, (_, tile) => done({ wall: tile.x, cells }));
            },
          };
          new Phaser.Game({
            type: Phaser.CANVAS,
            physics: { default: 'arcade' },
            audio: { noAudio: true },
            scene,
          });
        }),
      way,
    );
    expect(found).toEqual({ wall, cells: [...map.cells] });
  });
});
