// Runs the golden rows in a browser, through the library's source and the site's own modules.
import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import { build, preview } from 'vite';
import { goldenFiles } from '../golden/rows.js';

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const config = {
  root: pathOf('.'),
  logLevel: 'error',
  build: { outDir: pathOf('../../build/engines/golden'), emptyOutDir: true },
  preview: { port: 0 },
};
await build(config);
const [address] = (await preview(config)).resolvedUrls.local;

async function differencesOf({ name, files }) {
  while (!window.differencesIn) await new Promise((later) => setTimeout(later, 50));
  return window.differencesIn(name, files).catch((error) => [String(error)]);
}

/** Gives how many rows there were. */
export async function checkGolden(browser) {
  const files = goldenFiles();
  await browser.go(address);
  for (const name of Object.keys(files))
    assert.deepEqual(await browser.run(differencesOf, { name, files }), []);
  return Object.values(files).flat().length;
}
