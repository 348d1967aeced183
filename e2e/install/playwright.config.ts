import { defineConfig } from '@playwright/test';
import { chromiumPath } from '../../scripts/chromium.js';

// The packages as users get them: installed outside the checkout, in the apps under hosts/.
export default defineConfig({
  globalSetup: './pack.ts',
  outputDir: '../../test-results/install',
  expect: { timeout: 15_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: !!process.env.CI,
  reporter: 'list',
  use: { launchOptions: { executablePath: chromiumPath() }, reducedMotion: 'reduce' },
  projects: [
    { name: 'install', testMatch: 'install.spec.ts', timeout: 900_000 },
    { name: 'server', testMatch: 'server.spec.ts', timeout: 900_000 },
    { name: 'managers', testMatch: 'managers.spec.ts', timeout: 900_000 },
    { name: 'play', testMatch: 'play.spec.ts', timeout: 240_000, dependencies: ['install'] },
  ],
});
