import { robotRace } from '@games/core/robot-race';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor, within } from 'storybook/test';
import { commonMeta, commonStories } from '../../../../.storybook/common-stories.js';
import { RobotRace } from './robot-race.js';

const meta = {
  ...commonMeta,
  title: 'Robot Race',
  component: RobotRace,
} satisfies Meta<typeof RobotRace>;
export default meta;

type Story = StoryObj<typeof RobotRace>;

const common = commonStories({
  Game: RobotRace,
  game: robotRace,
  options: { seed: 'stories', robots: [{}, {}] },
  moveButton: (root) => within(root).getByRole('button', { name: 'Step' }),
});

/** Presses the buttons, and expects the status line to say this. */
const pressing =
  (names: string[], said: string): Story['play'] =>
  async ({ canvas, userEvent }) => {
    for (const name of names) await userEvent.click(canvas.getByRole('button', { name }));
    await waitFor(() => expect(canvas.getByRole('status')).toHaveTextContent(said), {
      timeout: 5000,
    });
  };

/** With no props, it opens on a form that is already filled in. */
export const Start: Story = {};

/** A `seed` gives everyone the same dice, whatever they choose on the form. */
export const Seeded: Story = { args: { seed: '2026-12-25' } };

/** `robots` skips the form. Step takes one turn, and Play runs the race. */
export const InPlay: Story = {
  args: { seed: 3, robots: [{ name: 'Bolt', facing: 'diagonal' }, { name: 'Rusty' }] },
  play: pressing(['Step', 'Step', 'Step', 'Step'], 'Rusty rolls'),
};

/** The result names the first home and the most points, and `onEnd` is called. */
export const Finished: Story = {
  args: { seed: 3, robots: [{}, {}] },
  play: pressing(['Skip to the end'], 'Game over!'),
};

/** A `'player'` steers before each roll, and the rival answers by itself. */
export const AgainstTheDice: Story = {
  args: { seed: 5, robots: [{ driver: 'player' }, {}] },
  play: pressing(['Diag'], 'Detoo rolls'),
};

/** The `'perfect'` driver always takes its best chance. A hint gives the player the same advice. */
export const AgainstThePerfectDriver: Story = {
  args: { seed: 5, robots: [{ driver: 'player' }, { driver: 'perfect' }] },
  play: pressing(['Hint'], 'The best facing is'),
};

/** Two players take turns on one screen. */
export const TwoPlayers: Story = {
  play: pressing(['Two players', 'Start the race', 'Up'], 'Detoo to steer.'),
};

/** `rolls` come before the seed's dice. These make the second robot bump into the first. */
export const ScriptedRolls: Story = {
  args: {
    robots: [{ facing: 'up' }, { facing: 'up' }],
    rolls: [
      { steps: 2, facing: 'right' },
      { steps: 2, facing: 'diagonal' },
    ],
  },
  play: pressing(['Step', 'Step'], 'Detoo rolls 2 and bumps at (1,3): −4.'),
};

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

/** `labels` replaces any entries of `robotRaceLabels`, the default names included. */
export const Translation: Story = {
  args: {
    lang: 'es',
    robots: [{}, {}],
    rolls: [{ steps: 2, facing: 'right' }],
    labels: {
      title: 'Carrera de robots',
      firstName: 'Tuerca',
      secondName: 'Tornillo',
      round: 'Ronda',
      dice: 'Dados',
      odds: 'Probabilidad de llegar primero',
      log: 'Crónica',
      step: 'Paso',
      play: 'Correr',
      pause: 'Pausa',
      skip: 'Ir al final',
      speed: 'Velocidad {speed}×',
      turnMoved: '{name} saca {steps} y llega a ({x},{y}): +{count}.',
    },
  },
  play: pressing(['Paso'], 'Tuerca saca 2 y llega a (1,3): +4.'),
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
