import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig, mergeConfig } from 'vitest/config';
import type { BrowserConfigOptions } from 'vitest/node';
import { chromiumPath } from './scripts/chromium.js';
import vite from './vite.config.js';

const inChromium = (): BrowserConfigOptions => ({
  enabled: true,
  headless: true,
  screenshotFailures: false,
  provider: playwright({ launchOptions: { executablePath: chromiumPath() } }),
  instances: [{ browser: 'chromium' }],
});

// Every story, and the component tests that need a real browser.
export default mergeConfig(
  vite,
  defineConfig({
    // Found late, these would make Vite reload the page in the middle of a test.
    optimizeDeps: {
      include: [
        'react-dom/client',
        'react/jsx-dev-runtime',
        '@testing-library/react',
        'papaparse',
        'fflate',
        'entities/decode',
        'jschardet',
        'make-plural/cardinals',
        'txml/txml',
        'valibot',
        'prettier/standalone',
        'prettier/plugins/babel',
        'prettier/plugins/estree',
        'read-excel-file/universal',
        '@radix-ui/react-dialog',
      ],
    },
    test: {
      testTimeout: 120_000,
      fileParallelism: false,
      projects: [
        {
          extends: true,
          plugins: [storybookTest({ configDir: '.storybook' })],
          test: { name: 'stories', browser: inChromium() },
        },
        {
          extends: true,
          test: {
            name: 'chromium',
            include: ['packages/react/src/**/*.chromium.test.{ts,tsx}'],
            browser: inChromium(),
          },
        },
      ],
    },
  }),
);
