// What the benchmarks in Chromium share: pages built as a host would ship them, and their traces.
import { chromium, type Browser } from '@playwright/test';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, preview } from 'vite';
import { chromiumPath } from '../scripts/chromium.js';

/** What a trace must record for `tasksIn`. The page then marks `main-thread`. */
export const CATEGORIES = ['disabled-by-default-devtools.timeline', 'blink.user_timing'];

export interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Microseconds by the clock, and of those, microseconds on a core. */
  dur?: number;
  tdur?: number;
}

/** The two ways to time a task. The second is the steadier on a busy machine. */
export const MEASURES = [
  ['by the clock', 'dur'],
  ['on a core', 'tdur'],
] as const;

/** The tasks of the page's main thread, which is the one that left the mark. */
export function tasksIn(trace: Buffer): TraceEvent[] {
  const { traceEvents } = JSON.parse(trace.toString()) as { traceEvents: TraceEvent[] };
  const main = traceEvents.find(({ name }) => name === 'main-thread');
  const tasks = traceEvents.filter(
    ({ name, pid, tid }) => name === 'RunTask' && pid === main?.pid && tid === main.tid,
  );
  if (!tasks.length) throw new Error('The trace holds no task of the page.');
  return tasks;
}

/** Builds each script into a site of its own, at `<address><name>/`, and serves them during `use`. */
export async function withPages(
  body: string,
  scripts: Record<string, string>,
  use: (browser: Browser, address: string) => Promise<void>,
): Promise<void> {
  // From here, `@games/react` resolves to the built package, and a peer to the benchmarks' own.
  const cache = fileURLToPath(new URL('node_modules/.cache', import.meta.url));
  mkdirSync(cache, { recursive: true });
  const root = mkdtempSync(join(cache, 'bench-'));
  const shared = { root, configFile: false, logLevel: 'error' } as const;
  try {
    writeFileSync(join(root, 'tsconfig.json'), '{}');
    writeFileSync(
      join(root, 'index.html'),
      `<!doctype html><html lang="en"><meta charset="utf-8"><title>Benchmark</title>
      <meta name="viewport" content="width=device-width">${body}
      <script type="module" src="./page.js"></script>`,
    );
    for (const [name, script] of Object.entries(scripts)) {
      writeFileSync(join(root, 'page.js'), script);
      const resolve = { dedupe: ['react', 'react-dom'] };
      await build({ ...shared, base: './', resolve, build: { outDir: `dist/${name}` } });
    }
    const server = await preview({ ...shared, preview: { host: '127.0.0.1', port: 0 } });
    const executablePath = chromiumPath();
    const browser = await chromium.launch(executablePath ? { executablePath } : {});
    await use(browser, server.resolvedUrls?.local[0] ?? '').finally(() =>
      Promise.all([browser.close(), server.close()]),
    );
  } finally {
    rmSync(root, { recursive: true });
  }
}
