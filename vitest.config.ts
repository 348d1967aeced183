import { defineConfig, mergeConfig } from 'vitest/config';
import vite from './vite.config.js';

export default mergeConfig(
  vite,
  defineConfig({
    test: {
      // Room for a slow machine; speed itself is measured in bench/.
      testTimeout: 120_000,
      projects: [
        {
          extends: true,
          test: {
            name: 'node',
            include: ['{packages/core,packages/server,apps/*}/src/**/*.test.ts'],
          },
        },
        {
          extends: true,
          test: {
            name: 'react',
            include: ['packages/react/src/**/*.test.{ts,tsx}'],
            exclude: ['**/*.chromium.test.*'],
            environment: 'jsdom',
            setupFiles: 'packages/react/test/setup.ts',
          },
        },
      ],
    },
  }),
);
