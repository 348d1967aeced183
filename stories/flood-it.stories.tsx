import { floodIt } from '@games/core/flood-it';
import { FloodIt } from '@games/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import type { CSSProperties } from 'react';
import { expect, waitFor, within } from 'storybook/test';
import { commonMeta, commonStories, RESIZABLE } from './support/common-stories.js';
import { between, named } from './support/controls.js';
import { example } from './support/example.js';
import { enter, press, pressKeys, staged } from './support/staging.js';

const SMALL = '5x5:2202330333030223313220203,7';

const meta = {
  ...commonMeta,
  title: 'Flood-It',
  component: FloodIt,
  argTypes: {
    ...commonMeta.argTypes,
    size: between(2, 100),
    width: between(2, 100),
    height: between(2, 100),
    colors: between(2, 10),
    moveLimit: named({ none: null, 10: 10, 25: 25, 100: 100 }),
    board: named({ 'an ID': SMALL, 'rows of digits': '0120\n1201\n2012' }),
    // A day deals its own board.
    daily: { ...commonMeta.argTypes.daily, if: { arg: 'board', truthy: false } },
  },
} satisfies Meta<typeof FloodIt>;
export default meta;

type Story = StoryObj<typeof FloodIt>;
type Play = NonNullable<Story['play']>;

const common = commonStories<Story>({
  game: floodIt,
  options: { seed: 'stories' },
  moveButton: (root) => within(root).getAllByRole('button', { name: /absorbs/ })[0] as HTMLElement,
});

/** Presses the keys, and expects the status line to say this. */
const pressing =
  (keys: string, said: string): Play =>
  async (context) => {
    await pressKeys(context, keys);
    await expect(context.canvas.getByRole('status')).toHaveTextContent(said);
  };

/** With no props: 14 by 14 cells, six colours, and a limit a quarter above par. */
export const Start: Story = {};

/** A `seed` gives everyone the same board, and lets the server draw it. */
export const Seeded: Story = { args: { seed: '2026-12-25' } };

/** Click a cell or a colour, or press its number. The board's `data-phase` follows the waterfall. */
export const InPlay: Story = staged({
  args: { board: SMALL },
  play: async (context) => {
    await pressing('1', 'Red. Absorbed 2 cells. 6 moves left.')(context);
    const board = context.canvas.getByRole('img');
    await waitFor(() => expect(board).toHaveAttribute('data-phase', 'waiting'));
  },
});

/** A hint points at a colour and leaves the move to the player. */
export const Hint: Story = staged({ args: { seed: 'stories' }, play: pressing('h', 'Hint: try') });

/** The last allowed move can still win. Each cell is then shaded by the move that took it. */
export const Won: Story = staged({
  args: { board: '2x2:0112,2' },
  play: pressing('23', 'You win!'),
});

/** The game is lost as soon as the moves run out. */
export const Lost: Story = staged({
  args: { board: '2x2:0112,2' },
  play: pressing('32', 'You lose!'),
});

/** After the end, the player can watch the shortest solution. */
export const BestSolution: Story = staged({
  args: { board: SMALL, moveLimit: 1 },
  play: async (context) => {
    const { canvas } = context;
    await pressing('1', 'You lose!')(context);
    await press(context, 'Show the best solution');
    await canvas.findByRole('group', { name: 'Solved in 6 moves' });
    await waitFor(() =>
      expect(canvas.getByRole('status')).toHaveTextContent('proved the shortest'),
    );
  },
});

/** After the end, Review marks each costly move and shows the better one on the board. */
export const Review: Story = staged({
  args: { board: '2x2:0112,9' },
  play: async (context) => {
    const { canvas } = context;
    await pressing('3213', 'You win!')(context);
    await press(context, 'Review');
    await canvas.findByText('Moves 1 and 3 cost par.');
  },
});

/** "Try again from here", in a review, plays on as practice. The result stays as it was. */
export const Practice: Story = staged({
  args: { board: '2x2:0112,9' },
  play: async (context) => {
    const { canvas } = context;
    await Review.play?.(context);
    await press(context, 'Try again from here');
    await waitFor(() => expect(canvas.getByRole('status')).toHaveTextContent('Practice.'));
  },
});

/** `daily` gives everyone the day's board. With a `storageKey`, results and streaks are kept. */
export const Daily: Story = { args: { daily: true, storageKey: 'daily-flood-it' } };

/** With `fit`, the game fills a parent that has a height. Drag the corner to resize this one. */
export const Fit: Story = { args: { fit: true }, parameters: { box: RESIZABLE } };

/** `@games/react/flood-it/parts` has the card's pieces, to arrange as you like. */
export const OwnLayout: Story = { ...example('flood-it/own-layout') };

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

/** A player can paste an ID, or a friend's whole result, into the settings. This board came that way. */
export const PastedId: Story = staged({
  play: async (context) => {
    const { canvas } = context;
    await press(context, 'Settings');
    await enter(await canvas.findByRole('textbox', { name: /paste/ }), SMALL);
    await expect(canvas.getByRole('img')).toHaveAccessibleName(/5 by 5/);
  },
});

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

/** `labels` takes a whole language from `@games/core/languages`, and `lang` picks its plural forms. */
export const Translation: Story = { ...example('flood-it/translation') };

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
