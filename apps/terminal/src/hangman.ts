import {
  createFormatter,
  createMatch,
  describeHangmanEvent,
  describeHangmanIntro,
  hangman,
  hangmanLabels,
  type HangmanOptions,
} from '@games/core';
import { parseWordList, type WordListEntry } from '@games/core/word-list';
import { resolve } from 'node:path';
import { readFile } from './files.js';
import { InputError, numberFlag, type Command, type Flags } from './flags.js';
import { words } from './labels.js';
import type { Terminal } from './terminal.js';

const SKIPS_SHOWN = 20;
const format = createFormatter(hangmanLabels);

function readWords(terminal: Terminal, file: string, directory: string): WordListEntry[] {
  const { entries, skipped } = parseWordList(readFile(resolve(directory, file)));
  for (const row of skipped.slice(0, SKIPS_SHOWN)) terminal.say(words('rowSkipped', { ...row }));
  const more = skipped.length - SKIPS_SHOWN;
  if (more > 0) terminal.say(words('moreSkipped', { count: more }));
  if (!entries.length) throw new InputError(words('noWords', { file }));
  terminal.say(words('wordsRead', { count: entries.length, file }));
  return entries;
}

async function play(terminal: Terminal, flags: Flags, directory: string): Promise<void> {
  const match = createMatch(hangman, {
    seed: flags.seed,
    word: flags.word,
    round: numberFlag(flags, 'round'),
    maxMisses: numberFlag(flags, 'max-misses'),
    locale: flags.locale,
    accents: flags.accents as HangmanOptions['accents'],
    words: flags.words === undefined ? undefined : readWords(terminal, flags.words, directory),
  });
  const { word, clue, locale } = match.setup;
  terminal.say(format('welcome'), describeHangmanIntro(match.setup, format));
  if (clue) terminal.say(format('clue', { clue }));

  while (match.view.status === 'playing') {
    terminal.say(format('secretWord', { word: match.view.disguised }));
    const guess = await terminal.ask(format('enterGuess'));
    const result = match.play(guess);
    if (result.ok) {
      terminal.say(...result.events.map((event) => describeHangmanEvent(event, format)));
    } else {
      const refusal = result.reason === 'already-guessed' ? 'alreadyGuessed' : 'notALetter';
      terminal.say(format(refusal, { letter: guess.toLocaleLowerCase(locale) }));
    }
  }
  if (match.view.status === 'won') terminal.say(format('secretWord', { word }), format('won'));
  else terminal.say(format('lost', { word }));
}

export const hangmanCommand: Command = {
  summary: 'guess the secret word, a letter at a time',
  flags: {
    word: ['TEXT', 'The secret'],
    words: ['FILE', 'A word list: one a line, CSV, Quizlet or Anki'],
    round: ['N', "Which word of the seed's shuffle, from 0"],
    'max-misses': ['N', 'The incorrect guess that loses, 1 to 26 (6)'],
    locale: ['TAG', 'The language of the words (en)'],
    accents: ['MODE', 'fold or strict (fold)'],
  },
  play,
};
