// Three engines behind one small interface: go, run, screenshot and close.
import { spawn } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';

const patience = 300_000;

async function withPuppeteer(options) {
  const browser = await puppeteer.launch({ ...options, protocolTimeout: patience });
  const page = await browser.newPage();
  await page.setViewport({ width: 1366, height: 768 });
  return {
    go: (url) => page.goto(url),
    run: (script, given) => page.evaluate(script, given),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function webKit(port = 4183) {
  const driver = spawn('xvfb-run', ['-a', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  async function call(path, body, method = body ? 'POST' : 'GET') {
    const { value } = await (
      await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) })
    ).json();
    if (value?.error) throw new Error(`WebKit: ${value.error}. ${value.message}`);
    return value;
  }
  process.on('exit', () => process.kill(-driver.pid));
  driver.unref();
  for (let tries = 0; tries < 50 && !(await call('/status').catch(() => false)); tries++)
    await setTimeout(200);

  const { sessionId } = await call('/session', {
    capabilities: { alwaysMatch: { timeouts: { script: patience } } },
  });
  const session = `/session/${sessionId}`;
  return {
    go: (url) => call(`${session}/url`, { url }),
    run: (script, given) =>
      call(`${session}/execute/async`, {
        script: `(${script})(arguments[0]).then(arguments[1])`,
        args: [given],
      }),
    screenshot: async () => Buffer.from(await call(`${session}/screenshot`), 'base64'),
    close: () => call(session, undefined, 'DELETE'),
  };
}

export const browsers = {
  // Chromium's sandbox does not run as root, as in a container.
  Chromium: () =>
    withPuppeteer({
      executablePath: process.env.CHROMIUM,
      args: process.getuid() === 0 ? ['--no-sandbox'] : [],
    }),
  Firefox: () => withPuppeteer({ browser: 'firefox', executablePath: process.env.FIREFOX }),
  WebKit: webKit,
};
