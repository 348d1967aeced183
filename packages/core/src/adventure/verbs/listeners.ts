/** What the people here have to say. */
import { wordsOf } from '../parser/tokens.js';
import { openNotes, quoteJournal, speech } from '../prose/journal.js';
import { say as sayByRule } from '../prose/replies.js';
import { capital, paragraphs, typed } from '../prose/words.js';
import { carried, isCompanion, peopleHere, type State } from '../rules/state.js';
import { canTell, isSettled, newsFrom, subjectOf, wants, wasTold } from '../rules/talk.js';
import type { Clue, Person } from '../story/world.js';
import {
  act,
  demur,
  join,
  offering,
  refuse,
  say,
  tell,
  type Context,
  type Reply,
} from './context.js';
import { isSelf, nounFor, nounsOf } from './nouns.js';
import { judge } from './riddles.js';
import { type Sight } from './scope.js';

/** Whether any of some words is in a list of the story's, but for a plural. */
export const mentions = (words: readonly string[], list: Iterable<string>): boolean =>
  [...list]
    .flatMap(wordsOf)
    .some((one) => words.some((word) => word === one || `${word}s` === one || word === `${one}s`));

export const topicsOf = ({ topics, id }: Clue): readonly string[] => topics ?? [id];

/** Whoever is here to be spoken to, and a companion last of all. */
export const listenersOf = (state: State): Person[] =>
  peopleHere(state).sort((a, b) => Number(isCompanion(state, a)) - Number(isCompanion(state, b)));

/** Turns to whoever is meant, or with nobody named to whoever is here. */
export function withListener(
  context: Context,
  named: Sight | undefined,
  address: (person: Person) => Reply,
): Reply {
  const person = named ? (named.person ?? named.owner) : listenersOf(context.state)[0];
  if (person) return address(person);
  if (!named) return { text: say(context, 'nobody'), problem: 'not-here' };
  if (named.isMonster) return refuse(say(context, 'monsterAddressed'));
  return demur(say(context, isSelf(named) ? 'talkToSelf' : 'noResponse', { it: named.name }));
}

export function chat(context: Context, person: Person): Reply {
  const { state } = context;
  const {
    id,
    name,
    idle = sayByRule(state.world, 'nothingNew', { person: capital(name) }),
  } = person;
  if (!state.met.includes(id) || newsFrom(state, person).length || state.fight)
    return act(context, { verb: 'talk', person: id });
  const reminder = openNotes(state).find((note) => state.world.clues.get(note.id).by === id);
  return { text: paragraphs(idle, reminder && quoteJournal(state, reminder)) };
}

/** Tells the first of some clues that is news, or else repeats one that still matters. */
export function tellOneOf(
  context: Context,
  clues: readonly Clue[],
  words: readonly string[],
): Reply | undefined {
  const { state } = context;
  const fresh = clues.find((clue) => canTell(state, clue));
  if (fresh) {
    const told = act(context, { verb: 'ask', clue: fresh.id });
    // "The axe and the line" asks for both.
    const others = clues.filter((clue) => words.includes(clue.id) && canTell(context.state, clue));
    const more =
      !told.problem && mentions(words, ['and', 'or']) && tellOneOf(context, others, words);
    return more ? join(told, more) : told;
  }
  const stale = clues.find((clue) => wasTold(state, clue.id) && !isSettled(state, clue));
  return stale && { text: speech(state, stale, subjectOf(state, stale)) };
}

/** Some words, and the plain name of each thing or creature that they speak of. */
export function subjectsIn({ state, memory }: Context, words: readonly string[]): string[] {
  const nouns = nounsOf(state.world).filter(
    ({ thing, person, kinds }) =>
      thing ?? person ?? (kinds.includes('monster') && !kinds.includes('part')),
  );
  const keysFor = (word: string): string[] =>
    nouns.filter((noun) => noun.words.has(word)).map(({ key }) => key);
  const isNamed = words.some((word) => keysFor(word).length);
  return words.flatMap((word) => {
    if (word === 'it' && !isNamed && memory.it) return memory.it.split(' ');
    const [only, another] = keysFor(word);
    return only && !another && only !== word ? [word, ...only.split(' ')] : word;
  });
}

/** What a character has to say on a subject, if anything. */
export function answer(
  context: Context,
  person: Person,
  topic: readonly string[],
): Reply | undefined {
  const { state, memory } = context;
  // "Are you cold?" is about the cold, and "about you" is about the speaker.
  const isOwn = (word: string): boolean =>
    /^(your|him|her|it)self$/.test(word) || topic.join() === 'you';
  const subject = subjectsIn(
    context,
    topic.map((word) => (isOwn(word) ? person.id : word)),
  );
  const wanted = carried(state).find(
    (thing) => mentions(subject, [thing.id]) && wants(state, person, thing),
  );
  if (wanted) {
    memory.it = typed(wanted.id);
    return offering(tell(context, 'covets', { person: person.name, thing: wanted.name }), [
      `give ${memory.it} to ${typed(person.id)}`,
    ]);
  }
  const known = state.world.clues.all.filter(
    (clue) => clue.by === person.id && mentions(subject, topicsOf(clue)),
  );
  const verdict = known.every(({ guess, veiled }) => guess ?? veiled) && judge(context, subject);
  const told = verdict || tellOneOf(context, known, subject);
  if (told) return told;
  // A stranger's first word about themselves is their name.
  const isIntroduction =
    !state.met.includes(person.id) && mentions(topic, nounFor(state.world, person).words);
  if (
    isIntroduction ||
    mentions(subject, [
      'help',
      'advice',
      'hint',
      'way',
      'quest',
      'trade',
      'anything',
      'everything',
      'more',
      'else',
      'news',
    ])
  )
    return chat(context, person);
  const opinion = person.opinions?.find(({ words }) => mentions(subject, words));
  if (opinion) return { text: opinion.text };
  return known.length ? tell(context, 'seenTo', { person: person.name }) : undefined;
}

export const shrugOf = (context: Context, { shrug, name }: Person): string =>
  shrug ?? say(context, 'shrug', { person: name });

export const askAbout = (context: Context, person: Person, topic: readonly string[]): Reply =>
  answer(context, person, topic) ?? { text: shrugOf(context, person) };
