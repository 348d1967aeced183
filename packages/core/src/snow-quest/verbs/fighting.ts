import { act, refuse, vague } from '../commands/context.js';
import { monsterNoun } from '../commands/nouns.js';
import { says, type Handler, type NounHandler, type Verb } from '../commands/verb.js';
import { hasAny } from '../parser/words.js';
import { frozenHere, isAtLair, type State } from '../rules/state.js';
import { allTasks, canBeDoneAt } from '../rules/work.js';
import { theMonster } from '../story/words.js';
import { frozenIn, monster, people, thingIds, things } from '../world/index.js';

const plainly =
  (verb: 'attack' | 'block' | 'dodge' | 'flee' | 'chop'): Handler =>
  (context) =>
    act(context, { verb });

export const weaponWords = thingIds
  .flatMap((id) => (things[id].wielded === 'attack' ? things[id].words : []))
  .join(' ');
const shields = thingIds.filter((id) => things[id].wielded === 'block');

/** Violence against anything: what it does depends on what is hit, not on the verb. */
const hit: NounHandler = (context, { key, name, thing, person, monster, words }, { said }) => {
  const { state } = context;
  const frozen = frozenHere(state);
  const isWeapon = thing && things[thing].wielded === 'attack' && isAtLair(state);
  if (person) return refuse(people[person].affronted);
  if (key === 'me') return refuse('The weather is seeing to that.');
  if (frozen && (thing === frozen || words.includes('ice'))) return refuse(frozenIn);
  if (monster ?? isWeapon) return act(context, { verb: 'attack' });
  const task = allTasks.find(
    (task) => task.makes && !thing && hasAny(words, task.words) && canBeDoneAt(state, task),
  );
  if (task) return act(context, task.action);
  return vague(
    refuse(`You could ${said} ${name}, but it is ${theMonster} that you are angry with.`),
  );
};

const violent = {
  suited: (state: State) => (isAtLair(state) ? [monsterNoun] : []),
  isWeighty: true,
} as const;

export const fightingVerbs: readonly Verb[] = [
  {
    phrases:
      'attack,kill,fight,hit,strike,slay,stab,slash,swing,punch,kick,lunge,murder,thrust,beat,smite,charge,slap,slice,finish,finish off,defeat,whack,bonk,atk',
    ...violent,
    alone: plainly('attack'),
    on: hit,
  },
  {
    phrases: 'break,broke,smash,crack,destroy,shatter,chip,bash,crush,pry,prise',
    ...violent,
    on: hit,
  },
  {
    phrases: 'chop,cut,fell,hack,saw,split,chop down,cut down',
    ...violent,
    alone: plainly('chop'),
    on: hit,
  },
  {
    phrases: 'counterattack,counter',
    // In a fight there is only one thing to hit, whatever part of it is named.
    claims: (sentence, state) =>
      state.fight &&
      (says(sentence, 'attack break chop die') ||
        sentence.said === 'poke' ||
        says(sentence, 'take', 'it him that this') ||
        (says(sentence, 'remark', weaponWords) && sentence.rest.length === 1)),
    isWeighty: true,
    alone: plainly('attack'),
  },
  {
    phrases: 'wake,wake up,awaken,rouse,poke,prod',
    ...violent,
    alone: (context) =>
      isAtLair(context.state) && !context.state.fight
        ? act(context, { verb: 'attack' })
        : { text: 'No such luck: you are awake, and it is all true.' },
    on(context, { monster, name }) {
      if (!monster) return { text: `You prod ${name}, to no effect that you would want.` };
      return context.state.fight
        ? refuse('It could hardly be more awake.')
        : act(context, { verb: 'attack' });
    },
  },
  {
    phrases: 'block,parry,defend,guard,raise shield,brace,deflect,protect',
    // In a fight, to do anything with a shield but look at it or drop it is to hide behind it.
    claims: (sentence, state) =>
      state.fight &&
      shields.some((id) => hasAny(sentence.rest, things[id].words)) &&
      !says(sentence, 'look examine drop ponder find is dont because flee eat') &&
      (!says(sentence, 'dodge') || sentence.rest.includes('behind')),
    alone: plainly('block'),
  },
  {
    phrases: 'dodge,duck,evade,sidestep,step aside,jump aside,roll,dive',
    claims: (sentence, state) =>
      state.fight &&
      (says(sentence, 'jump lie hide sit left down') ||
        (says(sentence, 'flee') && hasAny(sentence.rest, monster.parts)) ||
        /^(avoid.*|move( away)?|(step|move) back)$/.test(sentence.text)),
    alone: plainly('dodge'),
  },
  { phrases: 'flee,run away,get away,escape,retreat,withdraw', alone: plainly('flee') },
];
