import { matchNouns, nounsInScope, personNoun } from '../parser/nouns.js';
import { act, askBack, type Handler, type Session } from '../parser/session.js';
import { cellOfPerson, has, isWarm, peopleHere } from '../rules/state.js';
import { canTell } from '../rules/talk.js';
import { guidance } from '../story/advice.js';
import { journal } from '../story/journal.js';
import { describeExits, wayToWarmth } from '../story/scene.js';
import { capital, placeAndWay, placeName, sentences } from '../story/words.js';
import type { SnowQuestReply } from '../types.js';
import { clueIds, clues } from '../world/clues.js';
import { people, personIds } from '../world/people.js';
import { take } from './handling.js';
import { examine } from './looking.js';
import { isAbout } from './talking.js';
import { knownCell } from './walking.js';

/** Answers a question from whoever is here to hear it, or else from the journal. */
function lookUp(session: Session, words: readonly string[]): SnowQuestReply | undefined {
  const state = session.state();
  if (state.fight) return undefined;
  // The subject of a question comes late in it.
  for (const word of [...words].reverse()) {
    const ids = clueIds.filter((id) => isAbout(clues[id].topic, [word]));
    const clue = ids.find((id) => peopleHere(state).includes(clues[id].by) && canTell(state, id));
    if (clue) return act(session, { verb: 'ask', clue });
    const notes = journal(state).filter(({ id, done }) => !done && ids.includes(id));
    if (notes.length)
      return { text: sentences('Your journal says:', ...notes.map(({ text }) => text)) };
  }
  return undefined;
}

export const guide: Handler = (session, command) => {
  const state = session.state();
  const [noun] = matchNouns(nounsInScope(state), command.rest);
  return (
    lookUp(session, command.rest) ??
    (noun?.thing && !state.fight
      ? examine(session, { ...command, object: [noun.key] })
      : { text: guidance(state) })
  );
};

/** Answers "who is", with no more than the player has seen or can be told here. */
export const identify: Handler = (session, command) => {
  const state = session.state();
  const { object } = command;
  if (matchNouns(nounsInScope(state), object).length) return examine(session, command);
  const person = matchNouns(personIds.map(personNoun), object)[0]?.person;
  if (person && state.met.includes(person)) {
    const where = placeAndWay(state, cellOfPerson(state, person));
    return { text: `${people[person].description} You met at ${where}.` };
  }
  const gossip = peopleHere(state)
    .filter((id) => state.met.includes(id))
    .flatMap((id) => Object.entries(people[id].opinions))
    .find(([topic]) => isAbout(topic, object))?.[1];
  const told = lookUp(session, object) ?? (gossip && { text: gossip });
  if (told) return told;
  if (!person) return examine(session, command);
  const isAddressee = person === 'hermit' && has(state, 'letter');
  return {
    text: `${isAddressee ? 'A hermit, and the last name on your round' : 'Nobody that you have met yet'}. The people of the valley may know more.`,
  };
};

export const find: Handler = (session, { said, object }) => {
  const state = session.state();
  if (!object.length && said !== 'where')
    return askBack(session, 'What do you want to find?', 'find _');
  if (!object.length)
    return { text: sentences(`You are at ${placeName(state, state.cell)}.`, describeExits(state)) };
  if (object.some((word) => /^(warm|warmer|warmth|shelter)$/.test(word))) {
    return { text: isWarm(state) ? 'It is warm right here.' : wayToWarmth(state) };
  }
  const [noun] = matchNouns(nounsInScope(state), object);
  if (noun) {
    if (!(noun.thing ?? noun.person ?? noun.monster)) return { text: noun.description };
    const where = noun.thing && has(state, noun.thing) ? 'in your backpack' : 'right here';
    return { text: `${capital(noun.name)}: ${where}.` };
  }
  const cell = knownCell(state, object);
  if (cell !== undefined) return { text: `Make for ${placeAndWay(state, cell)}.` };
  return lookUp(session, object) ?? { text: `You do not know yet. ${guidance(state)}` };
};

/** Takes what is here, and asks after what is not. */
export const want: Handler = (session, command) => {
  const [noun] = matchNouns(nounsInScope(session.state()), command.object);
  const isAtHand = noun?.thing ?? /^(it|them|that|all|everything|)$/.test(command.object.join());
  if (isAtHand) return take(session, command);
  return lookUp(session, command.object) ?? (noun ? take : find)(session, command);
};
