import { readFileSync } from 'node:fs';
import { test as base, expect, type Locator } from '@playwright/test';

/** The built scripts. */
export const SCRIPTS = new URL('../../packages/elements/dist/', import.meta.url);

// Every request to it is answered by a route, in the browser.
const ORIGIN = 'http://127.0.0.1:4317';

export const scriptFor = (name: string) => `<script src="/games/${name}.js"></script>`;

/** A page with no `charset`, as many are. */
export const pageOf = (body: string) => `<!doctype html><title>Class</title><main>${body}</main>`;

interface Site {
  /** What the site serves besides the scripts. A number is the status of a failure. */
  files: Record<string, string | Buffer | number | Promise<string>>;
  requests: string[];
  /** The Content-Security-Policy of its pages. */
  policy: string;
  /** The console's errors and warnings. A test that expects some must take them out. */
  complaints: string[];
  /** Shows a page under a strict Content-Security-Policy, and gives its first game. */
  open(body: string): Promise<Locator>;
}

export const test = base.extend<{ site: Site }>({
  site: async ({ page }, provide) => {
    const site: Site = {
      files: {},
      requests: [],
      policy: "default-src 'self'",
      complaints: [],
      async open(body) {
        site.files['/class/page.html'] = pageOf(body);
        await page.goto(`${ORIGIN}/class/page.html`);
        return page.locator('.gm-root').first();
      },
    };
    const crashes: string[] = [];
    page.on('pageerror', (error) => crashes.push(error.message));
    page.on('console', (message) => {
      if (['error', 'warning'].includes(message.type())) site.complaints.push(message.text());
    });

    await page.route(`${ORIGIN}/**`, async (route) => {
      const { pathname } = new URL(route.request().url());
      site.requests.push(pathname);
      const script = /^\/games\/(.+)/.exec(pathname)?.[1];
      const body = await (site.files[pathname] ??
        (script ? readFileSync(new URL(script, SCRIPTS)) : 404));
      if (typeof body === 'number') return route.fulfill({ status: body });
      const type = { html: 'html', js: 'javascript', css: 'css' }[pathname.split('.').at(-1)];
      const headers = { 'content-security-policy': site.policy };
      return route.fulfill({ body, contentType: `text/${type ?? 'plain'}`, headers });
    });
    await provide(site);
    expect([...crashes, ...site.complaints]).toEqual([]);
  },
});

/** Hangman's key for a letter that has not been tried. */
export const key = (root: Locator, letter: string) =>
  root.getByRole('button', { name: new RegExp(`^${letter}$`, 'i') });

/** Guesses each letter, and expects that to win. */
export async function spell(root: Locator, letters: string) {
  for (const letter of letters) await key(root, letter).click();
  await expect(root).toHaveAttribute('data-state', 'won');
}

/** Expects this message in the game's place, and in the console. */
export async function expectFailure(site: Site, root: Locator, message: string | RegExp) {
  await expect(root.getByRole('alert')).toContainText(message);
  await expect(root).toHaveAttribute('data-state', 'error');
  await expect.poll(() => site.complaints.length).toBeGreaterThan(0);
  site.complaints.length = 0;
}
