import { defineConfig } from '@playwright/test';

const port = Number(process.env.TEST_PORT ?? 4181);

export default defineConfig({
  outputDir: '../../build/browser-tests',
  reporter: 'list',
  timeout: 90_000,
  expect: { timeout: 20_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  use: {
    baseURL: `http://localhost:${port}/some/path/`,
    viewport: { width: 1366, height: 768 },
    permissions: ['clipboard-read', 'clipboard-write'],
    // Each test would download the whole site. Those in offline.spec.ts allow it.
    serviceWorkers: 'block',
    // Or else it emulates a graphics card, which is slower than drawing without one.
    launchOptions: { executablePath: process.env.CHROMIUM, args: ['--disable-gpu'] },
  },
  webServer: { command: `node host.js ${port}`, port },
});
