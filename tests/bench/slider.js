// Times a slider of Map, from its event to the new map's pixels, in every style. Each event comes at
// the start of a frame, as a pointer's does, so a step that takes less than one is in the next.
import { chromium } from '@playwright/test';
import { markdownTable } from 'markdown-table';
import { host } from '../browser/host.js';

const styles = ['screen', 'print', 'ink', 'blueprint', 'crypt', 'sewer', 'ice', 'ember'];
const frame = 1000 / 60;

/** Runs in the page. */
async function drag() {
  const slider = document.querySelector('.settings-column [type="range"]');
  const canvas = document.querySelector('.stage .map-canvas');
  const view = document.querySelector('.map-view');
  const painted = (isDone) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!isDone()) return;
        observer.disconnect();
        resolve(performance.now());
      });
      observer.observe(canvas, { attributeFilter: ['data-drawing'] });
    });
  // The worker keeps its maps, so no value comes twice.
  const values = Array.from({ length: 40 }, (_, i) => 20 + ((17 * i) % 41));
  const times = [];
  let asked = 0;
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...given) {
    asked++;
    postMessage.apply(this, given);
  };
  for (const value of values) {
    await new Promise(requestAnimationFrame);
    const [start, end] = [performance.now(), painted(() => view.dataset.stale !== 'true')];
    slider.value = value;
    slider.dispatchEvent(new Event('input', { bubbles: true }));
    times.push((await end) - start);
  }
  const [questions, last] = [asked / values.length, performance.now()];
  const isFinal = () => canvas.dataset.drawing !== 'draft';
  const settling = isFinal() ? 0 : (await painted(isFinal)) - last;
  // The first steps run before the browser has compiled the code.
  return { times: times.slice(10).sort((a, b) => a - b), questions, settling };
}

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const address = await host(0);
const table = [
  [
    'Style',
    'Median',
    '90th percentile (at most 16.7 ms)',
    'Worker calls a step',
    'Decorated after',
  ],
];
for (const style of styles) {
  const page = await browser.newPage({
    viewport: { width: 1366, height: 768 },
    serviceWorkers: 'block',
  });
  await page.goto(`${address}#algorithm=cave&size=${process.argv[2] ?? '200x120'}&style=${style}`);
  await page.locator('.stage [data-drawing]').first().waitFor();
  await page.waitForTimeout(1500);
  const { times, questions, settling } = await page.evaluate(drag);
  const [median, slow] = [0.5, 0.9].map((share) => times[Math.floor(share * times.length)]);
  if (slow > frame || questions > 1.1) process.exitCode = 1;
  const [typical, worst, settled] = [median, slow, settling].map((each) => `${each.toFixed(1)} ms`);
  table.push([style, typical, worst, questions.toFixed(1), settling ? settled : '']);
  await page.close();
}
console.log(markdownTable(table));
await browser.close();
process.exit();
