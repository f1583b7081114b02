import { algorithmIds } from '../../web/lib/recipe/recipe.js';
import { expectToStay, origin, ticks, type } from './jobs.js';
import {
  button,
  copied,
  expect,
  field,
  isJobWorker,
  jobWorkers,
  link,
  run,
  test,
} from './support.js';
import { phone } from './touch.js';

const short =
  './#view=benchmark&benchmark.algorithms=bsp,cave&benchmark.sizes=80x50&benchmark.rounds=3';

test('each algorithm and engine gets a fresh worker, and both engines make the same maps', async ({
  page,
}) => {
  let workers = 0;
  page.on('worker', (worker) => isJobWorker(worker) && workers++);
  await page.goto(short);
  await expect(button(page, 'Run')).toBeVisible();
  expect(workers).toBe(0);
  await run(page);
  expect(workers).toBe(4);
  await expect.poll(() => jobWorkers(page).length).toBe(0);

  await expect(page.getByRole('cell', { name: /^[0-9a-f]{8} same$/ })).toHaveCount(4);
  await expect(page.locator('.chart svg').last()).toContainText(/Cellular\s*cave/);
  await expect(page.getByText(/Chrom.* The timer ticks every/)).toBeVisible();

  const report = JSON.parse(await copied(page, 'Copy JSON'));
  for (const { low, median, high, batches } of report.timings) {
    expect([0 < low, low <= median, median <= high, batches.length]).toEqual([true, true, true, 3]);
  }
  expect(report.link).toContain(short.slice(3));
  expect(await copied(page, 'Copy Markdown')).toMatch(
    /^\| BSP rooms +\| Generate \| 80x50 .* 3 of 16 seeds .*Default settings.*Link: http/ms,
  );
});

test('one press times every generator and its levels, with a worker for each', async ({ page }) => {
  let workers = 0;
  page.on('worker', (worker) => isJobWorker(worker) && workers++);
  await page.goto(`${short.replace('80x50', '40x25')}&benchmark.engines=wasm&locks=3`);
  await button(page, 'Time every generator').click();
  await expect(page.getByText(/^Done in/)).toBeVisible({ timeout: 60_000 });
  expect(workers).toBe(algorithmIds.length);
  const { timings, link } = JSON.parse(await copied(page, 'Copy JSON'));
  expect(timings.map(({ job, algorithm }) => `${job} ${algorithm}`)).toEqual(
    ['generate', 'plan'].flatMap((job) => algorithmIds.map((id) => `${job} ${id}`)),
  );
  expect(link).toContain('locks=3');
});

test('the form decides what is timed', async ({ page }) => {
  await page.goto(short);
  for (const name of ['40x25', 'Measure', 'Tunnel']) await page.getByLabel(name).check();
  for (const name of ['BSP rooms', 'Generate', 'JavaScript']) {
    await page.getByRole('checkbox', { name }).uncheck();
  }
  await type(field(page, 'Batches'), '4');
  await run(page);
  await expectToStay(page.locator('tbody tr'), [
    /^Cellular caveMeasure40x25.*4 of 16 seeds/,
    /^Cellular caveMeasure80x50/,
    /^Cellular caveTunnel40x25/,
    /^Cellular caveTunnel80x50/,
  ]);
  await expect(page.getByRole('heading', { name: 'Results · WebAssembly' })).toBeVisible();
  await expect(page.locator('.chart')).toHaveText([/40x25.*80x50/s, /40x25.*80x50/s]);
});

const long = './#view=benchmark&benchmark.algorithms=walk&benchmark.rounds=200';

async function advance(page) {
  const done = () => page.getByRole('progressbar').evaluate((bar) => bar.value);
  // This is past the warm-up, whose batches do not count.
  const wanted = (await done()) + 0.015;
  await expect.poll(done).toBeGreaterThan(wanted);
}

for (const [what, disturb] of Object.entries({
  stalled: (page) =>
    page.evaluate(() => {
      for (const start = Date.now(); Date.now() - start < 500; );
    }),
  'showed another view': async (page) => {
    await link(page, 'Compare').click();
    await page.waitForTimeout(300);
    await page.goBack();
  },
})) {
  test(`it says so if the page ${what} meanwhile`, async ({ page }) => {
    await page.goto(long);
    await button(page, 'Run').click();
    await advance(page);
    await disturb(page);
    await advance(page);
    await button(page, 'Stop').click();
    await expectToStay(
      origin(page),
      /The page was busy during \d+ batch.*Only [\d.]+% of the batches/,
    );
    const { busyBatches, timings } = JSON.parse(await copied(page, 'Copy JSON'));
    expect(busyBatches).toBeLessThan(timings.flatMap(({ batches }) => batches).length);
  });
}

test('batches run while the tab was hidden are discarded', async ({ page }) => {
  await page.goto(short);
  await page.evaluate(() => {
    const setHidden = (value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    };
    // Hides the tab just as the first batch is sent.
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      post.call(this, message);
      if (!JSON.stringify(message).includes('timeBatch')) return;
      Worker.prototype.postMessage = post;
      setHidden(true);
      setTimeout(setHidden, 300, false);
    };
  });
  await run(page);
  await expect(page.getByText('Discarded 1 batch that')).toBeVisible();
});

test('Stop ends its workers, and a dead one offers a retry', async ({ page }) => {
  await page.goto(long);
  const started = async () => {
    await button(page, 'Run').click();
    await expect(page.getByRole('progressbar')).not.toHaveJSProperty('value', 0);
  };
  await started();
  await button(page, 'Stop').click();
  await expect(page.getByText('Stopped early')).toBeVisible();
  await expect.poll(() => jobWorkers(page).length).toBe(0);

  await started();
  await jobWorkers(page)[0].evaluate(() => void setTimeout(close));
  await expect(page.getByRole('alert')).toHaveText(/The run failed.*Retry/);
  await button(page, 'Retry').click();
  await advance(page);
});

test('with nothing that JavaScript can time, it asks for the other engine', async ({ page }) => {
  await page.goto(`${short}&benchmark.engines=js&prune=2`);
  await button(page, 'Run').click();
  await expect(page.getByRole('alert')).toHaveText(/^“Engines” must include WebAssembly/);
});

test.describe('on a phone', () => {
  test.use(phone);

  test("six sizes' labels do not overprint", async ({ page }) => {
    const sizes = ['40x25', '80x50', '200x120', '400x240', '640x384', '1600x960'];
    await page.goto(
      `${short.replace('80x50', sizes.join()).replace('bsp,', '')}&benchmark.engines=wasm`,
    );
    await run(page);
    await expect(ticks(page)).toHaveText(sizes);
    // The labels may lean, so each pair is compared in the first one's own coordinates.
    const overlaps = await ticks(page).evaluateAll(
      (labels) =>
        labels.slice(1).filter((label, i) => {
          const { e, f } = labels[i].getCTM().inverse().multiply(label.getCTM());
          const [a, b] = [labels[i].getBBox(), label.getBBox()];
          return a.x + a.width > b.x + e && Math.abs(f) < a.height;
        }).length,
    );
    expect(overlaps).toBe(0);
  });
});
