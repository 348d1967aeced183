import { robotRace } from '@games/core/robot-race';
import { RobotRace } from '@games/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor, within } from 'storybook/test';
import { commonMeta, commonStories, RESIZABLE } from './support/common-stories.js';
import { between, named } from './support/controls.js';
import { example } from './support/example.js';
import { press, staged } from './support/staging.js';

const meta = {
  ...commonMeta,
  title: 'Robot Race',
  component: RobotRace,
  argTypes: {
    ...commonMeta.argTypes,
    size: between(3, 12),
    robots: named({
      'two on the dice': [{}, {}],
      'you against the dice': [{ driver: 'player' }, {}],
      'you against the perfect driver': [{ driver: 'player' }, { driver: 'perfect' }],
      'two players': [{ driver: 'player' }, { driver: 'player' }],
    }),
    rolls: named({ 'three steps first': [{ steps: 3, facing: 'diagonal' }] }),
  },
} satisfies Meta<typeof RobotRace>;
export default meta;

type Story = StoryObj<typeof RobotRace>;

const common = commonStories<Story>({
  game: robotRace,
  options: { seed: 'stories', robots: [{}, {}] },
  moveButton: (root) => within(root).getByRole('button', { name: 'Step' }),
});

/** Presses the buttons, and expects the status line to say this. */
const pressing =
  (names: string[], said: string): Story['play'] =>
  async (context) => {
    for (const name of names) await press(context, name);
    await waitFor(() => expect(context.canvas.getByRole('status')).toHaveTextContent(said));
  };

/** With no props, it opens on a form that is already filled in. */
export const Start: Story = {};

/** A `seed` gives everyone the same dice, whatever they choose on the form. */
export const Seeded: Story = { args: { seed: '2026-12-25' } };

/** `robots` skips the form. Step takes one turn, and Play runs the race. */
export const InPlay: Story = staged({
  args: { seed: 3, robots: [{ name: 'Bolt', facing: 'diagonal' }, { name: 'Rusty' }] },
  play: pressing(['Step', 'Step', 'Step', 'Step'], 'Rusty rolls'),
});

/** The result names the first home and the most points. This `match` was run to its end. */
export const Finished: Story = {
  ...example('robot-race/finished'),
  play: pressing([], 'Game over!'),
};

/** After the race, Review shows what steering cost. This player went up when it should not have. */
export const Review: Story = staged({
  ...example('robot-race/review'),
  play: async (context) => {
    await press(context, 'Review');
    await context.canvas.findByText(/a costly turn in round 1/);
  },
});

/** `daily` gives everyone the day's dice, against the perfect driver. */
export const Daily: Story = { args: { daily: true, storageKey: 'daily-robot-race' } };

/** With `fit`, the race fills a parent that has a height. Drag the corner to resize this one. */
export const Fit: Story = {
  args: { fit: true, robots: [{ driver: 'player' }, {}] },
  parameters: { box: RESIZABLE },
};

/** `@games/react/robot-race/parts` has the card's pieces, to arrange as you like. */
export const OwnLayout: Story = {
  ...example('robot-race/own-layout'),
  play: pressing(['Diag'], 'Detoo rolls'),
};

/** A `'player'` steers before each roll, and the rival answers by itself. */
export const AgainstTheDice: Story = {
  args: { seed: 5, robots: [{ driver: 'player' }, {}] },
  play: pressing(['Diag'], 'Detoo rolls'),
};

/** The `'perfect'` driver always takes its best chance. A hint gives the player the same advice. */
export const AgainstThePerfectDriver: Story = staged({
  args: { seed: 5, robots: [{ driver: 'player' }, { driver: 'perfect' }] },
  play: pressing(['Hint'], 'The best facing is'),
});

/** Two players take turns on one screen. */
export const TwoPlayers: Story = staged({
  args: { robots: [{ driver: 'player' }, { driver: 'player' }] },
  play: pressing(['Up'], 'Detoo to steer.'),
});

/** Two robots of one name each get a number. */
export const Namesakes: Story = staged({
  args: { robots: [{ name: 'Sam' }, { name: 'Sam' }] },
  play: pressing(['Step'], 'Sam 1 rolls'),
});

/** `rolls` come before the seed's dice. These two make the second robot bump into the first. */
export const ScriptedRolls: Story = staged({
  args: {
    robots: [{ facing: 'up' }, { facing: 'up' }],
    rolls: [
      { steps: 2, facing: 'right' },
      { steps: 2, facing: 'diagonal' },
    ],
  },
  play: pressing(['Step', 'Step'], 'Detoo rolls 2 and bumps at (1,3): −4.'),
});

/** The smallest `size` is 3. */
export const SmallGrid: Story = { args: { size: 3, robots: [{ driver: 'player' }, {}] } };

/** The largest `size` is 12. */
export const LargeGrid: Story = { args: { size: 12, robots: [{ driver: 'perfect' }, {}] } };

/** A name may have 40 characters. */
export const LongNames: Story = {
  args: {
    robots: [
      { name: 'The Remarkable Self-Winding Tin Wanderer' },
      { name: 'Her Rustiness the Duchess of Sprocketon' },
    ],
  },
};

/** `controls` turns off any aid. */
export const NoAids: Story = {
  args: {
    robots: [{ driver: 'player' }, { driver: 'perfect' }],
    controls: { hint: false, undo: false, settings: false, share: false },
  },
};

/** A bad prop is explained in the game's place, and the page goes on. */
export const BadProps: Story = {
  args: { size: 20 },
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('alert')).toHaveTextContent('size must be');
  },
};

/** `labels` takes a whole language from `@games/core/languages`, and `lang` picks its plural forms. */
export const Translation: Story = {
  ...example('robot-race/translation'),
  play: pressing(['Avanzar'], 'Tuerca saca'),
};

/** Set the `--games-*` variables on any ancestor. The robots take `--games-color-0` and `-1`. */
export const Theming: Story = { ...common.theming };

/** A game follows the page's `color-scheme`, unless `theme` says otherwise. */
export const Dark: Story = { ...common.dark };

/** In a narrow column, the scores and the log go under the grid. */
export const NarrowColumn: Story = { ...common.narrow };

/** The frame mirrors under `dir="rtl"`. The grid and the arrows do not. */
export const RightToLeft: Story = { ...common.rightToLeft };

/** Copies share nothing, not even their keys. */
export const TwoOnAPage: Story = { ...common.two };

/** Pass a `match` to drive the race from your own code. Nothing moves until someone asks. */
export const HostOwnedMatch: Story = { ...common.hostOwned };

/** With a `storageKey`, the race outlives a reload. */
export const Saving: Story = { ...common.saving };
