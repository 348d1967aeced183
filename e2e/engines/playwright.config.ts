import { defineConfig } from '@playwright/test';

// Playwright only runs these tests: it cannot drive Debian's Firefox or WebKit.
// They test what was built, so run `npm run build` first.
export default defineConfig({
  timeout: 600_000,
  // Each wait ends as soon as its condition holds. This is only room for a busy machine.
  expect: { timeout: 90_000 },
  workers: 2,
  forbidOnly: !!process.env.CI,
  reporter: 'dot',
  outputDir: '../../test-results/engines',
  projects: [
    // Orca refuses to run twice for one user, so its tests are in one file.
    { name: 'orca', testMatch: 'orca.spec.ts' },
    { name: 'firefox', testIgnore: 'orca.spec.ts' },
    { name: 'webkit', testIgnore: 'orca.spec.ts' },
  ],
});
