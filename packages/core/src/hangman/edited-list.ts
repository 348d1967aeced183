import { createMatch, loadMatch } from '../engine/match.js';
import { createRandom } from '../engine/random.js';
import type { SavedRun } from '../session/run.js';
import { NO_STATS } from '../session/stats.js';
import { hangman } from './rules.js';
import { readTally, type Tally } from './tally.js';
import type { HangmanOptions } from './types.js';
import { checkWords, orderOfPass } from './words.js';

type Saved = SavedRun<typeof hangman, Tally>;

/** The words of the pass that these options are in, and the round of its first. */
function passOf({ words, seed, round = 0, locale = 'en' }: HangmanOptions): [string[], number] {
  const order = orderOfPass(checkWords(words, locale), createRandom(seed), round);
  return [order.map(({ word }) => word), round - (round % order.length)];
}

/** The round of the first word that is not yet played, or else the first round of the next pass. */
export function nextUnplayed(options: HangmanOptions, played: readonly string[]): number {
  const [order, firstRound] = passOf(options);
  const done = new Set(played);
  const index = order.findIndex((word) => !done.has(word));
  return firstRound + (index < 0 ? order.length : index);
}

/** Whether one word is the other with a slip mended: they differ in two letters at most, in one spot. */
function isMended(before: string, after: string): boolean {
  const shortest = Math.min(before.length, after.length);
  let same = 0;
  while (same < shortest && before[same] === after[same]) same += 1;
  for (let back = -1; same < shortest && before.at(back) === after.at(back); back -= 1) same += 1;
  const changed = Math.max(before.length, after.length) - same;
  return changed <= 2 && changed <= same;
}

/** Finds each old word in the new list. Only a list of the same length can have had a typo mended. */
function pairUp(
  old: readonly string[],
  list: readonly string[],
  mayBeMended: boolean,
): (string | undefined)[] {
  const free = new Map(list.map((word) => [word.toLowerCase(), word]));
  function take(key: string | undefined): string | undefined {
    const word = free.get(key ?? '');
    free.delete(key ?? '');
    return word;
  }
  const keys = old.map((word) => word.toLowerCase());
  const exact = keys.map(take);
  const unchanged = exact.filter(Boolean).length;
  // Short words resemble each other by chance, so most of the others must stand as they were.
  if (!mayBeMended || unchanged * 2 < old.length - 1) return exact;
  return keys.map(
    (key, index) => exact[index] ?? take([...free.keys()].find((other) => isMended(key, other))),
  );
}

/** The same word in the edited list, with its new clue and as many of the guesses as leave it open. */
function replay(options: HangmanOptions, guesses: readonly string[]): string {
  const match = createMatch(hangman, options);
  for (const letter of guesses) {
    if (match.play(letter).ok && match.view.status !== 'playing') match.undo();
  }
  return match.save();
}

/** A run under a list that was edited; or `undefined` if this is another list altogether. */
export function carryOver(saved: Saved, words: HangmanOptions['words']): Saved | undefined {
  if (!words) return undefined;
  const options = { ...saved.options, words };
  const memo = readTally(saved.memo);
  const { setup, view, history } = loadMatch(hangman, saved.save);
  const isListWord = options.word === undefined;
  const isOpen = isListWord && view.status === 'playing';
  const [order, firstRound] = passOf(options);

  const old = [
    ...(memo.played ?? memo.results.map(({ word }) => word)),
    ...(isOpen ? [setup.word] : []),
  ];
  const found = pairUp(old, order, !isListWord || order.length === setup.listLength);
  const shared = found.filter(Boolean).length;
  if (!shared || shared * 2 < old.length) return undefined;

  const current = isOpen ? found.pop() : undefined;
  const played = found.filter((word) => word !== undefined);
  const run = { ...saved, options, memo: { ...memo, played }, replaced: undefined };
  if (current !== undefined) {
    const same = { ...options, round: firstRound + order.indexOf(current) };
    return {
      ...run,
      options: same,
      save: replay(
        same,
        history.map(({ move }) => move),
      ),
    };
  }
  const isAllPlayed = played.length === order.length;
  if (!isListWord || (!isOpen && (isAllPlayed || order.length === setup.listLength))) return run;

  // The word on show has left the list, or has ended in a list that has since grown or shrunk.
  const next = { ...options, guessed: undefined, round: nextUnplayed(options, played) };
  const fresh = isAllPlayed ? { ...memo, results: [], played: undefined } : run.memo;
  return { ...run, options: next, memo: fresh, stats: NO_STATS, save: replay(next, []) };
}
