import type { Match } from '../engine/match-types.js';
import { createMatch } from '../engine/match.js';
import { createRandom } from '../engine/random.js';
import type { Carried } from '../session/rules.js';
import { NO_STATS } from '../session/stats.js';
import { hangman } from './rules.js';
import { NAMES } from './setup.js';
import type { Tally } from './tally.js';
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

/**
 * Finds each old word in the new list. Only a list of the same length can have had a typo mended,
 * and it deals its words as before: `sameDeal` has what now comes in each old word's place.
 */
function pairUp(
  old: readonly string[],
  list: readonly string[],
  sameDeal: readonly (string | undefined)[] | undefined,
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
  if (!sameDeal || unchanged * 2 < old.length - 1) return exact;
  const isInStep = exact.every((word, index) => !word || word === sameDeal[index]);
  return keys.map((key, index) => {
    if (exact[index]) return exact[index];
    const suspects = isInStep ? [sameDeal[index]?.toLowerCase() ?? ''] : [...free.keys()];
    const [mended, rival] = suspects.filter((other) => isMended(key, other));
    return rival ? undefined : take(mended);
  });
}

/** The same word in the edited list, with its new clue and as many of the guesses as leave it open. */
function replay(options: HangmanOptions, guesses: readonly string[]): Match<typeof hangman> {
  const match = createMatch(hangman, options);
  for (const letter of guesses) {
    if (match.play(letter).ok && match.view.status !== 'playing') match.undo();
  }
  return match;
}

/** A word that has its result, played to that end again. */
function replayEnded(
  options: HangmanOptions,
  { wrong = [] }: Tally['result'],
): Match<typeof hangman> {
  const match = createMatch(hangman, options);
  for (const letter of wrong) match.play(letter);
  for (let letter; (letter = match.hint());) match.play(letter);
  return match;
}

/** A game and its pass under a list that was edited; or `undefined` if this is another list altogether. */
export function carryOver(saved: Saved, edited: HangmanOptions): Saved | undefined {
  const { words, locale, accents, listId } = edited;
  const { listId: oldId, round: oldRound = 0 } = saved.options;
  const isNamed = listId !== undefined && oldId !== undefined;
  if (!words || (isNamed && listId !== oldId)) return undefined;
  const options = { ...saved.options, words, locale, accents, listId };
  const { setup, view, history } = saved.match;
  const isListWord = options.word === undefined;
  const isOpen = isListWord && view.status === 'playing';
  const [order, firstRound] = passOf(options);

  const old = [...saved.results.map(({ key }) => key), ...(isOpen ? [setup.word] : [])];
  const firstPlace = (oldRound % order.length) - (old.length - 1);
  const isSameLength = !isListWord || order.length === setup.listLength;
  const sameDeal = isSameLength ? old.map((_, index) => order[firstPlace + index]) : undefined;
  const found = pairUp(old, order, sameDeal);
  const shared = found.filter(Boolean).length;
  if (!isNamed && (!shared || shared * 2 < old.length)) return undefined;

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
  if (!isOpen && isSameLength && order.includes(setup.word)) return pass;

  // The word on show has left the list, or has ended in a list that has since grown or shrunk.
  const last = results.findLast(({ key }) => order.includes(key));
  const isOver = unplayed < 0 && last;
  const round = firstRound + (isOver ? order.indexOf(last.key) : unplayed);
  const next = { ...options, guessed: undefined, round };
  const match = isOver ? replayEnded(next, last.value) : replay(next, []);
  return { ...pass, options: next, stats: NO_STATS, match };
}
