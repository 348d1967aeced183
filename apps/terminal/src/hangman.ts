import {
  createFormatter,
  createHangmanSession,
  describeHangmanEvent,
  describeHangmanIntro,
  hangmanLabels,
  type HangmanOptions,
} from '@games/core';
import { readWordList, type WordListEntry } from '@games/core/word-list';
import { resolve } from 'node:path';
import { readFile } from './files.js';
import { InputError, numberFlag, type Command, type Flags } from './flags.js';
import { words } from './labels.js';
import { answerTo } from './session.js';
import type { Terminal } from './terminal.js';

const SKIPS_SHOWN = 20;
const format = createFormatter(hangmanLabels);

async function readWords(
  terminal: Terminal,
  path: string,
  file: string,
  locale?: string,
): Promise<WordListEntry[]> {
  const { entries, skipped, doubts } = await readWordList(readFile(path), { locale });
  for (const row of skipped.slice(0, SKIPS_SHOWN)) terminal.say(words('rowSkipped', { ...row }));
  const more = skipped.length - SKIPS_SHOWN;
  if (more > 0) terminal.say(words('moreSkipped', { count: more }));
  if (!entries.length) throw new InputError(words('noWords', { file }));
  terminal.say(words('wordsRead', { count: entries.length, file }));
  for (const doubt of doubts) terminal.say(words('doubt', { doubt }));
  return entries;
}

async function play(terminal: Terminal, flags: Flags, directory: string): Promise<void> {
  const { words: file, locale } = flags;
  const options = {
    seed: flags.seed,
    word: flags.word,
    round: numberFlag(flags, 'round'),
    maxMisses: numberFlag(flags, 'max-misses'),
    locale,
    accents: flags.accents as HangmanOptions['accents'],
    words:
      file === undefined
        ? undefined
        : await readWords(terminal, resolve(directory, file), file, locale),
  };
  const session = createHangmanSession({ options });
  await session.start();
  const { view, game } = session.state;
  terminal.say(format('welcome'), describeHangmanIntro({ ...view, ...game }, format));
  if (view.clue) terminal.say(format('clue', { clue: view.clue }));

  while (session.state.can.play) {
    terminal.say(format('secretWord', { word: session.state.view.disguised }));
    const guess = await terminal.ask(format('enterGuess'));
    for (const event of answerTo(session, { type: 'play', move: guess })) {
      if (event.type === 'move') {
        terminal.say(...event.events.map((guessed) => describeHangmanEvent(guessed, format)));
      } else if (event.type === 'refused') {
        terminal.say(format(event.reason, { letter: event.move ?? guess }));
      }
    }
  }
  const { status, secret: word = '' } = session.state.view;
  if (status === 'won') terminal.say(format('secretWord', { word }), format('won'));
  else terminal.say(format('lost', { word }));
}

export const hangmanCommand: Command = {
  summary: 'guess the secret word, a letter at a time',
  flags: {
    word: ['TEXT', 'The secret'],
    words: ['FILE', 'A word list: one a line, CSV, Excel, Quizlet or Anki'],
    round: ['N', "Which word of the seed's shuffle, from 0"],
    'max-misses': ['N', 'The incorrect guess that loses, 1 to 26 (6)'],
    locale: ['TAG', 'The language of the words (en)'],
    accents: ['MODE', 'fold or strict (fold)'],
  },
  play,
};
