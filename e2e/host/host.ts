import * as games from '@games/react';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { build } from 'vite';
import * as layouts from './layouts.js';

const components = { ...games, ...layouts };

export const GAMES = ['Hangman', 'FloodIt', 'RobotRace', 'SnowQuest'];
export const STYLESHEET = '<link rel="stylesheet" href="/games.css">';
export const packageFile = (name: string) =>
  readFileSync(new URL(`../../${name}`, import.meta.url), 'utf8');

// Every request to it is answered by a route, in the browser.
const ORIGIN = 'http://127.0.0.1:4317';

/** A game as a plain `renderToString` page holds it. */
export function slot(name: string, props: object = { seed: 'host' }, attributes = '') {
  const json = JSON.stringify(props).replaceAll('&', '&amp;').replaceAll('"', '&quot;');
  const markup = renderToString(createElement(components[name], props));
  return `<div data-component="${name}" data-props="${json}" ${attributes}>${markup}</div>`;
}

interface HostPage {
  head?: string;
  html?: string;
  /** Leaves the server's markup as it is until `window.hydrate()`. */
  wait?: boolean;
  headers?: Record<string, string>;
  files?: Record<string, string>;
}

/** `open(body)` shows a host page and gives its first game. Any console complaint fails the test. */
export const test = base.extend<
  {
    open: (body: string, options?: HostPage, page?: Page) => Promise<Locator>;
    /** The console's errors and warnings. A test that expects some must take them out. */
    complaints: string[];
  },
  { client: string }
>({
  client: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, provide) => {
      const entry = fileURLToPath(new URL('client.js', import.meta.url));
      const [{ output }] = await build({
        configFile: false,
        logLevel: 'error',
        // React reports hydration faults only in its development build.
        define: { 'process.env.NODE_ENV': '"development"' },
        build: { write: false, minify: false, lib: { entry, formats: ['iife'], name: 'host' } },
      });
      await provide(output[0].code);
    },
    { scope: 'worker' },
  ],

  complaints: async ({ context }, provide) => {
    const complaints = [];
    context.on('console', (message) => {
      if (['error', 'warning'].includes(message.type())) complaints.push(message.text());
    });
    context.on('weberror', (error) => complaints.push(error.error().message));
    await provide(complaints);
  },

  open: async ({ page: first, client, complaints }, provide) => {
    await provide(async (body, options = {}, page = first) => {
      const { head = STYLESHEET, html = '', wait, headers } = options;
      const files = {
        '/host.html': `<!doctype html><html lang="en" ${html}><meta charset="utf-8"><title>Host</title>
          <meta name="viewport" content="width=device-width">${head}
          <body ${wait ? 'data-wait="1"' : ''}><main>${body}</main><script src="/client.js"></script>`,
        '/client.js': client,
        '/games.css': packageFile('packages/react/dist/styles.css'),
        ...options.files,
      };
      await page.unrouteAll();
      await page.route('**/*', (route) => {
        const { pathname } = new URL(route.request().url());
        const type = { html: 'html', js: 'javascript', css: 'css' }[pathname.split('.').at(-1)];
        const contentType = `text/${type}; charset=utf-8`;
        return route.fulfill({ body: files[pathname] ?? '', contentType, headers });
      });
      await page.goto(`${ORIGIN}/host.html`);
      return page.locator('[data-game]').first();
    });
    expect(complaints).toEqual([]);
  },
});

/** The computed style of an element and of everything in it, as lines of text. */
export function computedStyles(root: Locator, skip = /^$/) {
  return root.evaluate(
    (top, skipped) =>
      [top, ...top.querySelectorAll('*')].flatMap((element, index) =>
        ['', '::before', '::after'].flatMap((pseudo) => {
          const style = getComputedStyle(element, pseudo);
          if (pseudo && style.content === 'none') return [];
          const where = `${index} ${element.localName}.${element.classList[0] ?? ''}${pseudo}`;
          return [...style]
            .filter((name) => !name.startsWith('--') && !skipped.test(name))
            .map((name) => `${where} ${name}: ${style.getPropertyValue(name)}`);
        }),
      ),
    skip,
  );
}

/** The first few lines of `actual` that `expected` lacks. */
export function differences(actual: string[], expected: string[]) {
  const known = new Set(expected);
  return actual.filter((line) => !known.has(line)).slice(0, 25);
}

/** Whatever sticks out of the game or its parent sideways, other than inside a part that clips. */
export function overflowing(root: Locator) {
  return root.evaluate((top) => {
    const sticksOut = (inner, outer) => {
      const [a, b] = [inner.getBoundingClientRect(), outer.getBoundingClientRect()];
      return a.width > 1 && (a.left < b.left - 1 || a.right > b.right + 1);
    };
    const isClipped = (part) =>
      part !== top &&
      (getComputedStyle(part).overflowX !== 'visible' || isClipped(part.parentElement));
    const parts = [...top.querySelectorAll('*')].filter(
      (part) => sticksOut(part, top) && !isClipped(part.parentElement),
    );
    if (sticksOut(top, top.closest('main'))) parts.push(top);
    return parts.map((part) => part.outerHTML.slice(0, 80));
  });
}
