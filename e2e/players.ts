import { expect, type Locator } from '@playwright/test';

export type Input = 'mouse' | 'touch' | 'keyboard';

const hasFocus = (control: Locator) => control.evaluate((element) => element.matches(':focus'));
const isPlaying = async (root: Locator) => (await root.getAttribute('data-state')) === 'playing';

/** Reaches a control as someone with no pointer does: by Tab, and by arrows inside a toolbar. */
async function tabTo(control: Locator) {
  const { keyboard } = control.page();
  for (let presses = 0; presses < 200 && !(await hasFocus(control)); presses++) {
    const key = await control.evaluate((element) => {
      const focused = element.getRootNode().activeElement;
      if (element.closest('[role=toolbar]')?.contains(focused)) return 'ArrowDown';
      const isBehind = focused?.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING;
      return isBehind ? 'Shift+Tab' : 'Tab';
    });
    await keyboard.press(key);
  }
  await expect(control).toBeFocused();
}

export async function press(control: Locator, input: Input, options = {}) {
  if (input === 'mouse') return control.click(options);
  if (input === 'touch') return control.tap(options);
  await tabTo(control);
  await control.page().keyboard.press('Enter');
}

const button = (root: Locator, name: string | RegExp) =>
  root.getByRole('button', { name, exact: true }).first();

const said = (root: Locator) => root.getByRole('status').textContent();

/** One turn of each game, finding everything by role and name. */
const turns: Record<string, (root: Locator, input: Input) => Promise<void>> = {
  hangman: (root, input) => press(button(root, /^\p{L}$/u), input),

  async 'flood-it'(root, input) {
    await press(button(root, 'Hint'), input);
    const [, color] = /try (\w+)/.exec(await said(root));
    // The hinted key pulses, and Playwright would wait for it to be still.
    await press(button(root, new RegExp(`^${color}: absorbs`)), input, { force: true });
  },

  async 'robot-race'(root, input) {
    if (await button(root, 'Start the race').isVisible()) {
      await press(button(root, 'Watch'), input);
      await press(button(root, 'Start the race'), input);
      await press(button(root, 'Pause'), input);
    }
    await press(button(root, 'Step'), input);
  },

  async 'snow-quest'(root, input) {
    const prompt = root.getByRole('textbox', { name: 'Command' });
    async function send(command: string) {
      if (input === 'keyboard') {
        await tabTo(prompt);
        await root.page().keyboard.insertText(command);
        return root.page().keyboard.press('Enter');
      }
      const shortcut = button(root, new RegExp(`^${command}$`, 'i'));
      if (await shortcut.isVisible()) return press(shortcut, input);
      await prompt.fill(command);
      await press(button(root, 'Send'), input);
    }
    await send('hint');
    await send([...(await said(root)).matchAll(/["“](.+?)["”]/g)].at(-1)[1]);
  },
};

/** Makes a move in the game whose root this is. */
export async function playTurn(root: Locator, input: Input = 'mouse') {
  await expect(root).toHaveAttribute('data-state', 'playing');
  await turns[await root.getAttribute('data-game')](root, input);
}

/** Follows an adventure's hints from inside the page, which spares a round trip for each word. */
function hurryThroughStory(root: Locator) {
  return root.evaluate(async (top: HTMLElement) => {
    const prompt = top.querySelector('[data-part=prompt] input');
    const { set } = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value');
    const settle = () => new Promise((resolve) => setTimeout(resolve));
    async function send(command: string) {
      set.call(prompt, command);
      prompt.dispatchEvent(new Event('input', { bubbles: true }));
      await settle();
      prompt.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }));
      await settle();
    }
    while (top.dataset.state === 'playing') {
      await send('hint');
      const hint = top.querySelector('[role=status]').textContent;
      await send([...hint.matchAll(/["“](.+?)["”]/g)].at(-1)[1]);
    }
  });
}

/** Plays the game whose root this is until its result shows. */
export async function playToEnd(root: Locator, input: Input = 'mouse') {
  await playTurn(root, input);
  if (await root.getByRole('textbox', { name: 'Command' }).isVisible())
    await hurryThroughStory(root);
  while (await isPlaying(root)) await playTurn(root, input);
  await expect(button(root, /^(Play again|Next word)$/)).toBeVisible();
}
