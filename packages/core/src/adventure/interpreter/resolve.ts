/** Finds what a phrase means here and now. It changes nothing. */
import { list, typed } from '../prose/words.js';
import { thingsInSight } from '../rules/state.js';
import { absence, passingMention } from '../verbs/absence.js';
import { askBack, say, type Reply, type Situation } from '../verbs/context.js';
import { listenersOf } from '../verbs/listeners.js';
import { nounFor, nounsOf, type Noun } from '../verbs/nouns.js';
import { isLocal, nounsHere, sightOf, type Sight } from '../verbs/scope.js';
import type { Phrase } from '../verbs/verb.js';

/** Why a command cannot be carried out as it stands. */
export interface Trouble extends Reply {
  /** What it needs that is somewhere else. */
  readonly absent?: readonly Noun[];
}

/** What decides between the things that a phrase could mean. */
export interface Clues {
  /** What the verb is meant for. */
  readonly suited: readonly Noun[];
  /** What an earlier clause of the line named. */
  readonly mentions: readonly Noun[];
  /** The command with `_` in the phrase's place. */
  readonly question: string;
}

export const PLURALS = ['them', 'those', 'these'];

export const suitedNouns = (
  { state }: Situation,
  subjects: readonly { readonly id: string }[],
): Noun[] =>
  subjects.flatMap(
    ({ id }) =>
      nounsHere(state).find(({ key, detail, place }) => key === typed(id) && !detail && !place) ??
      [],
  );

/** Whom "him", "her", "you" or "sir" may mean. */
function peopleFor({ state }: Situation, { pronoun = '', kind }: Phrase): Noun[] {
  const listeners = listenersOf(state);
  const fitting = listeners.filter(
    ({ pronouns }) => pronouns?.some((one) => one === pronoun) ?? true,
  );
  const monster = kind === 'person' ? [] : nounsHere(state).filter(({ isMonster }) => isMonster);
  return [
    ...monster,
    ...[...listeners.slice(0, 1), ...fitting].map((person) => nounFor(state.world, person)),
  ].slice(0, 1);
}

/** What a pronoun stands for, here or not. Several are a tie, or for "them" a list. */
export function antecedents(
  situation: Situation,
  phrase: Phrase,
  { suited, mentions }: Omit<Clues, 'question'>,
): readonly Noun[] {
  const { state, memory } = situation;
  const { pronoun = 'you', kind } = phrase;
  if (kind === 'person' || ['him', 'her', 'you'].includes(pronoun))
    return peopleFor(situation, phrase);
  const here = nounsHere(state);
  const monster = here.find(({ isMonster }) => isMonster);
  const remembered = nounsOf(state.world).filter(({ key, task }) => key === memory.it && !task);
  const isPlural = PLURALS.includes(pronoun);
  const [lone, another] = thingsInSight(state);
  const choices = [
    suited.filter((noun) => mentions.includes(noun)),
    suited.filter(({ isMonster }) => isMonster).slice(0, 1),
    mentions.filter((noun) => noun.thing && here.includes(noun)).slice(0, 1),
    mentions
      .filter((noun) => here.includes(noun) && isLocal(state, noun) && !noun.person)
      .slice(0, 1),
    mentions.filter(({ thing, place }) => thing ?? place).slice(0, 1),
    state.fight && monster && !suited.length ? [monster] : [],
    remembered
      .filter((noun) => here.includes(noun) && (!isPlural || noun.key.endsWith('s')))
      .slice(0, 1),
    isPlural || suited.length === 1 ? suited : [],
    monster ? [monster] : [],
    remembered.slice(0, 1),
    lone && !another && !suited.length ? [nounFor(state.world, lone)] : [],
    suited.length
      ? []
      : listenersOf(state)
          .filter(({ pronouns }) => pronouns?.includes('it'))
          .map((person) => nounFor(state.world, person))
          .slice(0, 1),
  ];
  return choices.find(({ length }) => length) ?? [];
}

/** The nouns here that a phrase means, or else why it means none. */
export function resolve(situation: Situation, phrase: Phrase, clues: Clues): Sight[] | Trouble {
  const { state } = situation;
  const { pronoun, words, nouns } = phrase;
  const { suited, question } = clues;
  const word = words.at(-1) ?? '';
  const isVague = pronoun !== undefined || nouns.some(({ isAnybody }) => isAnybody);
  const named = isVague ? antecedents(situation, phrase, clues) : nouns;
  if (isVague && !named.length) {
    if (phrase.kind === 'person' || !pronoun)
      return { text: say(situation, 'nobody'), problem: 'not-here' };
    return askBack(
      say(situation, 'whatPronoun', { word }),
      question,
      suited.map(({ key }) => key),
    );
  }

  const here = nounsHere(state).filter((noun) => named.includes(noun));
  const exact = here.filter(({ key, thing }) => thing && key === words.join(' '));
  const likely =
    [exact, here.filter((noun) => suited.includes(noun)), here].find(({ length }) => length) ?? [];
  const things = likely.filter(({ thing }) => thing).map((noun) => sightOf(state, noun));
  if (things.length > 1) {
    if (pronoun && PLURALS.includes(pronoun)) return things;
    const text = say(situation, 'which', {
      nouns: list(
        things.map(({ name }) => name),
        'or',
      ),
    });
    return {
      ...askBack(
        text,
        question,
        things.map(({ key }) => key),
      ),
      problem: 'ambiguous',
    };
  }
  if (likely[0]) return [sightOf(state, likely[0], isVague ? undefined : word)];

  // "The box" is the matchbox, where there is no other.
  const compound = nounsHere(state).find(
    ({ thing, key }) => thing && word.length > 2 && key.endsWith(word),
  );
  if (compound) return [sightOf(state, compound)];
  const [actor] = named.filter(
    ({ thing, person, isMonster, kinds }) =>
      thing ?? person ?? (isMonster && !kinds.includes('part')),
  );
  const mention =
    !isVague && phrase.kind === 'noun' && passingMention(situation, word, actor !== undefined);
  if (mention) return [mention];
  const missing = actor ?? named[0];
  return {
    text: absence(state, missing, isVague ? (missing?.key ?? word) : word),
    problem: 'not-here',
    absent: named,
  };
}
