// What a person can do with the page, in any of the engines.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { awaitPaste, centreOfButton, holdDownload, textOf } from '../browser/in-page.js';

async function eventually(wanted, look) {
  for (const deadline = Date.now() + 30_000; Date.now() < deadline; await setTimeout(100)) {
    const found = await look();
    if (found) return found;
  }
  assert.fail(`Gave up waiting for ${wanted}.`);
}

export function userOf(browser, site, downloads) {
  const read = (selector) => browser.run(textOf, selector);
  const click = async (name, within = '') =>
    browser.click(await eventually(name, () => browser.run(centreOfButton, { name, within })));

  function finishedDownload() {
    const names = readdirSync(downloads);
    if (names.length !== 1 || /\.(part|crdownload)$|^\./.test(names[0])) return null;
    const bytes = readFileSync(join(downloads, names[0]));
    return bytes.length > 0 && { name: names[0], bytes };
  }

  return {
    ...browser,
    read,
    click,
    downloaded: () => readdirSync(downloads),

    async open(link) {
      for (const name of readdirSync(downloads)) rmSync(join(downloads, name));
      await browser.go('about:blank');
      await browser.go(site + link);
    },

    find: (selector) =>
      eventually(selector, () => browser.run((each) => !!document.querySelector(each), selector)),

    see: (selector, pattern) =>
      eventually(`${pattern} in ${selector}`, async () => pattern.test(await read(selector))),

    /** The clipboard's text, or its image's size. */
    async paste() {
      await browser.run(awaitPaste);
      await browser.press([['Control', 'v']]);
      return eventually('a paste', () => browser.run(() => window.pasted));
    },

    /** Clicks the button, and gives the file that arrives. */
    async save(name) {
      if (browser.asksWhereToSave) await browser.run(holdDownload);
      await click(name);
      return eventually(
        'a file',
        browser.asksWhereToSave ? () => browser.run(() => window.offered) : finishedDownload,
      );
    },
  };
}
