import { expect } from '@playwright/test';
import { poll, visit } from './engine.js';
import type { Orca } from './orca.js';

/** What Orca adds of its own, depending on which of Firefox's events it gets first. */
const ASIDE = /^(Mark .*|clickable\.|(Browse|Focus) mode)$/;

let marks = 0;

export type Listener = Awaited<ReturnType<typeof listenTo>>;

/** Opens a page, whose game has the id `game`, as someone who only hears it. */
export async function listenTo({ firefox, speech, xdotool }: Orca, url: string) {
  /** Waits until Orca has no more to say. It reads in order, so a last announcement proves that. */
  async function catchUp() {
    const name = `Mark ${++marks}`;
    const isHeard = () => speech().some((words) => words.startsWith(`${name},`));
    let tries = 0;
    // It drops what comes while a page is loading, so the mark is made until it is heard.
    await expect(async () => {
      await firefox.run(`mark.textContent = '${name}, ${++tries}'`);
      await expect.poll(isHeard, { intervals: [100], timeout: 3000 }).toBe(true);
    }).toPass({ intervals: [0] });
  }

  await visit(firefox, url);
  await firefox.run(`document.body.insertAdjacentHTML('beforeend', '<p id=mark role=status></p>')`);
  await poll(() => firefox.run(`probe.rootIn('game').dataset.state`)).toBe('playing');
  // A new window has the focus in its address bar. The page's foot is empty.
  await xdotool('mousemove', '700', '800', 'click', '1');
  await poll(() => firefox.run('document.hasFocus()')).toBe(true);
  await catchUp();

  return {
    async focus(name: string, role = 'button') {
      await firefox.run(`probe.find('game', '${role}', '^${name}').focus()`);
      await catchUp();
    },
    press: (key: string) => () => xdotool('key', key),
    async type(text: string) {
      await xdotool('type', text);
      await poll(() => firefox.run('document.activeElement.value')).toBe(text);
    },

    /** Expects an action to make Orca say each of these once, and nothing more. */
    async hears(act: () => Promise<unknown>, ...expected: string[]) {
      await catchUp();
      const from = speech().length;
      // Orca may take a move of the focus before an announcement, or after it.
      const heard = () =>
        speech()
          .slice(from)
          .filter((words) => !ASIDE.test(words))
          .sort();
      await act();
      await poll(heard).toEqual(expect.arrayContaining(expected));
      await catchUp();
      expect(heard()).toEqual(expected.toSorted());
    },
  };
}
