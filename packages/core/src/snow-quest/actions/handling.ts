import {
  has,
  isDark,
  isFood,
  isFrozen,
  isInSight,
  MAX_HEALTH,
  type State,
} from '../rules/state.js';
import { achieve, put } from '../rules/turn.js';
import { hearts } from '../story/standing.js';
import { sentences, theThing } from '../story/words.js';
import type { SnowQuestThing } from '../types.js';
import { frozenIn, monster, thingIds, things } from '../world/index.js';
import { exchange } from './fighting.js';
import { refusal, type Refusal, type Rule } from './rule.js';

const fields = { thing: thingIds };

export const unlessCarried = (state: State, thing: SnowQuestThing): Refusal | false =>
  !has(state, thing) && refusal('not-carried', `You are not carrying ${theThing(state, thing)}.`);

export const take: Rule<'take'> = {
  fields,
  check(state, { thing }) {
    if (has(state, thing))
      return refusal('already-done', `You have ${theThing(state, thing)} already.`);
    if (!isInSight(state, thing)) return refusal('not-here', 'That is not here.');
    return isFrozen(state, thing) && refusal('frozen', frozenIn);
  },
  perform(turn, { thing }) {
    put(turn.state, thing, 'carried');
    turn.events.push({ type: 'took', thing });
    achieve(turn, things[thing].deed);
  },
  tell: {
    took: ({ thing }, state) => things[thing].taken ?? `You take ${theThing(state, thing)}.`,
  },
  command: ({ thing }) => `take ${thing}`,
};

export const drop: Rule<'drop'> = {
  fields,
  check: (state, { thing }) =>
    unlessCarried(state, thing) ||
    (isDark(state) &&
      refusal('dark', 'Put it down in this darkness, and you might never find it again.')),
  perform({ state, events }, { thing }) {
    put(state, thing, state.cell);
    events.push({ type: 'dropped', thing });
  },
  tell: { dropped: ({ thing }, state) => `You put down ${theThing(state, thing)}.` },
  command: ({ thing }) => `drop ${thing}`,
};

export const eat: Rule<'eat'> = {
  fields,
  inFight: true,
  check(state, { thing }) {
    const name = theThing(state, thing);
    if (!isFood(thing)) return refusal('not-food', `You are not yet hungry enough to eat ${name}.`);
    return (
      unlessCarried(state, thing) ||
      (state.health === MAX_HEALTH &&
        refusal('not-hungry', `You are at full health. Better to save ${name} until you are hurt.`))
    );
  },
  perform(turn, { thing }) {
    put(turn.state, thing);
    turn.state.health++;
    turn.events.push({ type: 'ate', thing });
    exchange(turn, 'idle');
  },
  tell: {
    ate: ({ thing }, state) =>
      sentences(things[thing].eaten, (state.fight ?? state.ending) ? monster.snack : hearts(state)),
  },
  command: ({ thing }) => `eat ${thing}`,
};
