import { openNotes, quoteJournal, speech } from '../prose/journal.js';
import { capital, paragraphs, typed } from '../prose/words.js';
import { wordsOf } from '../parser/words.js';
import { carried, isCompanion, peopleHere, type State } from '../rules/state.js';
import { canTell, isSettled, newsFrom, subjectOf, wants, wasTold } from '../rules/talk.js';
import type { Clue, Person } from '../story/world.js';
import { say as sayByRule } from '../prose/replies.js';
import {
  act,
  askBack,
  demur,
  join,
  offering,
  refuse,
  say,
  tell,
  type Context,
  type Reply,
} from './context.js';
import { isSelf, nounFor, nounsOf, type Sight } from './nouns.js';
import { judge, openRiddle } from './riddles.js';
import type { Handler, Verb } from './verb.js';

type Words = readonly string[];

/** Whether any of some words is in a list of the story's, but for a plural. */
export const mentions = (words: Words, list: Iterable<string>): boolean =>
  [...list]
    .flatMap(wordsOf)
    .some((one) => words.some((word) => word === one || `${word}s` === one || word === `${one}s`));

export const topicsOf = ({ topics, id }: Clue): Words => topics ?? [id];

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
  words: Words,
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
export function subjectsIn({ state, memory }: Context, words: Words): string[] {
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
export function answer(context: Context, person: Person, topic: Words): Reply | undefined {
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
    return offering(tell(context, 'covets', { person: person.name }), [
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

export const askAbout = (context: Context, person: Person, topic: Words): Reply =>
  answer(context, person, topic) ?? { text: shrugOf(context, person) };

const talk: Handler = (context, { target, text, heard }) =>
  withListener(context, target, (person) => {
    if (text.length) return askAbout(context, person, text);
    return heard.includes('about')
      ? askBack(say(context, 'aboutWhat'), `ask ${typed(person.id)} about _`)
      : chat(context, person);
  });

const speak: Handler = (context, { target, text }) => {
  if (!peopleHere(context.state).length) return tell(context, 'nobodyHears');
  return withListener(context, target, (person) => {
    const words = text.filter((word) => !nounFor(context.state.world, person).words.has(word));
    return (
      judge(context, words) ??
      answer(context, person, words) ??
      judge(context, words, words.length > 0) ??
      chat(context, person)
    );
  });
};

const HELLO =
  '(hello|hi|hey|hiya|howdy|oi|yo|hullo|greetings|good (day|morning|afternoon|evening)|(nice|pleased|glad|good) to (meet|see) you)';
const ABOUT = '(about|regarding|on|for)';

const talking = { name: 'talk', acts: true, family: 'talk', alone: talk } as const;

export const talkingVerbs: readonly Verb[] = [
  {
    ...talking,
    lines: [
      `(talk|speak|chat|converse|(have|start|strike up) (word|chat|talk|conversation)) ((to|with|at)? [to:noun])? (${ABOUT} [text]?)?`,
      '(greet|address|hail|meet|interview|question|ask|wave (to|at)) [to:person]',
      `(say (${HELLO}|something)|introduce myself|greet|topics|ask) (to [to:noun])?`,
      '(listen to|hear) [to:=person] out?',
      '(see|hear|find out|learn|ask) what [to:person] (has to say|has got to say|knows|wants|says)',
      `${HELLO} [to:=person]`,
      '(keep|go on|carry on) talking',
    ],
  },
  {
    ...talking,
    name: 'ask',
    lines: [
      `(ask|question|quiz|inquire|enquire|query|request|beg|discuss|mention|consult) [to:person]? ${ABOUT} [text]?`,
      '(ask|discuss|mention|request) [to:person]? [text]',
    ],
  },
  {
    name: 'hello',
    lines: [
      `${HELLO} [to:noun]?`,
      '(is|are)? there? (anyone|anybody|someone|somebody) (here|there|home|around)?',
      'there is (anyone|anybody|someone|somebody)',
    ],
    isPrelude: true,
    alone: talk,
  },
  {
    name: 'talk',
    lines: [
      '(who are you|how are you|how do you do|what is your name|what are you doing|are you [to:=person])',
      '((tell|teach|explain) me)? (more|the rest)',
      '(what|(is there)? (anything|something)) (else|more) (can you tell me|do you know|i should know|to say)?',
      '(can|could|will) you help me?',
    ],
    family: 'talk',
    fits: ({ state }) => peopleHere(state).length > 0,
    alone: talk,
  },
  {
    name: 'ask',
    lines: ['what (do you|does [to:person]) (want|need) [text]?'],
    alone: (context, { target }) =>
      withListener(context, target, (person) => askAbout(context, person, ['trade'])),
  },
  // Whoever gives up on a riddle is told the answer.
  { ...talking, mode: 'riddle', lines: ['give up'], fits: ({ state }) => openRiddle(state) },
  {
    name: 'say',
    lines: [
      '(say|reply|respond|whisper|utter) (to [to:person])? [text]?',
      '(tell|answer) [to:person] [text]?',
    ],
    alone: speak,
  },
  {
    name: 'hug',
    lines: [
      '(hug|kiss|embrace|pet|pat|stroke|cuddle|comfort|tickle|caress) [noun]?',
      'give [noun] (hug|kiss|pat|cuddle)',
      'who is good (boy|girl)',
    ],
    takesAdjuncts: true,
    suited: (state) => listenersOf(state).slice(-1),
    on: (context, { person, isMonster, name: it }) => ({
      text: person?.embraced ?? say(context, isMonster ? 'monsterEmbraced' : 'embrace', { it }),
    }),
  },
];
