import type { StoryContext, StoryObj } from '@storybook/react-vite';
import { fireEvent } from 'storybook/test';

type Stage = Pick<StoryContext, 'canvas' | 'canvasElement' | 'viewMode'>;

/**
 * A story whose `play` brings about what its caption says, and so runs on a Docs page too. Many
 * play there at once, so each must use the actions below, which need no focus, and no `userEvent`.
 */
export function staged<Story extends Pick<StoryObj, 'parameters'>>(story: NoInfer<Story>): Story {
  const { parameters = {} } = story;
  const docs = { ...parameters.docs, story: { autoplay: true } };
  return { ...story, parameters: { ...parameters, docs }, beforeEach: hold, afterEach: release };
}

// A panel takes the focus as it opens, which would scroll a Docs page away from its reader.
function hold({ canvasElement, viewMode }: Stage): void {
  canvasElement.inert = viewMode === 'docs';
}

function release({ canvasElement }: Stage): void {
  canvasElement.inert = false;
}

/** Presses the button of this name, once it is there. */
export async function press({ canvas }: Stage, name: string): Promise<void> {
  await fireEvent.click(await canvas.findByRole('button', { name }));
}

/** Presses each of these keys in the game. */
export async function pressKeys({ canvasElement }: Stage, keys: string): Promise<void> {
  const root = canvasElement.querySelector('[data-game]') as HTMLElement;
  for (const key of keys) await fireEvent.keyDown(root, { key });
}

/** Fills in a field, and presses Enter. */
export async function enter(field: HTMLElement, value: string): Promise<void> {
  await fireEvent.input(field, { target: { value } });
  await fireEvent.keyDown(field, { key: 'Enter' });
}
