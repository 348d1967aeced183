/** What the verbs of handling do with each noun. */
import { has, isCompanion } from '../rules/state.js';
import { canBeDoneAt } from '../rules/work.js';
import { act, canAct, demur, offering, refuse, say, tell } from './context.js';
import type { NounHandler } from './verb.js';

export const take: NounHandler = (
  context,
  { thing, person, isMonster, owner, name: it, words },
) => {
  const { state } = context;
  if (thing) return act(context, { verb: 'take', thing: thing.id });
  if (owner) return refuse(say(context, 'belongs', { person: owner.name }));
  if (person && isCompanion(state, person)) return tell(context, 'takeCompanion', { it });
  if (isMonster)
    return offering(refuse(say(context, 'takePerson', { it })), state.fight ? ['attack'] : []);
  if (person) return demur(say(context, 'takePerson', { it }));
  // To take the fish in a lake is to go fishing.
  const task = state.world.tasks.all.find(
    (one) => one.gives?.some((id) => words.has(id)) && canBeDoneAt(state, one),
  );
  if (task?.repeats) return act(context, task.move);
  return offering(
    demur(say(context, 'cannotTake', { it })),
    task && canAct(state, task.move) ? [task.command] : [],
  );
};

export const wear: NounHandler = (context, noun, command) => {
  const { thing, name: it, owner } = noun;
  const isGear = thing && (thing.warmth ?? thing.wielded);
  if (owner ?? (thing && !has(context.state, thing.id))) return take(context, noun, command);
  if (!isGear) return demur(say(context, 'cannotWear', { it }));
  // In "take the scarf and put it on", the taking has said it all.
  return has(context.stateAtLine, thing.id)
    ? tell(context, thing.warmth ? 'wearing' : 'wielding', { it })
    : { text: '' };
};

export const drop: NounHandler = (context, { thing, name: it }) =>
  thing ? act(context, { verb: 'drop', thing: thing.id }) : refuse(say(context, 'notHeld', { it }));

export const eat: NounHandler = (context, { thing, name: it, person }) =>
  thing
    ? act(context, { verb: 'eat', thing: thing.id })
    : refuse(person?.affronted ?? say(context, 'cannotEat', { it }));
