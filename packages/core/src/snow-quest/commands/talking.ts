import { prepositions, wordSet, type Command } from '../parser/grammar.js';
import { isSameWord, matchNouns, personNoun } from '../parser/nouns.js';
import { withNoun, withObject } from '../parser/resolve.js';
import { act, askBack, refuse, type Handler, type Session } from '../parser/session.js';
import { wants } from '../rules/refusals.js';
import {
  carried,
  cellsWhere,
  did,
  isFood,
  peopleHere,
  placeAt,
  placeIdAt,
  type State,
} from '../rules/state.js';
import { canTell, isSettled, newsFrom, subjectOf, wasTold } from '../rules/talk.js';
import { journal, speech } from '../story/journal.js';
import { capital, paragraphs } from '../story/words.js';
import type { SnowQuestPerson, SnowQuestReply } from '../types.js';
import { clueIds, clues } from '../world/clues.js';
import { people, verdicts } from '../world/people.js';

type WithPerson = (person: SnowQuestPerson) => SnowQuestReply;

/** Finds who is meant. With nobody named, it is whoever is here, and the fox last of all. */
function withPerson(
  session: Session,
  phrase: readonly string[],
  pending: string,
  use: WithPerson,
): SnowQuestReply {
  if (!phrase.length) {
    const [nearest] = peopleHere(session.state());
    return nearest ? use(nearest) : { text: 'There is nobody here but you.', problem: 'not-here' };
  }
  return withNoun(
    session,
    phrase,
    { pending, prefer: ({ person }) => person },
    ({ person, monster, name, key }) => {
      if (person) return use(person);
      if (key === 'me') return refuse('You have heard it all before.');
      return refuse(
        monster
          ? 'The Rimefang is not open to negotiation.'
          : `You get no response from ${name}, which is a good sign for your wits.`,
      );
    },
  );
}

/** Parts the words that name someone here from the others. */
function splitPerson(state: State, words: readonly string[]): [who: string[], others: string[]] {
  const present = peopleHere(state).map(personNoun);
  const isName = (word: string): boolean =>
    word === 'him' || word === 'her' || matchNouns(present, [word]).length > 0;
  return [words.filter(isName), words.filter((word) => !isName(word))];
}

function chat(session: Session, person: SnowQuestPerson): SnowQuestReply {
  const state = session.state();
  if (!state.met.includes(person) || newsFrom(state, person).length || state.fight)
    return act(session, { verb: 'talk', person });
  const reminder = journal(state).find(({ id, done }) => clues[id].by === person && !done);
  return {
    text: paragraphs(people[person].idle, reminder && `Your journal says: ${reminder.text}`),
  };
}

/** Whether any word of a subject is among the words for a topic. */
export const isAbout = (topic: string, subject: readonly string[]): boolean =>
  wordSet(topic).some((own) => subject.some((word) => isSameWord(own, word)));

/** The raven's verdict, if the words are a guess at its riddle. A right one marks the map. */
function judgeGuess(session: Session, guess: readonly string[]): SnowQuestReply | undefined {
  const state = session.state();
  if (!canTell(state, 'bell')) return undefined;
  const cells = cellsWhere(
    state,
    (cell) =>
      isAbout(placeIdAt(state, cell), guess) ||
      isAbout(placeAt(state, cell).name.toLowerCase().replace(/.* /, ''), guess),
  );
  if (!cells.includes(subjectOf(state, 'bell')))
    return cells.length ? { text: verdicts.wrong } : undefined;
  const reply = act(session, { verb: 'ask', clue: 'bell' });
  return { ...reply, text: reply.text.replace(/.*/, verdicts.right) };
}

function askAbout(
  session: Session,
  person: SnowQuestPerson,
  topic: readonly string[],
): SnowQuestReply {
  const state = session.state();
  const subject = topic.flatMap((word) => {
    if (/^(you|yourself|himself|herself|itself)$/.test(word)) return person;
    return word === 'it' ? (session.memory.it ?? word) : word;
  });
  const { opinions, shrug, name } = people[person];
  if (carried(state).some((thing) => subject.includes(thing) && wants(state, person, thing)))
    return { text: `${capital(name)} cannot look away from it. You could "give" it.` };
  const known = clueIds.filter(
    (id) => clues[id].by === person && isAbout(clues[id].topic, subject),
  );
  const isOtherTopic = known.some((id) => id !== 'bell' && id !== 'riddle');
  const verdict = person === 'raven' && !isOtherTopic && judgeGuess(session, subject);
  if (verdict) return verdict;
  const fresh = known.find((id) => canTell(state, id));
  if (fresh) return act(session, { verb: 'ask', clue: fresh });
  const stale = known.findLast((id) => wasTold(state, id) && !isSettled(state, id));
  if (stale) return { text: speech(state, stale, subjectOf(state, stale)) };
  const opinion = Object.entries(opinions).find(([words]) => isAbout(words, subject))?.[1];
  if (opinion) return { text: opinion };
  if (isAbout('help advice hint way quest trade anything everything', subject))
    return chat(session, person);
  return { text: known.length ? `You have seen to that, and ${name} has nothing to add.` : shrug };
}

/** Who is spoken to, and about what. */
function address(
  state: State,
  { rest, object }: Command,
): [who: readonly string[], topic: readonly string[]] {
  const cut = rest.findIndex((word) => /^(about|for|where|how|what|if)$/.test(word));
  const nouns = (words: readonly string[]): string[] =>
    words.filter((word) => !prepositions.includes(word));
  if (cut >= 0) return [nouns(rest.slice(0, cut)), rest.slice(cut + 1)];
  const [who, topic] = splitPerson(state, nouns(rest));
  return who.length ? [who, topic] : [object, []];
}

export const talk: Handler = (session, command) => {
  const [who, topic] = address(session.state(), command);
  return withPerson(session, who, 'talk to _', (person) => {
    if (topic.length) return askAbout(session, person, topic);
    const wantsTopic = command.rest.at(-1) === 'about';
    return wantsTopic
      ? askBack(session, 'About what?', `ask ${person} about _`)
      : chat(session, person);
  });
};

export const say: Handler = (session, { rest }) => {
  const state = session.state();
  const [who, topic] = splitPerson(state, rest);
  if (!peopleHere(state).length)
    return { text: 'The words freeze, and fall at your feet. There is nobody here to hear them.' };
  return withPerson(session, who, 'talk to _', (person) =>
    topic.length ? askAbout(session, person, topic) : chat(session, person),
  );
};

export const give: Handler = (session, command) => {
  const state = session.state();
  // "Give the trapper the fish" has no preposition, and "trade fish for coat" names nobody.
  const [named, others] = splitPerson(state, [
    ...command.object,
    ...(command.verb === 'feed' ? command.second : []),
  ]);
  const isPrice = command.rest.includes('for');
  const who = named.length
    ? named
    : isPrice
      ? splitPerson(state, command.second)[0]
      : command.second;
  if (!who.length && !others.length && !peopleHere(state).length)
    return askBack(session, `What do you want to ${command.said}?`, `${command.said} _`);

  const offer: WithPerson = (person) => {
    const wanted = carried(state).find((thing) => wants(state, person, thing));
    const pending = `give _ to ${person}`;
    if (!others.length) {
      if (wanted) return act(session, { verb: 'give', thing: wanted, person });
      return askBack(session, `What do you want to give to ${people[person].name}?`, pending);
    }
    return withNoun(session, others, { pending }, ({ thing, name }) => {
      if (!thing) return refuse(`${capital(name)} is not yours to give.`);
      const isFed = person === 'fox' && did(state, 'fox') && isFood(thing);
      return isFed
        ? refuse('The fox pushes it back with her nose. You need it more.')
        : act(session, { verb: 'give', thing, person });
    });
  };
  const absentee = command.verb === 'feed' && !who.length ? others : who;
  return withPerson(
    session,
    peopleHere(state).length ? who : absentee,
    `give ${others.join(' ')} to _`,
    offer,
  );
};

export const show: Handler = (session, command) => {
  const [named, shown] = splitPerson(session.state(), command.object);
  return withObject(session, { ...command, object: shown }, ({ key }) =>
    withPerson(session, named.length ? named : command.second, `show ${key} to _`, (person) =>
      askAbout(session, person, [key]),
    ),
  );
};

export const hug: Handler = (session, command) =>
  withObject(session, command, ({ person, monster, name }) => {
    if (person) return { text: people[person].embraced };
    return {
      text: monster
        ? 'You would stick to it.'
        : `You show ${name} some affection. It has been a long winter.`,
    };
  });
