// Checks the golden rows, the benchmark and the page's controls in three engines, and leaves
// screenshots in build/engines. Arguments name the engines to run.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { markdownTable } from 'markdown-table';
import { host } from '../browser/host.js';
import { pressInTurn } from '../browser/in-page.js';
import { goldenRows } from '../golden/rows.js';
import { browsers } from './browsers.js';
import { checks } from './checks.js';
import { checkGolden } from './golden.js';
import { checkOffline } from './offline.js';
import { userOf } from './user.js';

const site = await host(0);
const folder = new URL('../../build/engines/', import.meta.url);
mkdirSync(folder, { recursive: true });

const sights = {
  compare: ['#view=compare', '.panel canvas[width]'],
  watch: ['#algorithm=rooms&step=150', '.caption'],
  export: ['#algorithm=hybrid', '.stage .legend', 'Export', '.export canvas[width]'],
  play: [goldenRows('challenges')[0].link, '.ghost-news'],
  expedition: ['#view=expedition&daily=2026-12-25', '.torch-gauge'],
  study: ['#view=study', 'Run', '.run-bar[data-state=done]'],
  code: ['#view=code', '.code-finding canvas[width]'],
  learn: ['learn.html#repair', '.bars dd:not(:empty)'],
};

const table = [['Engine', 'Timer', 'bsp', 'rooms', 'cave', 'walk']];
const checksums = new Set();
const wanted = process.argv.slice(2);

for (const [name, launch] of Object.entries(browsers)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  const downloads = mkdtempSync(join(tmpdir(), 'dungeon-lab-'));
  const browser = await launch(downloads);
  async function open(link, ...steps) {
    await browser.go('about:blank');
    await browser.go(site + link);
    return browser.run(pressInTurn, steps);
  }
  try {
    for (const [title, check] of Object.entries(checks)) {
      try {
        await check(userOf(browser, site, downloads));
        console.log(`${name}: ${title}.`);
      } catch (error) {
        console.error(`${name} FAILED: ${title}.`, error);
        writeFileSync(new URL(`${name} - ${title}.png`, folder), await browser.screenshot());
        process.exitCode = 1;
      }
    }

    await checkOffline(browser);
    console.log(`${name}: the daily and a reader's code work offline.`);

    console.log(`${name}: all ${await checkGolden(browser)} golden rows hold.`);

    const {
      browser: version,
      timerTick,
      timings,
    } = JSON.parse(await open('#view=benchmark', 'Run', 'Copy JSON'));
    for (const { low, median, high } of timings)
      assert(low > 1 && low <= median && median <= high && high < 1e5);
    checksums.add(timings.map(({ checksum }) => checksum).join());
    const pairs = [0, 2, 4, 6].map(
      (i) => `${Math.round(timings[i].median)} / ${Math.round(timings[i + 1].median)}`,
    );
    table.push([`${name} (${version})`, `${timerTick.toFixed(1)} ms`, ...pairs]);

    for (const [sight, steps] of Object.entries(sights)) {
      await open(...steps);
      await setTimeout(1000);
      writeFileSync(new URL(`${name}-${sight}.png`, folder), await browser.screenshot());
    }
  } finally {
    await browser.close();
    rmSync(downloads, { recursive: true });
  }
}

assert.equal(checksums.size, 1, 'The engines made different maps.');
console.log(
  `\nMicroseconds for a 200x120 map, WebAssembly / JavaScript\n\n${markdownTable(table)}`,
);
process.exit();
