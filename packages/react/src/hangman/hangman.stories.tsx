import { hangman } from '@games/core/hangman';
import { parseWordList } from '@games/core/word-list';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, within } from 'storybook/test';
import { commonMeta, commonStories } from '../../../../.storybook/common-stories.js';
import { Hangman } from './hangman.js';

const meta = {
  ...commonMeta,
  title: 'Hangman',
  component: Hangman,
  // A control starts from an empty value, which these options refuse, so each offers working ones.
  argTypes: {
    ...commonMeta.argTypes,
    word: { control: 'select', options: [undefined, 'otter', 'cell wall', 'mañana'] },
    words: {
      control: 'select',
      options: [undefined, 'animals', 'withClues'],
      mapping: {
        animals: ['otter', 'heron', 'newt'],
        withClues: [
          { word: 'otter', clue: 'It swims on its back' },
          { word: 'heron', clue: 'It stands on one leg' },
        ],
      },
    },
    maxMisses: { control: { type: 'range', min: 1, max: 26 } },
    locale: { control: 'select', options: ['en', 'es', 'de', 'ru', 'el'] },
  },
} satisfies Meta<typeof Hangman>;
export default meta;

type Story = StoryObj<typeof Hangman>;

const common = commonStories({
  Game: Hangman,
  game: hangman,
  options: { seed: 'stories' },
  moveButton: (root) => within(root).getByRole('button', { name: 'e' }),
});

/** Types the letters, and expects the status line to say this. */
const typing =
  (letters: string, said: string): Story['play'] =>
  async ({ canvas, userEvent }) => {
    await userEvent.type(canvas.getByRole('textbox'), letters);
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
  args: {
    words: [
      { word: 'photosynthesis', clue: 'How a leaf makes sugar from light' },
      { word: 'cell wall', clue: 'A plant cell has one, and an animal cell does not' },
      { word: 'xylem', clue: 'Carries water up the stem' },
    ],
  },
};

/** `parseWordList`, from `@games/core/word-list`, reads CSV, Anki and Quizlet files. */
export const WordsFromAFile: Story = {
  args: { locale: 'fr', words: parseWordList('Term;Definition\nété;summer\nhiver;winter').entries },
};

/** Finish this list of one word to see the summary. Then `onListEnd` is called. */
export const EndOfTheList: Story = {
  args: { words: ['fjord'], maxMisses: 2, onListEnd: fn() },
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.type(canvas.getByRole('textbox'), 'oae');
    await expect(canvas.getByText('Missed: fjord')).toBeInTheDocument();
    await expect(args.onListEnd).toHaveBeenCalledOnce();
  },
};

/** `locale` decides the keyboard and the letter case. */
export const AnotherAlphabet: Story = {
  args: { locale: 'el', word: 'οδός' },
  play: typing('σ', 'Correct.'),
};

/** By default `e` finds `é`. With `accents="strict"`, each is a guess of its own. */
export const StrictAccents: Story = {
  args: { locale: 'fr', word: 'été', accents: 'strict' },
  play: typing('e', 'Incorrect.'),
};

/** `guessed` starts a game part-way, and the counts follow from it. */
export const LettersAlreadyGuessed: Story = { args: { word: 'abracadabra', guessed: 'abz' } };

/** The figure is drawn in proportion to `maxMisses`. */
export const MoreMisses: Story = { args: { word: 'rhythm', maxMisses: 12, guessed: 'aeiou' } };

/** For classrooms, a snowman melts instead. */
export const Snowman: Story = { args: { drawing: 'snowman', word: 'icicle', guessed: 'ab' } };

/** Press "Two players". One player types a hidden word, and the other guesses. */
export const TwoPlayers: Story = {
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Two players' }));
    await userEvent.keyboard('quiz{Enter}');
    await expect(canvas.getByRole('img', { name: /^Secret/ })).toHaveTextContent(/: \?{4}$/);
  },
};

/** With `daily`, everyone gets the same word each day, and their first ending is kept. */
export const Daily: Story = { args: { daily: true, words: ['otter', 'heron', 'newt', 'vole'] } };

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

/** `labels` replaces any entries of `hangmanLabels`, and `lang` picks their plural forms. */
export const Translation: Story = {
  args: {
    lang: 'es',
    locale: 'es',
    word: 'mañana',
    labels: {
      title: 'El ahorcado',
      howToPlay: 'Cómo se juega',
      rules: 'Adivina la palabra, letra a letra, antes de quedarte sin fallos.',
      close: 'Cerrar',
      missesLeft: 'Fallos restantes',
      guesses: 'Intentos',
      hint: 'Pista',
      introWords: 'Tengo una palabra secreta.',
      introSixMisses: 'Solo puedes fallar seis veces.',
      welcome: 'Elige una letra.',
      secretWord: 'Palabra secreta: {word}',
      hit: '¡Bien!',
      alreadyGuessed: 'Ya has probado la {letter}.',
      notALetter: 'Elige una sola letra.',
      won: '¡Has ganado!',
      lost: 'La palabra era {word}.',
      wonHeading: '¡Resuelto!',
      lostHeading: 'Sin intentos',
      guessesMade: { one: '{count} intento', other: '{count} intentos' },
      missesMade: { one: '{count} fallo', other: '{count} fallos' },
      hintsUsed: { one: '{count} pista', other: '{count} pistas' },
      playAgain: 'Otra vez',
      copyResult: 'Copiar resultado',
      copied: 'Copiado',
      miss: { one: 'No. Te queda {count} fallo.', other: 'No. Te quedan {count} fallos.' },
    },
  },
  play: typing('ñz', 'No. Te quedan 5 fallos.'),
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
