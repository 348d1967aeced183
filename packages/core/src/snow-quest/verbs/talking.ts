import {
  act,
  askBack,
  join,
  refuse,
  vague,
  type Context,
  type Reply,
} from '../commands/context.js';
import { nounFor, personNoun, type Noun } from '../commands/nouns.js';
import { says, type Handler, type Verb } from '../commands/verb.js';
import { actorWords } from '../commands/vocabulary.js';
import { hasAny } from '../parser/words.js';
import { carried, peopleHere } from '../rules/state.js';
import { canTell, isSettled, newsFrom, subjectOf, wants, wasTold } from '../rules/talk.js';
import { openNotes, quoteJournal, speech } from '../story/journal.js';
import { capital, paragraphs } from '../story/words.js';
import type { SnowQuestClue, SnowQuestPerson } from '../types.js';
import { clueIds, clues, monster, people } from '../world/index.js';
import { judge, openRiddle } from './riddles.js';

type Words = readonly string[];

/** Turns to whoever is meant. With nobody named that is whoever is here, and a companion last of all. */
export function withListener(
  { state }: Context,
  named: Noun | undefined,
  address: (person: SnowQuestPerson) => Reply,
): Reply {
  const person = named ? (named.person ?? named.owner) : peopleHere(state)[0];
  if (person) return address(person);
  if (!named) return vague({ text: 'There is nobody here but you.', problem: 'not-here' });
  if (named.monster) return refuse(monster.addressed);
  return refuse(
    named.key === 'me'
      ? 'You have heard it all before.'
      : `You get no response from ${named.name}, which is a good sign for your wits.`,
  );
}

export function chat(context: Context, person: SnowQuestPerson): Reply {
  const { state } = context;
  if (!state.met.includes(person) || newsFrom(state, person).length || state.fight)
    return act(context, { verb: 'talk', person });
  const reminder = openNotes(state).find(({ id }) => clues[id].by === person);
  return vague({ text: paragraphs(people[person].idle, reminder && quoteJournal(reminder)) });
}

/** Tells the first of some clues that is news, or else repeats one that still matters. */
export function tellOneOf(
  context: Context,
  ids: readonly SnowQuestClue[],
  words: Words,
): Reply | undefined {
  const { state } = context;
  const fresh = ids.find((id) => canTell(state, id));
  if (fresh) {
    const told = act(context, { verb: 'ask', clue: fresh });
    // "The axe and the line" asks for both.
    const others = ids.filter((id) => words.includes(id) && canTell(context.state, id));
    const more = !told.problem && hasAny(words, 'and or') && tellOneOf(context, others, words);
    return more ? join(told, more) : told;
  }
  const stale = ids.find((id) => wasTold(state, id) && !isSettled(state, id));
  return stale && { text: speech(state, stale, subjectOf(state, stale)) };
}

/** What a character has to say on a subject, if anything. */
export function answer(context: Context, person: SnowQuestPerson, topic: Words): Reply | undefined {
  const { state, memory } = context;
  // "Are you cold?" is about the cold, and "about you" is about the speaker.
  const subject = topic.map((word) => {
    if (/^(your|him|her|it)self$/.test(word) || topic.join() === 'you') return person;
    return (word === 'it' && memory.it) || word;
  });
  const { opinions, name } = people[person];
  const wanted = carried(state).find(
    (thing) => subject.includes(thing) && wants(state, person, thing),
  );
  if (wanted) {
    memory.it = wanted;
    return vague({ text: `${capital(name)} cannot look away from it. You could "give" it.` });
  }
  const known = clueIds.filter((id) => clues[id].by === person && hasAny(subject, clues[id].topic));
  const isOtherTopic = known.some((id) => !clues[id].guess && !clues[id].veiled);
  const verdict = !isOtherTopic && judge(context, subject);
  if (verdict) return verdict;
  const told = tellOneOf(context, known, subject);
  if (told) return told;
  if (hasAny(subject, 'help advice hint way quest trade anything everything more'))
    return chat(context, person);
  // A stranger's first word about themselves is their name.
  if (
    !state.met.includes(person) &&
    hasAny(subject, people[person].words) &&
    !subject.includes(person)
  )
    return chat(context, person);
  const opinion = Object.entries(opinions).find(([words]) => hasAny(subject, words))?.[1];
  if (opinion) return { text: opinion };
  return known.length
    ? { text: `You have seen to that, and ${name} has nothing to add.` }
    : undefined;
}

export function askAbout(context: Context, person: SnowQuestPerson, topic: Words): Reply {
  const shrug = { text: people[person].shrug };
  const isClear = topic.some((word) => actorWords.has(word));
  return answer(context, person, topic) ?? (isClear ? shrug : vague(shrug));
}

const talk: Handler = (context, { said, target, second, rest }) =>
  withListener(context, target, (person) => {
    if (rest.at(-1) === 'about') return askBack(context, 'About what?', `ask ${person} about _`);
    // Only a stated topic earns a shrug: "talk to the nice old man" is not about "nice".
    if (hasAny(rest, 'about where') || (said === 'ask' && !target && second.length))
      return askAbout(context, person, second);
    return answer(context, person, second) ?? chat(context, person);
  });

const say: Handler = (context, { said, target, second }) => {
  if (said === 'answer' && !openRiddle(context.state))
    return { text: 'Nobody here is waiting for an answer.' };
  if (!peopleHere(context.state).length)
    return vague({
      text: 'The words freeze, and fall at your feet. There is nobody here to hear them.',
    });
  return withListener(
    context,
    target,
    (person) =>
      judge(context, second) ??
      answer(context, person, second) ??
      judge(context, second, second.length > 0) ??
      chat(context, person),
  );
};

export const talkingVerbs: readonly Verb[] = [
  {
    phrases:
      'talk,speak,chat,greet,converse,address,say hello,say hi,meet,topics,interview,ask,tell,teach,question,inquire,enquire,query,request,beg,discuss,mention',
    claims: (sentence, state) =>
      (says(sentence, 'listen') && nounFor(state, sentence.object)?.person) ||
      // Whoever gives up on a riddle is told the answer.
      (openRiddle(state) && sentence.said === 'give up'),
    shape: 'speech',
    alone: talk,
  },
  { phrases: 'hello,hi,hey,hiya,oi,yo', shape: 'speech', isChatter: true, alone: talk },
  { phrases: 'say,answer,reply,respond,whisper,utter', shape: 'speech', isFree: true, alone: say },
  {
    suited: (state) => peopleHere(state).slice(-1).map(personNoun),
    phrases: 'hug,kiss,embrace,pet,pat,stroke,cuddle,comfort,tickle',
    on(_, noun) {
      const text = noun.person ? people[noun.person].embraced : noun.monster && monster.embraced;
      return { text: text ?? `You show ${noun.name} some affection. It has been a long winter.` };
    },
  },
];
