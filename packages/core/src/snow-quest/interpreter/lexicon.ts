import { indexVerbs } from '../parser/grammar.js';
import type { Lexicon, Scope } from '../parser/types.js';
import { wordSet } from '../parser/words.js';
import { companionOf, peopleHere, thingsInSight } from '../rules/state.js';
import { asideVerbs } from '../verbs/asides.js';
import { askingVerbs } from '../verbs/asking.js';
import { fightingVerbs } from '../verbs/fighting.js';
import { givingVerbs } from '../verbs/giving.js';
import { handlingVerbs } from '../verbs/handling.js';
import { lookingVerbs } from '../verbs/looking.js';
import { metaVerbs } from '../verbs/meta.js';
import { recordVerbs } from '../verbs/records.js';
import { remark } from '../verbs/remark.js';
import { openRiddle } from '../verbs/riddles.js';
import { talkingVerbs } from '../verbs/talking.js';
import { walkingVerbs } from '../verbs/walking.js';
import { workingVerbs } from '../verbs/working.js';
import { people } from '../world/index.js';
import type { Context } from '../commands/context.js';
import { idioms } from './idioms.js';
import {
  nounFor,
  nounsInScope,
  passingMention,
  personNoun,
  thingNouns,
  type Noun,
} from '../commands/nouns.js';
import type { Verb } from '../commands/verb.js';
import {
  actorWords,
  dictionary,
  nameWords,
  nounWords,
  personWords,
  placeWords,
} from '../commands/vocabulary.js';

/** A typo is taken for the earliest verb that it might be, and the earliest claim stands. */
const verbs = [
  ...handlingVerbs,
  ...walkingVerbs,
  ...lookingVerbs,
  ...talkingVerbs,
  ...givingVerbs,
  ...fightingVerbs,
  ...workingVerbs,
  ...recordVerbs,
  ...askingVerbs,
  ...metaVerbs,
  ...asideVerbs,
].map((verb): Verb => ({ ...verb, object: verb.on && (verb.alone ? 'optional' : 'needed') }));

export const lexicon: Lexicon<Verb> = {
  ...indexVerbs(verbs),
  noVerb: remark,
  idioms,
  actorWords,
  personWords,
  nameWords,
  placeWords,
  nounWords,
  dictionary,
};

/** What the parser may know of where the player stands. */
export function scopeOf({ state, memory }: Context): Scope<Verb, Noun> {
  const nouns = nounsInScope(state);
  const mentioned = (word: string): Noun | undefined => passingMention(state, word, memory.recent);

  /** What was last named, or the monster, or the one thing in sight, or whoever is here. A companion is always here, so counts least. */
  function antecedents(pronoun: string): Noun[] {
    const met = peopleHere(state).filter((id) => id !== companionOf(state));
    const named = met.filter((id) => wordSet(people[id].pronouns).includes(pronoun));
    const beast = nouns.find(({ monster }) => monster);
    if (pronoun === 'you' && beast) return [beast];
    if (/^(him|her)$/.test(pronoun)) {
      const present = [...named, ...peopleHere(state)].map(personNoun);
      return beast ? [beast, ...present] : present;
    }
    const { it } = memory;
    const inSight = thingsInSight(state);
    return [
      state.fight && beast,
      it && (nounFor(state, [it]) ?? mentioned(it)),
      beast,
      ...thingNouns(state, inSight.length === 1 ? inSight : []),
      ...named.map(personNoun),
    ].filter((noun): noun is Noun => Boolean(noun));
  }

  return {
    nouns,
    verbFor: (sentence) =>
      verbs.find(({ claims }) => claims?.(sentence, state, memory)) ?? sentence.verb,
    suited: (verb) => verb.suited?.(state) ?? [],
    antecedents,
    mentioned,
    pending: memory.question,
    isAsked: openRiddle(state) !== undefined,
  };
}
