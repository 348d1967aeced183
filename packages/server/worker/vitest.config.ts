import { defineConfig, mergeConfig } from 'vitest/config';
import vite from '../../../vite.config.js';

export default mergeConfig(
  vite,
  defineConfig({ test: { dir: import.meta.dirname, testTimeout: 120_000 } }),
);
