import type { StoryObj } from '@storybook/react-vite';
import type { CSSProperties } from 'react';
import { expect, fn, waitFor } from 'storybook/test';
import { commonControls } from './controls.js';
import { example } from './example.js';
import type { Box } from './write-code.js';

/** What every game's stories file spreads into its `meta`. */
export const commonMeta = { args: { onMove: fn(), onEnd: fn() }, argTypes: commonControls };

type Question = 'theming' | 'dark' | 'narrow' | 'rightToLeft' | 'two' | 'hostOwned' | 'saving';

interface Subject<Props> {
  game: { id: string };
  /** Seeded options that open straight onto play. */
  options: Props;
  /** Finds a button that makes one move from the start. */
  moveButton: (root: HTMLElement) => HTMLElement;
}

const THEME = {
  '--games-accent': '#8a3b12',
  '--games-on-accent': '#fffaf0',
  '--games-surface': '#fdf6e7',
  '--games-text': '#33261a',
  '--games-radius': '4px',
  fontFamily: 'Georgia, serif',
} as CSSProperties;

const SIDE_BY_SIDE: Box = {
  copies: 2,
  style: { display: 'grid', gridTemplateColumns: 'repeat(auto-fit, minmax(280px, 1fr))', gap: 16 },
};

/** A box for `fit` to fill, with a corner to drag. */
export const RESIZABLE: Box = {
  style: { width: 600, maxWidth: '100%', height: 400, resize: 'both', overflow: 'hidden' },
};

const rootsIn = (page: HTMLElement): HTMLElement[] => [
  ...page.querySelectorAll<HTMLElement>('[data-game]'),
];

/** The stories that answer the same question for every game. */
export function commonStories<Story extends { args?: object }>(
  subject: Subject<NonNullable<Story['args']>>,
): Record<Question, Story> {
  const { game, options, moveButton } = subject;

  const stories: Record<Question, StoryObj> = {
    theming: { args: { ...options, theme: 'light', style: THEME } },
    dark: { args: { ...options, theme: 'dark' } },
    narrow: {
      args: { ...options, style: { width: 280 } },
      play: async ({ canvasElement }) => {
        for (const root of rootsIn(canvasElement)) await expect(root.scrollWidth).toBe(280);
      },
    },
    rightToLeft: { args: { ...options, dir: 'rtl' } },
    two: {
      args: options,
      parameters: { box: SIDE_BY_SIDE },
      play: async ({ canvasElement, userEvent }) => {
        const [first, second] = rootsIn(canvasElement) as [HTMLElement, HTMLElement];
        const status = (root: HTMLElement): unknown =>
          root.querySelector('[role=status]')?.textContent;
        const atStart = first.innerHTML;
        const said = status(second);
        await userEvent.click(moveButton(first));
        await expect(first.innerHTML).not.toBe(atStart);
        await expect(status(second)).toBe(said);
      },
    },
    hostOwned: {
      ...example(`${game.id}/host-owned-match`),
      play: async ({ canvas, canvasElement, userEvent }) => {
        const atStart = canvasElement.textContent;
        await userEvent.click(canvas.getByRole('button', { name: 'Play a good move' }));
        await waitFor(() => expect(canvasElement.textContent).not.toBe(atStart));
      },
    },
    // A `play` would move in the reader's game at each reload. The browser tests reload this one.
    saving: { args: { ...options, storageKey: `my-${game.id}` } },
  };
  return stories as Record<Question, Story>;
}
