import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/**
 * The browser for tests: `CHROMIUM_PATH`, else the one on the PATH, else Playwright's own.
 * @returns {string | undefined}
 */
export function chromiumPath() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return (
    process.env.CHROMIUM_PATH ??
    ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome']
      .flatMap((name) => folders.map((folder) => join(folder, name)))
      .find((path) => existsSync(path))
  );
}
