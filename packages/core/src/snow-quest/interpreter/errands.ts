import type { Context } from '../commands/context.js';
import { nounFor } from '../commands/nouns.js';
import { nameOf, says, type Command } from '../commands/verb.js';
import { nameWords, placeWords } from '../commands/vocabulary.js';
import type { Doubt } from '../parser/types.js';
import { knownCell } from '../verbs/journeys.js';

const SETTING_OFF =
  /\b(go|fetch|bring|deliver|to (see|meet)|(take|carry|get|return) .+ (to|from|his|her))\b/;
const LOCATION = /\b(at|in|from) .*/;

/** Where "dig at the well", "go get the axe" or "take the letter to her" is to be done, if the player knows. */
export function siteOf(
  { state, memory }: Context,
  command: Command & Partial<Doubt>,
  words: readonly string[],
): number | undefined {
  const { absent, problem, rest, nouns, verb } = command;
  const text = words.join(' ');
  const isDoneHere =
    verb.isFree ??
    verb.isChatter ??
    (says(command, 'look examine find go back leave flee want talk') ||
      nouns.some(({ thing }) => thing));
  const place = LOCATION.exec(text)?.[0]
    .split(' ')
    .findLast((word) => placeWords.has(word) && !nounFor(state, [word]));
  if (place && !isDoneHere) return knownCell(state, [place]);
  const named = absent ?? nouns.find((noun) => noun.absent)?.key ?? nameOf(verb);
  const sought = problem === 'incomplete' && rest.length ? memory.it : named;
  // What somebody has is sought where they are.
  const holders = absent ? words.filter((word) => nameWords.has(word)) : [];
  return sought && SETTING_OFF.test(text) ? knownCell(state, [...holders, sought]) : undefined;
}
