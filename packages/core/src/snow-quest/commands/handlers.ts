import type { Command } from '../parser/grammar.js';
import { actorWords, sceneryWords } from '../parser/nouns.js';
import { unknownWord } from '../parser/resolve.js';
import { act, refuse, type Handler } from '../parser/session.js';
import { peopleHere } from '../rules/state.js';
import { feeling } from '../story/advice.js';
import { hearts } from '../story/narrate.js';
import { describeExits } from '../story/scene.js';
import { people } from '../world/people.js';
import { find, guide, identify, want } from './asking.js';
import { aside, drop, eat, remove, take, wear } from './handling.js';
import { examine, listen, look, search } from './looking.js';
import { help, hint, inventory, map, readJournal, restart, rewind, score } from './meta.js';
import { give, hug, say, show, talk } from './talking.js';
import { back, enter, go, leave } from './walking.js';
import {
  attack,
  catchIt,
  climb,
  light,
  make,
  melt,
  put,
  sharpen,
  throwIt,
  use,
  wait,
  wake,
} from './working.js';

const plain =
  (verb: 'fish' | 'dig' | 'block' | 'dodge' | 'flee'): Handler =>
  (session) =>
    act(session, { verb });

/** A command with no verb speaks to whoever it names, or looks at whatever it names. */
const noun: Handler = (session, command) => {
  const state = session.state();
  const [first] = command.object;
  if (!first) return { text: 'That needs a verb. Try "look", or "help".', problem: 'incomplete' };
  if (peopleHere(state).some((id) => people[id].words.split(' ').includes(first)))
    return talk(session, command);
  if (first === 'shield' && state.fight) return act(session, { verb: 'block' });
  const isNoun = actorWords.has(first) || sceneryWords.has(first);
  return isNoun ? examine(session, { ...command, said: 'examine' }) : unknownWord(first);
};

export const handlers: Record<Command['verb'], Handler> = {
  ...{ look, examine, search, listen, noun, aside },
  ...{ go, enter, find, guide, identify, want },
  ...{ take, drop, wear, remove, eat, put, use, light, make, melt, wake, sharpen, climb, wait },
  ...{ talk, say, give, show, hug },
  ...{ help, hint, inventory, map, score, restart },
  leave: (session, command) =>
    (command.object.some((word) => actorWords.has(word)) ? drop : leave)(session, command),
  // "Return the bell" is a gift, and "return to the bell" is a walk.
  back: (session, command) =>
    (command.said === 'return' &&
      command.rest[0] !== 'to' &&
      command.object.some((word) => actorWords.has(word))
      ? give
      : back)(session, command),
  ask: talk,
  feed: give,
  attack,
  smash: attack,
  chop: attack,
  catch: catchIt,
  throw: throwIt,
  fish: plain('fish'),
  dig: plain('dig'),
  block: plain('block'),
  dodge: plain('dodge'),
  flee: plain('flee'),
  journal: readJournal,
  undo: rewind,
  redo: rewind,
  exits: (session) => ({ text: describeExits(session.state()) }),
  status: (session) => ({ text: `${hearts(session.state())} ${feeling(session.state())}` }),
  save: () => ({ text: 'Saving your game.', request: 'save', story: '' }),
  restore: () => ({ text: 'Looking for your saved game.', request: 'restore', story: '' }),
  // These three are reached only when there is nothing to repeat or to answer.
  again: () => refuse('There is nothing to repeat yet.'),
  yes: () => ({ text: 'That is the spirit. What will you do?' }),
  no: () => ({ text: 'Very well.' }),
};
