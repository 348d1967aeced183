import { optionsIn, playMove } from '../session/commands.js';
import { createRuledSession } from '../session/create.js';
import { dayNumber } from '../session/dates.js';
import type { SessionRules, Turn } from '../session/rules.js';
import type { SessionSettings } from '../session/types.js';
import { carryOver, findUnplayed, passOf } from './edited-list.js';
import { keyOfGuess } from './letters.js';
import { hangmanPicture } from './picture.js';
import { hangman } from './rules.js';
import type { HangmanRun, HangmanSession } from './session-types.js';
import {
  countPlaces,
  guessesOf,
  isListEnded,
  migrateTally,
  placeInList,
  resultsOf,
  scoreOf,
  scoreWord,
  stored,
  type Hangman,
  type Tally,
} from './tally.js';
import type { HangmanOptions } from './types.js';
import { checkWords } from './words.js';

type HangmanTurn = Turn<typeof hangman, Tally>;

// Enough to give the placeholder the keyboard of the whole list, nearly always.
const STAND_IN_WORDS = 200;

// The rules count such a letter as a miss, since saves hold some. A player is spared it.
const NO_KEY = { ok: false, reason: 'no-key' } as const;

const isTwoPlayers = ({ options, puzzle }: Hangman): boolean =>
  !puzzle.date && options.word !== puzzle.options.word;

/** The options of the list's next word. With no `word` to give, it is the first of a new pass. */
function nextWord(session: Hangman): { options: HangmanOptions; word: string | undefined } {
  const list = { ...session.options, word: undefined, guessed: undefined };
  const [order, firstRound] = passOf(list);
  const isEnded = countPlaces(session, order.length) >= order.length;
  const index = isEnded ? -1 : findUnplayed(order, session.results, (list.round ?? 0) - firstRound);
  const round = firstRound + (index < 0 ? order.length : index);
  return { options: { ...list, round }, word: order[index] };
}

function beginPass(turn: HangmanTurn, options: HangmanOptions): void {
  const before = scoreOf(turn);
  turn.deal(options, { isNewSeries: true });
  turn.note({ before, skipped: (options.round ?? 0) % turn.match.setup.listLength });
}

/** A word that was begun goes on with its misses, after a two-player game or a look back. */
function next(turn: HangmanTurn): void {
  const { options, word } = nextWord(turn);
  const isResumed = turn.resume(
    (game) =>
      !game.isOver &&
      game.options.word === undefined &&
      (word === undefined ? !game.isSameSeries : game.isSameSeries && game.setup.word === word),
  );
  if (isResumed) return;
  if (word === undefined) return beginPass(turn, options);
  // The interrupted word's own game may be gone: a record of an earlier release, or an edit of the list.
  const aside =
    isTwoPlayers(turn) && options.round === (turn.options.round ?? 0) ? turn.memo : undefined;
  turn.deal({ ...options, guessed: aside?.setAside }, { stats: aside?.setAsideStats });
}

function deal(turn: HangmanTurn, command: Record<string, unknown>): void {
  const wanted = optionsIn<typeof hangman>(command);
  const { match, options, stats, puzzle } = turn;
  const isOpen = match.view.status === 'playing';
  const isListWord = options.word === undefined;
  if (!isListWord || wanted.word !== undefined) {
    const guessed = [...match.setup.guessed, ...guessesOf(turn).map(({ letter }) => letter)];
    const typed = { ...options, guessed: undefined, ...wanted };
    turn.deal(typed, { isPractice: typed.word !== puzzle.options.word });
    if (isListWord) turn.remember(isOpen ? { setAside: guessed, setAsideStats: stats } : undefined);
    return;
  }
  const following = isOpen ? { options, word: match.setup.word } : nextWord(turn);
  // Another list, or another place in it, begins a new pass.
  const isMoved = ['words', 'seed', 'round'].some((name) => name in wanted);
  if (isMoved || following.word === undefined) beginPass(turn, { ...following.options, ...wanted });
  else turn.deal({ ...following.options, ...wanted });
}

function present(session: Hangman): HangmanRun {
  const { defaultWords, listLength } = session.match.setup;
  const place = placeInList(session);
  return {
    defaultWords,
    listLength,
    ...(place && { place }),
    isListEnded: isListEnded(session),
    isTwoPlayers: isTwoPlayers(session),
    ...scoreOf(session),
    results: resultsOf(session),
    guesses: guessesOf(session),
  };
}

const rules: SessionRules<typeof hangman, Tally, HangmanRun> = {
  game: hangman,
  defaults: { round: 0, maxMisses: 6, locale: 'en', accents: 'fold' },
  fixedBy: 'word',
  stored,
  standIn({ words, ...options }) {
    hangman.setup({
      ...options,
      words: words === undefined ? words : checkWords(words, 'en').slice(0, 1),
    });
    return { ...options, words: words?.slice(0, STAND_IN_WORDS) };
  },
  day: (options, date) => ({ ...options, seed: options.seed ?? 'daily', round: dayNumber(date) }),
  editable: { options: ['words', 'locale', 'accents', 'listId'], carryOver },
  result(match) {
    const { status, misses } = match.view;
    if (status === 'playing') return undefined;
    return { won: status === 'won', score: misses, picture: hangmanPicture(match) };
  },
  migrate: migrateTally,
  follow(turn, { type }) {
    if (type === 'move') scoreWord(turn);
  },
  limits(session) {
    // Neither a skip nor a fresh start may wipe out the misses of an open word.
    const whileOpen =
      !isTwoPlayers(session) && session.match.view.status === 'playing' && 'not-now';
    // A guess cannot be unseen, and a word of a list is scored once.
    const restart = placeInList(session) ? 'not-allowed' : whileOpen;
    return { undo: 'not-allowed', redo: 'not-allowed', restart, next: whileOpen };
  },
  commands: {
    play(turn, { move }) {
      const { setup, view } = turn.match;
      // A refused letter is named by its key, however it was typed.
      const letter = keyOfGuess(move, { ...setup, own: new Set(setup.keys) });
      const hasNoKey = view.status === 'playing' && letter && !setup.keys.includes(letter);
      const result = hasNoKey ? NO_KEY : turn.match.play(move as string);
      if (result.ok) return;
      turn.emit({ type: 'refused', command: 'play', reason: result.reason, move: letter ?? move });
    },
    hint(turn) {
      const letter = turn.match.hint();
      turn.hint();
      if (letter !== undefined) playMove(turn, letter);
    },
    next,
    deal,
  },
  present,
};

/** A run of Hangman, through its list. A day's score is the misses. Throws `GameError` for a bad setting. */
export function createHangmanSession(
  settings: SessionSettings<typeof hangman> = {},
): HangmanSession {
  return createRuledSession(rules, settings);
}
