import type { Match } from '../engine/match-types.js';
import { createMatch } from '../engine/match.js';
import { createRandom } from '../engine/random.js';
import type { Carried } from '../session/rules.js';
import { NO_STATS } from '../session/stats.js';
import { hangman } from './rules.js';
import { NAMES } from './setup.js';
import { scoreOf, type Tally } from './tally.js';
import type { HangmanOptions } from './types.js';
import { checkWords, orderOfPass } from './words.js';

type Saved = Carried<typeof hangman, Tally>;

/** The words of the pass that these options are in, and the round of its first. */
export function passOf({
  words = NAMES,
  seed,
  round = 0,
  locale = 'en',
}: HangmanOptions): [string[], number] {
  const order = orderOfPass(checkWords(words, locale), createRandom(seed), round);
  return [order.map(({ word }) => word), round - (round % order.length)];
}

/** The place in a pass's order of the first word with no result, from `start` on and round again; or -1. */
export function findUnplayed(
  order: readonly string[],
  results: Saved['results'],
  start = 0,
): number {
  const done = new Set(results.map(({ key }) => key));
  const ahead = order.findIndex((word, index) => index >= start && !done.has(word));
  return ahead < 0 ? order.findIndex((word) => !done.has(word)) : ahead;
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
function replay(options: HangmanOptions, guesses: readonly string[]): Match<typeof hangman> {
  const match = createMatch(hangman, options);
  for (const letter of guesses) {
    if (match.play(letter).ok && match.view.status !== 'playing') match.undo();
  }
  return match;
}

/** A game and its pass under a list that was edited; or `undefined` if this is another list altogether. */
export function carryOver(saved: Saved, { words }: HangmanOptions): Saved | undefined {
  if (!words) return undefined;
  const options = { ...saved.options, words };
  const { setup, view, history } = saved.match;
  const isListWord = options.word === undefined;
  const isOpen = isListWord && view.status === 'playing';
  const [order, firstRound] = passOf(options);

  const old = [...saved.results.map(({ key }) => key), ...(isOpen ? [setup.word] : [])];
  const found = pairUp(old, order, !isListWord || order.length === setup.listLength);
  const shared = found.filter(Boolean).length;
  if (!shared || shared * 2 < old.length) return undefined;

  const current = isOpen ? found.pop() : undefined;
  const results = saved.results.map((result, index) => ({
    ...result,
    key: found[index] ?? result.key,
  }));
  const notes = { ...saved.notes, skipped: found.filter(Boolean).length - results.length };
  const pass = { ...saved, options, results, notes };
  if (current !== undefined) {
    const same = { ...options, round: firstRound + order.indexOf(current) };
    return {
      ...pass,
      options: same,
      match: replay(
        same,
        history.map(({ move }) => move),
      ),
    };
  }
  const unplayed = findUnplayed(order, results);
  if (!isListWord) return pass;
  if (!isOpen && unplayed < 0)
    return { ...pass, notes: { ...notes, skipped: setup.listLength - results.length } };
  if (!isOpen && order.length === setup.listLength) return pass;

  // The word on show has left the list, or has ended in a list that has since grown or shrunk.
  const round = firstRound + (unplayed < 0 ? order.length : unplayed);
  const next = { ...options, guessed: undefined, round };
  const dealt = { ...pass, options: next, stats: NO_STATS, match: replay(next, []) };
  return unplayed < 0
    ? { ...dealt, results: [], notes: { before: scoreOf(pass), skipped: 0 } }
    : dealt;
}
