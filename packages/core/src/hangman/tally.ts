import { checkChoice, checkInteger, checkList, checkText } from '../engine/check.js';
import type { Situation } from '../session/rules.js';
import type { Stats } from '../session/state.js';
import { checkStats } from '../session/stats.js';
import type { hangman } from './rules.js';
import type { HangmanResult } from './session-types.js';
import type { HangmanEvent } from './types.js';

/** The score across a list's words. */
export interface Tally {
  readonly wins: number;
  readonly streak: number;
  /** The words played in this pass through the list. */
  readonly results: readonly HangmanResult[];
  /** After an edit of the list, its words that this pass has played. They no longer follow the round. */
  readonly played?: readonly string[] | undefined;
  /** The guesses at the word that a two-player game interrupted, and its aids and time. */
  readonly setAside?: readonly string[] | undefined;
  readonly setAsideStats?: Stats | undefined;
}

export type Hangman = Situation<typeof hangman, Tally>;

/** The word's place in its list, from 1. Only a word with a place is scored in the tally. */
export function placeInList({ puzzle, run, match }: Hangman): number | undefined {
  const { options, memo } = run;
  if (puzzle.hostMatch || puzzle.date || options.word !== undefined) return undefined;
  if (!memo.played) return ((options.round ?? 0) % match.setup.listLength) + 1;
  return memo.played.length + Number(match.view.status === 'playing');
}

export function isListEnded(session: Hangman): boolean {
  const { view, setup } = session.match;
  return view.status !== 'playing' && placeInList(session) === setup.listLength;
}

export const guessesOf = ({ match }: Hangman): HangmanEvent[] =>
  match.history.flatMap(({ events }) => events);

function checkTexts(field: string, texts: unknown = []): void {
  for (const text of checkList(field, texts, 0)) checkText(field, text, 1, Infinity);
}

export function readTally(stored: unknown = { wins: 0, streak: 0, results: [] }): Tally {
  const tally = stored as Tally;
  for (const count of [tally.wins, tally.streak]) checkInteger('count', count, 0, Infinity);
  for (const result of checkList('results', tally.results, 0) as HangmanResult[]) {
    checkText('word', result.word, 1, Infinity);
    checkChoice('won', result.won, [true, false]);
    checkTexts('wrong', result.wrong);
  }
  checkTexts('played', tally.played);
  checkTexts('setAside', tally.setAside);
  if (tally.setAsideStats) checkStats(tally.setAsideStats);
  return tally;
}

export function updateTally(session: Hangman): Tally {
  const { match, last, run } = session;
  const { memo, stats } = run;
  const { status, secret: word, misses } = match.view;
  const place = placeInList(session);
  if (last.type === 'start' && place === 1 && !memo.played) return { ...memo, results: [] };
  if (last.type !== 'move' || place === undefined || word === undefined) return memo;
  // A host may undo the last guess on the match itself, and a word is scored once.
  if (memo.results.some((result) => result.word === word)) return memo;

  const won = status === 'won';
  const wrong = guessesOf(session).flatMap(({ type, letter }) => (type === 'miss' ? [letter] : []));
  const { hints, elapsedMs } = stats;
  return {
    wins: memo.wins + Number(won),
    streak: won ? memo.streak + 1 : 0,
    results: [...memo.results, { word, won, misses, hints, wrong, elapsedMs }],
    ...(memo.played && { played: [...memo.played, word] }),
  };
}
