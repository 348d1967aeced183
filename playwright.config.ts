import { defineConfig } from '@playwright/test';
import { chromiumPath } from './scripts/chromium.js';

const DEMO_PORT = Number(process.env.DEMO_PORT ?? 4317);

// These projects test what was built: run `npm run build` first.
export default defineConfig({
  timeout: 120_000,
  expect: { timeout: 15_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: !!process.env.CI,
  reporter: 'dot',
  use: { launchOptions: { executablePath: chromiumPath() } },
  projects: [
    { name: 'demo', testDir: 'e2e/demo', use: { baseURL: `http://127.0.0.1:${DEMO_PORT}` } },
    { name: 'host', testDir: 'e2e/host' },
    { name: 'tags', testDir: 'e2e/tags' },
  ],
  webServer: {
    command: `node scripts/serve.js ${DEMO_PORT}`,
    port: DEMO_PORT,
    env: { ROOMS_DIR: 'test-results/rooms', ROOMS_PER_MINUTE: '1000' },
  },
});
