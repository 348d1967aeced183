import { optionsIn, playMove } from '../session/commands.js';
import { createRuledSession } from '../session/create.js';
import { dayNumber } from '../session/dates.js';
import type { Actions, SessionRules } from '../session/rules.js';
import { NO_STATS } from '../session/stats.js';
import type { SessionSettings } from '../session/types.js';
import { carryOver, nextUnplayed } from './edited-list.js';
import { keyOfGuess } from './letters.js';
import { hangman } from './rules.js';
import type { HangmanRun, HangmanSession } from './session-types.js';
import {
  guessesOf,
  isListEnded,
  placeInList,
  readTally,
  updateTally,
  type Hangman,
  type Tally,
} from './tally.js';
import type { HangmanOptions } from './types.js';
import { checkWords } from './words.js';

// Enough to give the placeholder the keyboard of the whole list, nearly always.
const STAND_IN_WORDS = 200;

const isTwoPlayers = ({ run, puzzle }: Hangman): boolean =>
  run.options.word !== puzzle.options.word;

/** The list's next word, and the tally to meet it with. */
function nextWord(session: Hangman): { options: HangmanOptions; memo: Tally } {
  const { options, memo } = session.run;
  const { played } = memo;
  const round = played ? nextUnplayed(options, played) : (options.round ?? 0) + 1;
  const next = { ...options, guessed: undefined, round };
  return { options: next, memo: isListEnded(session) ? { ...memo, played: undefined } : memo };
}

/** A two-player word is an interlude, after which the list goes on where it was. */
function next(session: Actions<typeof hangman, Tally>): void {
  const { setAside, setAsideStats: stats = NO_STATS, ...memo } = session.run.memo;
  if (!isTwoPlayers(session)) {
    const following = nextWord(session);
    return session.deal(following.options, { memo: following.memo });
  }
  const options = { ...session.run.options, word: undefined, guessed: setAside };
  // An edit of the list in the meantime may have put a played word at this round.
  if (memo.played && !setAside?.length) options.round = nextUnplayed(options, memo.played);
  session.deal(options, { memo, stats });
}

function deal(session: Actions<typeof hangman, Tally>, command: Record<string, unknown>): void {
  const wanted = optionsIn<typeof hangman>(command);
  const { match, run } = session;
  const isOpen = match.view.status === 'playing';
  if (run.options.word !== undefined) {
    return session.deal({ ...run.options, guessed: undefined, ...wanted });
  }
  if (isOpen && wanted.word !== undefined) {
    const setAside = [...match.setup.guessed, ...guessesOf(session).map(({ letter }) => letter)];
    const memo = { ...run.memo, setAside, setAsideStats: session.stats() };
    return session.deal({ ...run.options, guessed: undefined, ...wanted }, { memo });
  }
  const following = isOpen ? run : nextWord(session);
  // Another list, or another place in it, begins a new pass.
  const isMoved = ['words', 'seed', 'round'].some((name) => name in wanted);
  const memo = isMoved ? { ...run.memo, results: [], played: undefined } : following.memo;
  session.deal({ ...following.options, ...wanted }, { memo });
}

function present(session: Hangman): HangmanRun {
  const { defaultWords, listLength } = session.match.setup;
  const { wins, streak, results } = session.run.memo;
  const place = placeInList(session);
  return {
    defaultWords,
    listLength,
    ...(place && { place }),
    isListEnded: isListEnded(session),
    isTwoPlayers: isTwoPlayers(session),
    wins,
    streak,
    results,
    guesses: guessesOf(session),
  };
}

const rules: SessionRules<typeof hangman, Tally, HangmanRun> = {
  game: hangman,
  defaults: { round: 0, maxMisses: 6, locale: 'en', accents: 'fold' },
  fixedBy: 'word',
  check({ words, ...options }) {
    hangman.setup(
      words === undefined ? options : { ...options, words: checkWords(words, 'en').slice(0, 1) },
    );
  },
  standIn: (options) => ({ ...options, words: options.words?.slice(0, STAND_IN_WORDS) }),
  daily: (options, date) => ({ ...options, seed: options.seed ?? 'daily', round: dayNumber(date) }),
  editable: { option: 'words', carryOver: (saved, { words }) => carryOver(saved, words) },
  result: ({ status, misses }) => ({ won: status === 'won', score: misses }),
  isScored: (session) => !isTwoPlayers(session),
  readMemo: readTally,
  follow: updateTally,
  afterEnd(session) {
    if (isListEnded(session)) session.emit({ type: 'list-end', results: session.run.memo.results });
  },
  // A guess cannot be unseen, and a word of a list is scored once.
  withholds: (session) => (placeInList(session) ? ['undo', 'redo', 'restart'] : ['undo', 'redo']),
  refuses(session) {
    const isOpen = session.match.view.status === 'playing';
    if (isTwoPlayers(session) || !isOpen) return [];
    // Neither a skip nor a fresh start may wipe out the misses of an open word.
    return ['next', 'restart'];
  },
  commands: {
    play(session, { move }) {
      const { setup } = session.match;
      const result = session.match.play(move as string);
      if (result.ok) return;
      // A repeat is named by its key, however it was typed.
      const letter = keyOfGuess(move, { ...setup, own: new Set(setup.keys) }) ?? move;
      session.emit({ type: 'refused', command: 'play', reason: result.reason, move: letter });
    },
    hint(session) {
      const letter = session.match.hint();
      session.hint();
      if (letter !== undefined) playMove(session, letter);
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
