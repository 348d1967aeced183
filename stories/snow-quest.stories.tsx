import { snowQuest } from '@games/core/snow-quest';
import { SnowQuest } from '@games/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, within } from 'storybook/test';
import { commonMeta, commonStories } from './support/common-stories.js';
import { between } from './support/controls.js';
import { example } from './support/example.js';
import { enter, staged } from './support/staging.js';

const meta = {
  ...commonMeta,
  title: 'SnowQuest',
  component: SnowQuest,
  argTypes: { ...commonMeta.argTypes, volume: between(0, 1, 0.1) },
} satisfies Meta<typeof SnowQuest>;
export default meta;

type Story = StoryObj<typeof SnowQuest>;

const seed = 'stories';

const common = commonStories<Story>({
  game: snowQuest,
  options: { seed },
  moveButton: (root) => within(root).getByRole('button', { name: 'North' }),
});

/** Types the commands, and expects the last reply to say this. */
const typing =
  (commands: string[], said: string): Story['play'] =>
  async ({ canvas, userEvent }) => {
    await userEvent.type(canvas.getByRole('textbox'), `${commands.join('{Enter}')}{Enter}`);
    await expect(canvas.getByRole('status')).toHaveTextContent(said);
  };

/** With no props, every valley is a new one. */
export const Start: Story = {};

/** A `seed` gives everyone the same valley. */
export const Seeded: Story = { args: { seed: '2026-12-25' } };

/** `difficulty` sets the cold, the food and the monster's strength. */
export const Hard: Story = { args: { difficulty: 'hard' } };

/** Type plain English. The up arrow recalls a command, and Tab completes one. */
export const Typing: Story = {
  args: { seed },
  play: typing(['pick the letter up', 'inv{Tab}'], 'letter'),
};

/** The compass and the chips can play the whole game. */
export const WithoutTyping: Story = {
  args: { seed },
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Take all' }));
    await expect(canvas.getByRole('group', { name: 'Backpack' })).toHaveTextContent('letter');
  },
};

/** In a blizzard the snow falls harder and the cold bites faster. */
export const Blizzard: Story = { ...example('snow-quest/blizzard') };

/** The monster shows what it will do next, and the chips are the answers. */
export const Fight: Story = {
  ...example('snow-quest/fight'),
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('meter', { name: 'Strength of the monster' })).toBeVisible();
  },
};

/** The result takes the compass's place, and a wide card's journal lists the deeds. */
export const Won: Story = {
  ...example('snow-quest/won'),
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('group', { name: 'Result' })).toHaveTextContent('Spring');
  },
};

/** After a death, the result gives the cause and offers Undo, and Restore too if there is a save. */
export const Lost: Story = {
  ...example('snow-quest/lost'),
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('group', { name: 'Result' })).toHaveTextContent(/froze.*Undo/);
  },
};

/** Type `save` to keep one position, and `restore` to go back to it. "Back to last game" takes that back. */
export const SaveAndRestore: Story = staged({
  args: { seed },
  play: async ({ canvas }) => {
    for (const line of ['save', 'north', 'restore'])
      await enter(await canvas.findByRole('textbox'), line);
    await expect(canvas.getByRole('status')).toHaveTextContent('Restored.');
  },
});

/** With `fit`, the game fills a box that has a height, here a phone's. The story scrolls within it. */
export const Fit: Story = {
  args: { seed, fit: true },
  parameters: { box: { style: { maxWidth: 390, height: 664 } } },
};

/** The parts go in any layout. This one is a plain text adventure, with no pictures and no buttons to move by. */
export const OnlyWords: Story = {
  ...example('snow-quest/only-words'),
  play: typing(['take letter'], 'letter'),
};

/** `volume` sets the slider. The music is loaded and played only once the player switches it on. */
export const Music: Story = { args: { volume: 0.8 } };

/** `controls` turns off an aid's button and its typed command together. */
export const NoAids: Story = {
  args: { controls: { undo: false, hint: false } },
  play: typing(['hint'], 'turned off'),
};

/** A bad prop is explained in the game's place, and the page goes on. */
export const BadProps: Story = {
  args: { volume: 11 },
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('alert')).toHaveTextContent('volume must be');
  },
};

/** A language from `@games/core/languages` translates the frame and the controls. The story stays in English. */
export const Translation: Story = { ...example('snow-quest/translation') };

/** Set the `--games-*` variables on the game or on any ancestor. The night sky keeps its colours. */
export const Theming: Story = { ...common.theming };

/** The frame follows the page's `color-scheme`, unless `theme` says otherwise. */
export const Dark: Story = { ...common.dark };

/** The game adapts to its own width, from 280 pixels up. */
export const NarrowColumn: Story = { ...common.narrow };

/** The frame mirrors under `dir="rtl"`. The story, the map and the compass do not. */
export const RightToLeft: Story = { ...common.rightToLeft };

/** Copies share nothing, not even their music. */
export const TwoOnAPage: Story = { ...common.two };

/** Moves made on your own `match` are told as if they had been typed. */
export const HostOwnedMatch: Story = { ...common.hostOwned };

/** With a `storageKey`, the game, its transcript and its saved position outlive a reload. */
export const Saving: Story = { ...common.saving };
