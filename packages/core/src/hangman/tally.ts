import * as v from 'valibot';
import { Count } from '../session/days.js';
import { StoredStats } from '../session/migrate.js';
import type { Entry } from '../session/record.js';
import type { SessionRules, Situation, Turn } from '../session/rules.js';
import type { hangman } from './rules.js';
import type { HangmanResult } from './session-types.js';
import type { HangmanEvent } from './types.js';

const Words = v.array(v.string());
const Score = v.object({ wins: Count, streak: Count });

/** A series is one pass through a list, and its results are keyed by their words. */
export const stored = {
  result: v.object({
    word: v.string(),
    won: v.boolean(),
    misses: Count,
    hints: Count,
    wrong: v.optional(Words),
    elapsedMs: v.optional(Count),
  }),
  notes: v.object({
    /** The score of the passes before this one. */
    before: v.optional(Score),
    /** Places that have no result, since the pass began midway; less results whose words have left the list. */
    skipped: v.optional(v.pipe(v.number(), v.integer())),
  }),
  /** The guesses at the word that a two-player game interrupted, and its aids and time. */
  memo: v.object({ setAside: v.optional(Words), setAsideStats: v.optional(StoredStats) }),
};

export interface Tally {
  result: HangmanResult;
  notes: v.InferOutput<typeof stored.notes>;
  memo: v.InferOutput<typeof stored.memo>;
}

export type Hangman = Situation<typeof hangman, Tally>;
type Pass = Pick<Hangman, 'results' | 'notes'>;

export function scoreOf({ results, notes }: Pass): v.InferOutput<typeof Score> {
  const { wins = 0, streak = 0 } = notes.before ?? {};
  const lastLoss = results.findLastIndex(({ value }) => !value.won);
  return {
    wins: wins + results.filter(({ value }) => value.won).length,
    streak: lastLoss < 0 ? streak + results.length : results.length - lastLoss - 1,
  };
}

/** How many places of a list of this length the pass has got through. */
export function countPlaces({ results, notes, puzzle }: Hangman, listLength: number): number {
  return results.length + (notes.skipped ?? (puzzle.options.round ?? 0) % listLength);
}

/** The word's place in its list, from 1. Only a word with a place is scored in the tally. */
export function placeInList(session: Hangman): number | undefined {
  const { puzzle, options, match, results } = session;
  if (puzzle.isHosts || puzzle.date || options.word !== undefined) return undefined;
  const { word, listLength } = match.setup;
  const places = countPlaces(session, listLength);
  const index = results.findLastIndex(({ key }) => key === word);
  const place = index < 0 ? places + 1 : places - (results.length - 1 - index);
  return Math.max(1, Math.min(place, listLength));
}

export function isListEnded(session: Hangman): boolean {
  const { view, setup } = session.match;
  const isListWord = view.status !== 'playing' && placeInList(session) !== undefined;
  return isListWord && countPlaces(session, setup.listLength) >= setup.listLength;
}

export const guessesOf = ({ match }: Hangman): HangmanEvent[] =>
  match.history.flatMap(({ events }) => events);

const listed = new WeakMap<Hangman['results'], HangmanResult[]>();

/** The same list until a word is added. A mended word is spelt as it is now. */
export function resultsOf({ results }: Pass): HangmanResult[] {
  const values = listed.get(results) ?? results.map(({ key, value }) => ({ ...value, word: key }));
  listed.set(results, values);
  return values;
}

/** Scores a word that has just ended. A host may undo the last guess on the match, and a word is scored once. */
export function scoreWord(turn: Turn<typeof hangman, Tally>): void {
  const { status, secret: word, misses } = turn.match.view;
  if (word === undefined || placeInList(turn) === undefined) return;
  const wrong = guessesOf(turn).flatMap(({ type, letter }) => (type === 'miss' ? [letter] : []));
  const { hints, elapsedMs } = turn.stats;
  turn.addResult(word, { word, won: status === 'won', misses, hints, wrong, elapsedMs });
  if (isListEnded(turn)) turn.emit({ type: 'list-end', results: resultsOf(turn) });
}

const ReleasedTally = v.object({
  ...Score.entries,
  ...stored.memo.entries,
  results: v.array(stored.result),
  /** After an edit of the list, the words of the results as the list now spells them. */
  played: v.optional(Words),
});

export const migrateTally: SessionRules<typeof hangman, Tally>['migrate'] = (old) => {
  const { wins, streak, results, played, ...memo } = v.parse(
    v.optional(ReleasedTally, { wins: 0, streak: 0, results: [] }),
    old.memo,
  );
  const { word, listLength } = v.parse(
    v.object({ word: v.string(), listLength: Count }),
    old.setup,
  );
  const mended = played?.filter((name) => !results.some((result) => result.word === name)) ?? [];
  const keyed = results.map((value): Omit<Entry<HangmanResult>, 'at'> => {
    const isMended = played && !played.includes(value.word);
    return { key: (isMended && mended.shift()) || value.word, value };
  });
  const won = results.filter((result) => result.won).length;
  const { round = 0, word: friends } = old.options;
  const isScored = keyed.some(({ key }) => key === word);
  const reached = friends === undefined ? (round % listLength) + Number(isScored) : results.length;
  const before = { wins: Math.max(0, wins - won), streak: Math.max(0, streak - results.length) };
  return {
    memo,
    results: keyed,
    notes: { before, skipped: (played?.length ?? reached) - results.length },
  };
};
