import type { Locator } from '@playwright/test';

const figure = (root: Locator, name: RegExp) =>
  root
    .locator('[data-part=figures] dt')
    .filter({ hasText: name })
    .locator('+ dd')
    .allTextContents();

/** What shows how far each game has come, and does not tick. */
export const PROGRESS: Record<string, (root: Locator) => Promise<unknown>> = {
  'flood-it': (root) => root.getByRole('img').first().getAttribute('aria-label'),
  hangman: async (root) => [
    await root.getByRole('img', { name: /^Secret/ }).getAttribute('aria-label'),
    await figure(root, /Miss/),
  ],
  'robot-race': (root) => figure(root, /./),
  'snow-quest': async (root) =>
    (await root.locator('[data-part=transcript]').textContent()).slice(-80),
};
