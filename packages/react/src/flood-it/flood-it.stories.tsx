import { floodIt } from '@games/core/flood-it';
import type { Meta, StoryObj } from '@storybook/react-vite';
import type { CSSProperties } from 'react';
import { expect, waitFor, within } from 'storybook/test';
import { commonMeta, commonStories } from '../../../../.storybook/common-stories.js';
import { FloodIt } from './flood-it.js';
import * as Parts from './parts/index.js';

const meta = {
  ...commonMeta,
  title: 'Flood-It',
  component: FloodIt,
} satisfies Meta<typeof FloodIt>;
export default meta;

type Story = StoryObj<typeof FloodIt>;
type Play = NonNullable<Story['play']>;

const SMALL = '5x5:2202330333030223313220203,7';

const common = commonStories({
  Game: FloodIt,
  game: floodIt,
  options: { seed: 'stories' },
  moveButton: (root) => within(root).getAllByRole('button', { name: /absorbs/ })[0] as HTMLElement,
});

/** Presses the keys, and expects the status line to say this. */
const pressing =
  (keys: string, said: string): Play =>
  async ({ canvas, userEvent }) => {
    canvas.getByRole('group', { name: 'Flood-It' }).focus();
    await userEvent.keyboard(keys);
    await expect(canvas.getByRole('status')).toHaveTextContent(said);
  };

/** With no props: 14 by 14 cells, six colours, and a limit a quarter above par. */
export const Start: Story = {};

/** A `seed` gives everyone the same board, and lets the server draw it. */
export const Seeded: Story = { args: { seed: '2026-12-25' } };

/** Click a cell or a colour, or press its number. The board's `data-phase` follows the waterfall. */
export const InPlay: Story = {
  args: { board: SMALL },
  play: async (context) => {
    await pressing('1', 'Red. Absorbed 2 cells. 6 moves left.')(context);
    const board = context.canvas.getByRole('img');
    await waitFor(() => expect(board).toHaveAttribute('data-phase', 'waiting'));
  },
};

/** A hint points at a colour and leaves the move to the player. */
export const Hint: Story = { args: { seed: 'stories' }, play: pressing('h', 'Hint: try') };

/** The last allowed move can still win. Each cell is then shaded by the move that took it. */
export const Won: Story = { args: { board: '2x2:0112,2' }, play: pressing('23', 'You win!') };

/** The game is lost as soon as the moves run out. */
export const Lost: Story = { args: { board: '2x2:0112,2' }, play: pressing('32', 'You lose!') };

/** After the end, the player can watch the shortest solution. */
export const BestSolution: Story = {
  args: { board: SMALL, moveLimit: 1 },
  play: async (context) => {
    const { canvas, userEvent } = context;
    await pressing('1', 'You lose!')(context);
    await userEvent.click(canvas.getByRole('button', { name: 'Show the best solution' }));
    await canvas.findByRole('group', { name: 'Solved in 6 moves' });
    await expect(canvas.getByRole('status')).toHaveTextContent('proved the shortest');
  },
};

/** After the end, Review marks each costly move and shows the better one on the board. */
export const Review: Story = {
  args: { board: '2x2:0112,9' },
  play: async (context) => {
    const { canvas, userEvent } = context;
    await pressing('3213', 'You win!')(context);
    await userEvent.click(canvas.getByRole('button', { name: 'Review' }));
    await canvas.findByText('Moves 1 and 3 cost par.', {}, { timeout: 10_000 });
  },
};

/** "Try again from here", in a review, plays on as practice. The result stays as it was. */
export const Practice: Story = {
  args: { board: '2x2:0112,9' },
  play: async (context) => {
    const { canvas, userEvent } = context;
    await Review.play?.(context);
    await userEvent.click(canvas.getByRole('button', { name: 'Try again from here' }));
    await expect(canvas.getByRole('status')).toHaveTextContent('Practice.');
  },
};

/** `daily` gives everyone the day's board. With a `storageKey`, results and streaks are kept. */
export const Daily: Story = { args: { daily: true, storageKey: 'stories:flood-it:daily' } };

/** With `fit`, the game fills a parent that has a height. Drag the corner to resize this one. */
export const Fit: Story = {
  args: { fit: true },
  render: (args) => (
    <div style={{ width: 600, maxWidth: '100%', height: 400, resize: 'both', overflow: 'hidden' }}>
      <FloodIt {...args} />
    </div>
  ),
};

/** `@games/react/flood-it/parts` has the card's pieces, to arrange as you like. */
export const OwnLayout: Story = {
  render: (args) => (
    <Parts.Root {...args}>
      <div style={{ display: 'grid', gap: 12, maxWidth: 400 }}>
        <Parts.Figures />
        <Parts.Pad />
        <Parts.Board />
        <Parts.Status />
        <Parts.Result />
        <Parts.Review />
      </div>
    </Parts.Root>
  ),
};

/** `size` and `colors` make a gentler game, or a longer one. */
export const SizeAndColors: Story = { args: { size: 8, colors: 4 } };

/** `width` and `height` make a board that is not square. */
export const WidthAndHeight: Story = { args: { width: 20, height: 10 } };

/** The largest board: 100 by 100 cells in ten colours. */
export const Largest: Story = { args: { seed: 'stories', size: 100, colors: 10 } };

/** `difficulty` sets how far above par the limit lies. */
export const Difficulty: Story = { args: { difficulty: 'hard' } };

/** `moveLimit` sets the limit yourself, and `null` lifts it. */
export const NoLimit: Story = { args: { moveLimit: null } };

/** `board` takes an ID or rows of digits. */
export const OwnBoard: Story = {
  args: { board: '2002002\n0330330\n3444443\n3445443\n0344430\n1034301\n1103011' },
};

/** A player can paste an ID, or a friend's whole result, into the settings. */
export const PastedId: Story = {
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Settings' }));
    await userEvent.type(canvas.getByRole('textbox', { name: /paste/ }), `${SMALL}{Enter}`);
    await expect(canvas.getByRole('img')).toHaveAccessibleName(/5 by 5/);
  },
};

/** `marks` starts with a mark on each colour. */
export const Marks: Story = { args: { marks: true, colors: 10, size: 10 } };

/** `--games-color-0` to `-9` set the colours, and `labels` their names. Unnamed, they are numbered. */
export const OwnColors: Story = {
  args: {
    colors: 4,
    marks: true,
    labels: { color0: 'Ink', color1: 'Teal', color2: 'Sand', color3: 'Coral' },
    style: {
      '--games-color-0': '#1d3049',
      '--games-color-1': '#1f9e93',
      '--games-color-2': '#f3dfae',
      '--games-color-3': '#f4845f',
    } as CSSProperties,
  },
};

/** `controls` turns off any aid. */
export const NoAids: Story = {
  args: { controls: { undo: false, hint: false, solution: false, timer: false } },
};

/** `labels` replaces any words, here some of them, and `lang` picks their plural forms. */
export const Translation: Story = {
  args: {
    lang: 'de',
    controls: { settings: false },
    labels: {
      moves: 'Züge',
      time: 'Zeit',
      held: 'Deine',
      flooded: '{percent} % geflutet',
      marks: 'Symbole',
      welcome: 'Beginne oben links.',
      movesLeft: { one: 'Noch {count} Zug.', other: 'Noch {count} Züge.' },
      undo: 'Zurück',
      redo: 'Vor',
      hint: 'Tipp',
      restart: 'Von vorn',
      newBoard: 'Neues Feld',
    },
  },
};

/** A bad prop is explained in the game's place. */
export const BadProps: Story = {
  args: { size: 0 },
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('alert')).toHaveTextContent('size must be');
  },
};

/** Set the `--games-*` variables on the game or on any ancestor. The font is the host's. */
export const Theming: Story = { ...common.theming };

/** A game follows the page's `color-scheme`, unless `theme` says otherwise. */
export const Dark: Story = { ...common.dark };

/** A game adapts to its own width, from 280 pixels up. */
export const NarrowColumn: Story = { ...common.narrow };

/** The frame mirrors under `dir="rtl"`. The board does not. */
export const RightToLeft: Story = { ...common.rightToLeft };

/** Copies share nothing, not even their keys. */
export const TwoOnAPage: Story = { ...common.two };

/** Pass a `match` to drive the game from your own code. */
export const HostOwnedMatch: Story = { ...common.hostOwned };

/** With a `storageKey`, the board, the moves, the time and the settings outlive a reload. */
export const Saving: Story = { ...common.saving };
