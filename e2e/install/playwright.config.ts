import { defineConfig } from '@playwright/test';
import { chromiumPath } from '../../scripts/chromium.js';

const VITE = /\bvite\b/i;

// The packages as users get them: installed outside the checkout, in the apps under hosts/.
export default defineConfig({
  globalSetup: './pack.ts',
  outputDir: '../../test-results/install',
  timeout: 900_000,
  expect: { timeout: 15_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: !!process.env.CI,
  reporter: 'list',
  use: { launchOptions: { executablePath: chromiumPath() }, reducedMotion: 'reduce' },
  projects: [
    // The Vite app is the one install that CI runs, as `--project one-play`.
    { name: 'one-install', testMatch: 'install.spec.ts', grep: VITE },
    { name: 'one-play', testMatch: 'play.spec.ts', grep: VITE, dependencies: ['one-install'] },
    { name: 'install', testMatch: 'install.spec.ts', grepInvert: VITE },
    { name: 'server', testMatch: 'server.spec.ts' },
    { name: 'managers', testMatch: 'managers.spec.ts' },
    { name: 'play', testMatch: 'play.spec.ts', grepInvert: VITE, dependencies: ['install'] },
  ],
});
