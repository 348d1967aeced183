import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

const packages = fileURLToPath(new URL('packages', import.meta.url));

// Tests and stories run on the packages' source, so a change shows with no build.
export default defineConfig({
  plugins: [react()],
  css: { postcss: `${packages}/react` },
  resolve: {
    alias: [
      { find: '@games/react/styles.css', replacement: `${packages}/react/src/styles.css` },
      { find: /^@games\/(core|react)(\/.+)?$/, replacement: `${packages}/$1/src$2/index.ts` },
    ],
  },
});
