import { createMatch, type AnyGame, type Match, type OptionsOf } from '@games/core';
import type { StoryObj } from '@storybook/react-vite';
import { useState, type ComponentType, type CSSProperties, type ReactElement } from 'react';
import { expect, fn, waitFor } from 'storybook/test';

/** What every game's stories file spreads into its `meta`. */
export const commonMeta = {
  args: { onMove: fn(), onEnd: fn() },
  argTypes: {
    seed: { control: 'text' },
    match: { control: false },
    labels: { control: 'object' },
    controls: { control: 'object' },
  },
} as const;

type Question = 'theming' | 'dark' | 'narrow' | 'rightToLeft' | 'two' | 'hostOwned' | 'saving';

interface Subject<G extends AnyGame, Props> {
  Game: ComponentType<Props>;
  game: G;
  /** Seeded options that open straight onto play. */
  options: OptionsOf<G> & Props;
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

const rootsIn = (page: HTMLElement): HTMLElement[] => [
  ...page.querySelectorAll<HTMLElement>('[data-game]'),
];

/** The stories that answer the same question for every game. */
export function commonStories<G extends AnyGame, Props extends object>(
  subject: Subject<G, Props>,
): Record<Question, StoryObj<Props>> {
  const { game, options, moveButton } = subject;
  const Game = subject.Game as ComponentType<{ match?: Match }>;
  const name = Game.displayName ?? '';
  const showing = (code: string): object => ({ docs: { source: { code } } });
  const storageKey = `stories:${game.id}`;

  function HostOwned(): ReactElement {
    const [match] = useState<Match>(() => createMatch(game, options));
    return (
      <>
        <div className="host-row">
          <button onClick={() => match.play(match.hint())}>Play a good move</button>
          <button onClick={match.undo}>Take it back</button>
        </div>
        <Game match={match} />
      </>
    );
  }

  function Saving(args: object): ReactElement {
    const [visit, setVisit] = useState(0);
    return (
      <>
        <div className="host-row">
          <button
            onClick={() => {
              setVisit(visit + 1);
            }}
          >
            Mount it again
          </button>
        </div>
        <Game key={visit} {...args} />
      </>
    );
  }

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
      render: (args) => (
        <div className="host-row">
          <Game {...args} />
          <Game {...args} />
        </div>
      ),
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
      render: () => <HostOwned />,
      parameters: showing(`const [match] = useState(() => createMatch(game, options));

<button onClick={() => match.play(match.hint())}>Play a good move</button>
<button onClick={match.undo}>Take it back</button>
<${name} match={match} />`),
      play: async ({ canvas, canvasElement, userEvent }) => {
        const atStart = canvasElement.textContent;
        await userEvent.click(canvas.getByRole('button', { name: 'Play a good move' }));
        await waitFor(() => expect(canvasElement.textContent).not.toBe(atStart));
      },
    },
    saving: {
      args: { ...options, storageKey },
      render: (args) => <Saving {...args} />,
      parameters: showing(`<${name} storageKey="my-game" />`),
      beforeEach: () => {
        localStorage.removeItem(storageKey);
      },
      play: async ({ canvas, canvasElement, userEvent }) => {
        const movesKept = (): number => {
          const { save } = JSON.parse(localStorage.getItem(storageKey) ?? '') as { save: string };
          return (JSON.parse(save) as { moves: unknown[] }).moves.length;
        };
        await userEvent.click(moveButton(canvasElement));
        await userEvent.click(canvas.getByRole('button', { name: 'Mount it again' }));
        await expect(movesKept()).toBeGreaterThan(0);
      },
    },
  };
  return stories as Record<Question, StoryObj<Props>>;
}
