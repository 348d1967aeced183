import { act, askBack, refuse, spent, vague } from '../commands/context.js';
import { nounFor, thingNouns, type Noun } from '../commands/nouns.js';
import { says, type NounHandler, type Verb } from '../commands/verb.js';
import { hasAny } from '../parser/words.js';
import {
  carried,
  companionOf,
  has,
  isFood,
  isFrozen,
  thingsInSight,
  type State,
} from '../rules/state.js';
import { allTasks, canBeDoneAt } from '../rules/work.js';
import { capital } from '../story/words.js';
import { people, things } from '../world/index.js';

export const take: NounHandler = (context, { thing, person, monster, owner, name, words }) => {
  if (thing) return act(context, { verb: 'take', thing });
  if (owner) return refuse(`That belongs to ${people[owner].name}. You could "ask" about it.`);
  if (person && person === companionOf(context.state))
    return { text: `${capital(name)} is coming with you, wherever you go.` };
  if (person ?? monster) return vague(refuse(`${capital(name)} would have views on that.`));
  // To take the fish in a lake is to go fishing.
  const task = allTasks.find(
    (task) => task.makes && words.includes(task.makes) && canBeDoneAt(context.state, task),
  );
  return task ? act(context, task.action) : vague(refuse(`You cannot take ${name} with you.`));
};

export const wear: NounHandler = (context, noun, command) => {
  const { thing, name, owner } = noun;
  const isGear = thing && (things[thing].warmth ?? things[thing].wielded);
  if (owner ?? (isGear && !has(context.state, thing))) return take(context, noun, command);
  if (!isGear) return refuse(`${capital(name)} would not suit you.`);
  const text = things[thing].warmth
    ? `You are wearing ${name} already, and gladly.`
    : `You have ${name} at the ready. In a fight, you use your best gear without being told.`;
  return has(context.stateAtLine, thing) ? { text } : spent({ text });
};

export const drop: NounHandler = (context, { thing, name }) =>
  thing ? act(context, { verb: 'drop', thing }) : refuse(`You are not carrying ${name}.`);

function takeable(state: State): Noun[] {
  const loose = thingsInSight(state).filter((id) => !isFrozen(state, id));
  return thingNouns(state, loose.length ? loose : thingsInSight(state));
}

export const inBackpack = (state: State): Noun[] => thingNouns(state, carried(state));

const food = (state: State): Noun[] => thingNouns(state, carried(state).filter(isFood));

export const handlingVerbs: readonly Verb[] = [
  {
    phrases:
      'take,get,grab,pick up,pick,collect,gather,fetch,carry,hold,snatch,steal,acquire,obtain,retrieve,seize,pocket,lift,keep,loot,pluck,snap off,bring,t',
    claims: (sentence, state) =>
      says(sentence, 'want inventory', 'it them that this all everything lot') ||
      (says(sentence, 'want inventory') &&
        takeable(state).some(({ words }) => hasAny(sentence.object, words.join(' ')))) ||
      (sentence.said === 'get out' && nounFor(state, sentence.object)?.thing) ||
      (says(sentence, 'put remark') && hasAny(sentence.second, 'backpack pack bag pocket')),
    shape: 'list',
    suited: takeable,
    on: take,
  },
  {
    phrases: 'drop,put down,set down,discard,dump,release,let go,abandon,throw away,get rid',
    claims: ({ said, object }, state) =>
      said === 'leave' && inBackpack(state).some(({ key }) => key === nounFor(state, object)?.key),
    shape: 'list',
    suited: inBackpack,
    isWeighty: true,
    on: drop,
  },
  {
    phrases: 'wear,put on,try on,don,equip,wield,dress,wrap,draw,unsheathe,brandish',
    shape: 'list',
    suited: takeable,
    on: wear,
  },
  {
    phrases: 'remove,take off,doff,undress,strip,unequip,disrobe',
    isWeighty: true,
    alone: () => refuse('In this weather, you will remove nothing.'),
    on: (context, noun, command) =>
      noun.thing && has(context.state, noun.thing)
        ? refuse(`In this weather? If you must, "drop ${noun.key}".`)
        : take(context, noun, command),
  },
  {
    phrases: 'eat,consume,devour,swallow,bite,chew,nibble,munch,gobble,heal,snack',
    suited: food,
    isWeighty: true,
    alone(context) {
      const [only, another] = carried(context.state).filter(isFood);
      return only && !another
        ? act(context, { verb: 'eat', thing: only })
        : askBack(context, 'What do you want to eat?', 'eat _');
    },
    on(context, { thing, name, person }) {
      if (thing) return act(context, { verb: 'eat', thing });
      return refuse(person ? people[person].affronted : `You cannot make a meal of ${name}.`);
    },
  },
];
