import { say } from '../prose/replies.js';
import { hearts } from '../prose/standing.js';
import { sentences, theThing, typed } from '../prose/words.js';
import { has, isDark, isFood, isInSight, isStuck, MAX_HEALTH, type State } from '../rules/state.js';
import { gain, put } from '../rules/turn.js';
import type { World } from '../story/world.js';
import { exchange } from './fighting.js';
import { refusal, type MoveFor, type Refusal, type Rule } from './rule.js';

const fields = ({ things }: World): { thing: readonly string[] } => ({ thing: things.ids });

const sayOf = (state: State, key: Parameters<typeof say>[1], thing: string): string =>
  say(state.world, key, { thing: theThing(state, state.world.things.get(thing)) });

export const unlessCarried = (state: State, thing: string): Refusal | false =>
  !has(state, thing) && refusal('not-carried', sayOf(state, 'notCarried', thing));

export const take: Rule<MoveFor<'take'>> = {
  fields,
  check(state, { thing: id }) {
    const thing = state.world.things.get(id);
    if (has(state, id)) return refusal('already-done', sayOf(state, 'haveAlready', id));
    if (!isInSight(state, thing)) return refusal('not-here', say(state.world, 'notHere'));
    return isStuck(state, thing) && refusal('frozen', thing.stuck?.refusal);
  },
  perform(turn, { thing }) {
    turn.events.push({ type: 'took', thing });
    gain(turn, thing);
  },
  tell: {
    took: ({ thing }, state) => state.world.things.get(thing).taken ?? sayOf(state, 'took', thing),
  },
  command: ({ thing }) => `take ${typed(thing)}`,
};

export const drop: Rule<MoveFor<'drop'>> = {
  fields,
  check: (state, { thing }) =>
    unlessCarried(state, thing) ||
    (isDark(state) && refusal('dark', say(state.world, 'dropInDark'))),
  perform({ state, events }, { thing }) {
    put(state, thing, state.cell);
    events.push({ type: 'dropped', thing });
  },
  tell: { dropped: ({ thing }, state) => sayOf(state, 'dropped', thing) },
  command: ({ thing }) => `drop ${typed(thing)}`,
};

export const eat: Rule<MoveFor<'eat'>> = {
  fields,
  inFight: true,
  check(state, { thing }) {
    if (!isFood(state.world.things.get(thing)))
      return refusal('not-food', sayOf(state, 'notFood', thing));
    return (
      unlessCarried(state, thing) ||
      (state.health === MAX_HEALTH && refusal('not-hungry', sayOf(state, 'notHungry', thing)))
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
      sentences(
        state.world.things.get(thing).eaten,
        (state.fight ?? state.ending) ? say(state.world, 'snack') : hearts(state),
      ),
  },
  command: ({ thing }) => `eat ${typed(thing)}`,
};
