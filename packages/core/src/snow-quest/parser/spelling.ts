import { clues } from '../world/clues.js';
import { happenings } from '../world/happenings.js';
import { attacks, monster } from '../world/monster.js';
import { people } from '../world/people.js';
import { places } from '../world/places.js';
import { opening } from '../world/tale.js';
import { things } from '../world/things.js';
import { grammarWords, tokenize, verbWords, wordSet } from './grammar.js';
import { actorWords, sceneryWords, type Noun } from './nouns.js';

export const pronouns = wordSet('it them that him her');
export const everything = wordSet('all everything both');
export const exceptions = wordSet('except but');

let storyWords: Set<string> | undefined;

/** Whether the story uses a word anywhere, in which case it is no typo. */
export function isStoryWord(word: string): boolean {
  storyWords ??= new Set(
    tokenize(
      JSON.stringify([places, things, people, clues, monster, attacks, happenings, opening]),
    ),
  );
  return storyWords.has(word) || sceneryWords.has(word);
}

/** Whether one letter was added, dropped or changed, or two were swapped. */
function isSlip(typed: string, meant: string): boolean {
  let at = 0;
  while (at < typed.length && typed[at] === meant[at]) at++;
  const restMatches = (skipTyped: number, skipMeant: number): boolean =>
    typed.slice(at + skipTyped) === meant.slice(at + skipMeant);
  if (typed[at] === meant[at + 1] && typed[at + 1] === meant[at] && restMatches(2, 2)) return true;
  // Short words are too close to each other for a changed letter to mean anything.
  if (typed.length > 3 && at > 0 && restMatches(1, 1)) return true;
  return restMatches(0, 1) || (meant.length > 2 && restMatches(1, 0));
}

/** The words with their typos mended, or `undefined` if there was nothing to mend. */
export function respell(words: readonly string[], scope: readonly Noun[]): string[] | undefined {
  const nouns = scope.flatMap((noun) => noun.words);
  const others = [...everything, ...exceptions, ...wordSet('north east south west about with')];
  const mended = words.map((word, index) => {
    const isKnown = grammarWords.has(word) || actorWords.has(word) || others.includes(word);
    if (isKnown || word.length < 3 || (index ? isStoryWord(word) : sceneryWords.has(word)))
      return word;
    if (nouns.includes(word.replace(/s$/, ''))) return word;
    const choices = index ? [...others, ...nouns, ...actorWords] : [...verbWords, ...nouns];
    return choices.find((choice) => isSlip(word, choice)) ?? word;
  });
  return mended.some((word, index) => word !== words[index]) ? mended : undefined;
}
