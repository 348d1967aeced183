import {
  carried,
  isBellBuriedHere,
  isDark,
  peopleHere,
  placeAt,
  placeIdAt,
  thingsInSight,
  type State,
} from '../rules/state.js';
import { describePlace } from '../story/scene.js';
import { thingNow } from '../story/words.js';
import type { SnowQuestPerson, SnowQuestThing } from '../types.js';
import { monster } from '../world/monster.js';
import { people } from '../world/people.js';
import { commonScenery, places, type Scenery } from '../world/places.js';
import { buriedScenery, campScenery, darkScenery, inPassing } from '../world/tale.js';
import { things } from '../world/things.js';
import { tokenize, wordSet } from './grammar.js';

/** Anything that a command can name. */
export interface Noun {
  /** A word that names it and nothing else here. */
  readonly key: string;
  /** Its name in a sentence, such as "the axe". */
  readonly name: string;
  readonly words: readonly string[];
  readonly description: string;
  readonly thing?: SnowQuestThing;
  readonly person?: SnowQuestPerson;
  readonly monster?: true;
  /** The character who wears or holds it. */
  readonly owner?: SnowQuestPerson;
  /** It was only spoken of, so nothing can be done with it. */
  readonly absent?: true;
}

const actors = [...Object.values(things), ...Object.values(people), monster];

/** The words for every thing and creature, wherever they are. */
export const actorWords = new Set(actors.flatMap(({ words }) => wordSet(words)));

/** The words for any scenery, wherever it is. */
export const sceneryWords = new Set(
  [
    commonScenery,
    campScenery,
    darkScenery,
    buriedScenery,
    ...[...Object.values(places), ...Object.values(people)].map(({ scenery = {} }) => scenery),
  ]
    .flatMap(Object.keys)
    .flatMap(wordSet),
);

export function sceneryNouns(scenery: Scenery | false | undefined): Noun[] {
  return Object.entries(scenery || {}).map(([all, description]) => {
    const words = wordSet(all);
    const [key = ''] = words;
    return { key, name: key === 'me' ? 'yourself' : `the ${key}`, words, description };
  });
}

export function thingNoun(state: State, thing: SnowQuestThing): Noun {
  const { name, words, description } = thingNow(state, thing);
  return { key: thing, name: `the ${name}`, words: wordSet(words), description, thing };
}

export function personNoun(person: SnowQuestPerson): Noun {
  const { name, words, description } = people[person];
  return { key: person, name, words: wordSet(words), description, person };
}

/** Everything that can be named here. Where a word fits several, the earlier is the likelier. */
export function nounsInScope(state: State): Noun[] {
  const place = placeAt(state);
  const beast: Noun = {
    key: 'rimefang',
    name: 'the Rimefang',
    words: wordSet(monster.words),
    description: monster.description,
    monster: true,
  };
  return [
    ...[...thingsInSight(state), ...carried(state)].map((thing) => thingNoun(state, thing)),
    ...peopleHere(state).map(personNoun),
    ...(placeIdAt(state) === 'lair' ? [beast] : []),
    ...sceneryNouns(state.fires.includes(state.cell) && campScenery),
    ...sceneryNouns(isBellBuriedHere(state) && buriedScenery),
    ...sceneryNouns(isDark(state) ? darkScenery : place.scenery),
    ...peopleHere(state).flatMap((owner) =>
      sceneryNouns(people[owner].scenery).map((noun) => ({ ...noun, owner })),
    ),
    ...sceneryNouns(commonScenery),
  ];
}

/** Whether two words are the same but for a plural or possessive "s". */
export const isSameWord = (a: string, b: string): boolean =>
  a === b || (a.length > 2 && b.length > 2 && (`${a}s` === b || a === `${b}s`));

/** The nouns that a phrase may mean. Its last known word decides, and the others narrow it down. */
export function matchNouns(scope: readonly Noun[], phrase: readonly string[]): Noun[] {
  const fits = (noun: Noun, word: string): boolean =>
    noun.words.some((own) => isSameWord(own, word));
  for (const head of [...phrase].reverse()) {
    const exact = scope.filter(({ words }) => words.includes(head));
    const found = exact.length ? exact : scope.filter((noun) => fits(noun, head));
    const score = (noun: Noun): number => phrase.filter((word) => fits(noun, word)).length;
    const best = Math.max(...found.map(score));
    if (found.length) return found.filter((noun) => score(noun) === best);
    if (actorWords.has(head)) break;
  }
  return [];
}

/** A detail that the prose mentions in passing. It is described by the words that mention it. */
export function passingMention(
  state: State,
  phrase: readonly string[],
  recent: string,
): Noun | undefined {
  const key = phrase.at(-1) ?? '';
  // The first line is the name of the place.
  const prose = (inFull: boolean): string[] =>
    describePlace(state, inFull)
      .replace(/.*/, '')
      .match(/[^\s.][^.]*\./g) ?? [];
  // Talk of an axe does not put one here, so only the place itself counts for such words.
  const inSight = actorWords.has(key)
    ? prose(true)
    : [...prose(true), ...prose(false), ...nounsInScope(state).map((noun) => noun.description)];
  const isKey = (word: string): boolean => isSameWord(word, key);
  const mentionsIt = (text: string): boolean => tokenize(text).some(isKey);
  const seen = inSight.find(mentionsIt);
  const text = seen ?? (actorWords.has(key) ? undefined : recent.split('\n').find(mentionsIt));
  if (!text) return undefined;

  const noun = { key, name: `the ${key}`, words: [key] };
  const words = tokenize(text);
  const before = words.slice(0, words.findIndex(isKey)).join(' ');
  if (/(\blike|\w as|size of)( an?| your)?( \w+(ed|ing)| old)?$/.test(before))
    return { ...noun, absent: true, description: inPassing.figure };
  if (seen) return { ...noun, description: `${inPassing.seen} ${seen}` };
  const description = text.startsWith('"') ? `${inPassing.heard} ${text}` : inPassing.gone;
  return { ...noun, absent: true, description };
}
