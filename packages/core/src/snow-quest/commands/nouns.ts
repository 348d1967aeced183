import { matchNouns } from '../parser/nouns.js';
import type { Noun as AnyNoun } from '../parser/types.js';
import { hasAny, tokenize, wordSet } from '../parser/words.js';
import {
  buriedHere,
  carried,
  isAtLair,
  isDark,
  peopleHere,
  placeAt,
  thingsInSight,
  type State,
} from '../rules/state.js';
import { speech } from '../story/journal.js';
import { describePlace } from '../story/scene.js';
import { theMonster, theThing, thingNow } from '../story/words.js';
import type { SnowQuestPerson, SnowQuestThing } from '../types.js';
import {
  buriedScenery,
  campScenery,
  commonScenery,
  darkScenery,
  figures,
  inPassing,
  monster,
  people,
  type Scenery,
} from '../world/index.js';
import { actorWords } from './vocabulary.js';

/** Anything in the valley that a command can name. */
export interface Noun extends AnyNoun {
  readonly description: string;
  readonly thing?: SnowQuestThing;
  readonly person?: SnowQuestPerson;
  readonly monster?: true;
  /** The character who wears or holds it. */
  readonly owner?: SnowQuestPerson;
  /** It is only a word of the prose, with no description of its own. */
  readonly inPassing?: true;
  /** It was only spoken of, so nothing can be done with it. */
  readonly absent?: true;
}

export function sceneryNouns(scenery: Scenery | false | undefined): Noun[] {
  return Object.entries(scenery || {}).map(([all, description]) => {
    const words = wordSet(all);
    const [key = ''] = words;
    return { key, name: key === 'me' ? 'yourself' : `the ${key}`, words, description };
  });
}

export const thingNouns = (state: State, ids: readonly SnowQuestThing[]): Noun[] =>
  ids.map((thing) => {
    const { words, description } = thingNow(state, thing);
    return { key: thing, name: theThing(state, thing), words: wordSet(words), description, thing };
  });

export function personNoun(person: SnowQuestPerson): Noun {
  const { name, words, description } = people[person];
  return { key: person, name, words: wordSet(words), description, person };
}

export const monsterNoun: Noun = {
  key: monster.name.toLowerCase(),
  name: theMonster,
  words: wordSet(`${monster.words} ${monster.parts}`),
  description: monster.description,
  monster: true,
};

export const nounsAtHand = (state: State): Noun[] =>
  thingNouns(state, [...thingsInSight(state), ...carried(state)]);

/** Everything that can be named here. Where a word fits several, the earlier is the likelier. */
export const nounsInScope = (state: State): Noun[] => [
  ...nounsAtHand(state),
  ...peopleHere(state).map(personNoun),
  ...(isAtLair(state) ? [monsterNoun] : []),
  ...sceneryNouns(state.fires.includes(state.cell) && campScenery),
  ...sceneryNouns(buriedHere(state) && buriedScenery),
  ...sceneryNouns(isDark(state) ? darkScenery : placeAt(state).scenery),
  ...peopleHere(state).flatMap((owner) =>
    sceneryNouns(people[owner].scenery).map((noun) => ({ ...noun, owner })),
  ),
  ...sceneryNouns(commonScenery),
];

/** The likeliest noun here for some words. */
export const nounFor = (state: State, words: readonly string[]): Noun | undefined =>
  matchNouns(nounsInScope(state), words, actorWords)[0];

/** Whether a noun belongs to this place, as the snow and the sky do not. */
export const isLocal = ({ description }: Noun): boolean =>
  !Object.values(commonScenery).includes(description);

/** A detail that the story has mentioned in passing. It is described by quoting the mention. */
export function passingMention(state: State, key: string, recent = ''): Noun | undefined {
  const mentionsIt = (text: string): boolean => hasAny(tokenize(text), key);
  // The first line is the name of the place.
  const prose = (inFull: boolean): string[] =>
    describePlace(state, inFull)
      .replace(/.*/, '')
      .match(/[^\s.][^.]*\./g) ?? [];
  // Talk of an axe does not put one here, so only the place itself counts for such words.
  const isActor = actorWords.has(key);
  const details = isActor
    ? []
    : [...prose(false), ...nounsInScope(state).map((noun) => noun.description)];
  const seen = [...prose(true), ...details].find(mentionsIt);
  if (!seen && (isActor || !mentionsIt(recent))) return undefined;

  const noun = { key, name: `the ${key}`, words: [key], inPassing: true } as const;
  if (hasAny([key], figures)) return { ...noun, absent: true, description: inPassing.figure };
  if (seen) return { ...noun, description: `${inPassing.seen} ${seen}` };
  const heard = state.told.map(({ clue, cell }) => speech(state, clue, cell)).findLast(mentionsIt);
  const description = heard ? `${inPassing.heard} ${heard}` : inPassing.gone;
  return { ...noun, absent: true, description };
}

export const isScenery = (noun: Noun): boolean =>
  !(noun.thing ?? noun.person ?? noun.monster) && noun.key !== 'me';

/** Scenery goes by the player's own word for it: "the ice", and not "the lake". */
export function calledBy(noun: Noun, typed: readonly string[]): Noun {
  const word = typed.findLast((one) => noun.words.includes(one));
  return word && isScenery(noun) ? { ...noun, name: `the ${word}` } : noun;
}
