import { hangman, hangmanLabels } from '@games/core/hangman';
import { Hangman } from '@games/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, within } from 'storybook/test';
import { commonMeta, commonStories } from './support/common-stories.js';
import { between, named, oneOf } from './support/controls.js';
import { example } from './support/example.js';
import { enter, press, staged } from './support/staging.js';

const meta = {
  ...commonMeta,
  title: 'Hangman',
  component: Hangman,
  argTypes: {
    ...commonMeta.argTypes,
    word: oneOf('otter', 'cell wall', 'mañana'),
    listId: oneOf('week-3'),
    words: named({
      animals: ['otter', 'heron', 'newt'],
      'with clues': [
        { word: 'otter', clue: 'It swims on its back' },
        { word: 'heron', clue: 'It stands on one leg' },
      ],
    }),
    round: between(0, 24),
    guessed: oneOf('e', 'aeiou'),
    maxMisses: between(1, 26),
    locale: oneOf('en', 'es', 'de', 'fr'),
    // A day picks its own word.
    daily: { ...commonMeta.argTypes.daily, if: { arg: 'word', truthy: false } },
  },
} satisfies Meta<typeof Hangman>;
export default meta;

type Story = StoryObj<typeof Hangman>;

const common = commonStories<Story>({
  game: hangman,
  options: { seed: 'stories' },
  moveButton: (root) => within(root).getByRole('button', { name: 'e' }),
});

/** Presses the letters' keys, and expects the status line to say this. */
const guessing =
  (letters: string, said: string): Story['play'] =>
  async (context) => {
    for (const letter of letters) await press(context, letter);
    await expect(context.canvas.getByRole('status')).toHaveTextContent(said);
  };

/** Types the letters, and expects the status line to say this. */
const typing =
  (letters: string, said: string): Story['play'] =>
  async ({ canvas, userEvent }) => {
    await userEvent.type(await canvas.findByRole('textbox'), letters);
    await expect(canvas.getByRole('status')).toHaveTextContent(said);
  };

/** Expects the status line to say this from the start. */
const saying =
  (said: string): Story['play'] =>
  async ({ canvas }) => {
    await expect(canvas.getByRole('status')).toHaveTextContent(said);
  };

/** With no props, the secret is one of 25 names. */
export const Start: Story = {};

/** A `seed` gives everyone the same words in the same order, and `round` picks where to begin. */
export const Seeded: Story = { args: { seed: '2026-12-25', round: 2 } };

/** Type a letter, or press its key. */
export const InPlay: Story = {
  args: { word: 'rattata', guessed: 'as' },
  play: typing('g', 'Incorrect. You have 4 incorrect guesses left.'),
};

/** At a win, the result takes the keyboard's place. */
export const Won: Story = {
  args: { word: 'rattata', guessed: 'astgr' },
  play: saying('You win!'),
};

/** The sixth miss loses, and shows the word. */
export const Lost: Story = {
  args: { word: 'ekans', guessed: 'tsmgzpb' },
  play: saying('The secret word was ekans. You lose!'),
};

/** `words` takes words and phrases, with or without clues. None repeats until all are played. */
export const OwnWords: Story = {
  argTypes: { words: { control: 'object' } },
  args: {
    words: [
      { word: 'photosynthesis', clue: 'How a leaf makes sugar from light' },
      { word: 'cell wall', clue: 'A plant cell has one, and an animal cell does not' },
      { word: 'xylem', clue: 'Carries water up the stem' },
    ],
  },
};

/** `parseWordList`, from `@games/core/word-list`, reads CSV, Anki and Quizlet files. */
export const WordsFromAFile: Story = { ...example('hangman/words-from-a-file') };

/** After the last word of a list, here its only one, comes a summary. Then `onListEnd` is called. */
export const EndOfTheList: Story = staged({
  args: { words: ['fjord'], maxMisses: 2, onListEnd: fn() },
  play: async (context) => {
    for (const letter of 'oae') await press(context, letter);
    await expect(context.canvas.getByText('Missed: fjord')).toBeInTheDocument();
    await expect(context.args.onListEnd).toHaveBeenCalledOnce();
  },
});

/** `locale` decides the keyboard and the letter case. */
export const AnotherAlphabet: Story = staged({
  args: { locale: 'el', word: 'οδός' },
  play: guessing('σ', 'Correct.'),
});

/** Japanese has the kana table. A script with too many signs offers the word's among decoys. */
export const LargeScripts: Story = {
  args: {
    locale: 'ja',
    seed: 'stories',
    words: [
      { word: 'がっこう', clue: 'school' },
      { word: 'コーヒー', clue: 'coffee' },
      { word: '図書館', clue: 'library' },
    ],
  },
};

/** `keyboard="layout"` puts the keys in the rows of the locale's keyboard. */
export const KeyboardOrder: Story = { args: { keyboard: 'layout', locale: 'fr', word: 'clavier' } };

/** By default `e` finds `é`. With `accents="strict"`, each is a guess of its own. */
export const StrictAccents: Story = staged({
  args: { locale: 'fr', word: 'été', accents: 'strict' },
  play: guessing('e', 'Incorrect.'),
});

/** `guessed` starts a game part-way, and the counts follow from it. */
export const LettersAlreadyGuessed: Story = { args: { word: 'abracadabra', guessed: 'abz' } };

/** The figure is drawn in proportion to `maxMisses`. */
export const MoreMisses: Story = { args: { word: 'rhythm', maxMisses: 12, guessed: 'aeiou' } };

/** For classrooms, a snowman melts instead. */
export const Snowman: Story = { args: { drawing: 'snowman', word: 'icicle', guessed: 'ab' } };

/** Under "Two players", one player types a hidden word for the other to guess. */
export const TwoPlayers: Story = staged({
  play: async (context) => {
    await press(context, 'Two players');
    await expect(await context.canvas.findByRole('button', { name: 'Start' })).toBeInTheDocument();
  },
});

/** The first player has set a word of four letters, and the second guesses it. */
export const TheSecondPlayer: Story = staged({
  play: async (context) => {
    const { canvas } = context;
    await press(context, 'Two players');
    await enter(await canvas.findByRole('textbox', { name: hangmanLabels.enterSecret }), 'quiz');
    await expect(canvas.getByRole('img', { name: /^Secret/ })).toHaveTextContent(/: \?{4}$/);
  },
});

/** With `daily`, everyone gets the same word each day, and their first ending is kept. */
export const Daily: Story = {
  args: { daily: true, storageKey: 'daily-hangman', words: ['otter', 'heron', 'newt', 'vole'] },
};

/** `controls` turns off any aid. */
export const NoHints: Story = {
  args: { controls: { hint: false, settings: false, share: false } },
};

/** A bad prop is explained in the game's place, and the page goes on. */
export const BadProps: Story = {
  args: { words: [] },
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('alert')).toHaveTextContent('words must be');
  },
};

/** `labels` takes a whole language from `@games/core/languages`, and `lang` picks its plural forms. */
export const Translation: Story = {
  ...example('hangman/translation'),
  play: typing('ñz', 'quedan 5'),
};

/** `labels` can also replace single entries of `hangmanLabels`. The rest stay as they are. */
export const OwnWording: Story = {
  args: { labels: { title: 'Spelling, week 3', hint: 'Help me' } },
};

/** Set the `--games-*` variables on the game or on any ancestor. The font is the host's. */
export const Theming: Story = { ...common.theming };

/** A game follows the page's `color-scheme`, unless `theme` says otherwise. */
export const Dark: Story = { ...common.dark };

/** A game adapts to its own width, from 280 pixels up. */
export const NarrowColumn: Story = { ...common.narrow };

/** The frame mirrors under `dir="rtl"`. The tiles follow the direction of their own script. */
export const RightToLeft: Story = { ...common.rightToLeft };

/** Copies share nothing, not even their keys. */
export const TwoOnAPage: Story = { ...common.two };

/** Pass a `match` to drive the game from your own code. */
export const HostOwnedMatch: Story = { ...common.hostOwned };

/** With a `storageKey`, the word, the place in the list and the score outlive a reload. */
export const Saving: Story = { ...common.saving };
