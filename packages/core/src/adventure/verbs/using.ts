import { sentences } from '../prose/words.js';
import {
  carried,
  isAtLair,
  isFood,
  MAX_HEALTH,
  peopleHere,
  stuckHere,
  type State,
} from '../rules/state.js';
import { isPrice } from '../rules/talk.js';
import { canBeDoneAt } from '../rules/work.js';
import type { Task, Thing } from '../story/world.js';
import { act, canAct, demur, offering, refuse, say, tell, type Situation } from './context.js';
import { give, takerOf } from './giving.js';
import { eat, wear } from './handling.js';
import type { Noun } from './nouns.js';
import { isLocal } from './scope.js';
import type { Command, NounHandler, Verb } from './verb.js';
import { isObjectOf, likeliest } from './working.js';

/** The tasks that a tool is for, on a target if there is one. */
function tasksFor(state: State, tool: Thing, target?: Noun): Task[] {
  const { world } = state;
  const freeing = stuckHere(state)
    .filter((thing) => thing === target?.thing || target?.detail)
    .map(({ stuck }) => stuck?.by);
  return world.tasks.all.filter(
    (task) =>
      task.needs?.includes(tool.id) &&
      (!target ||
        isObjectOf(world, task, target) ||
        task.needs.includes(target.thing?.id ?? '') ||
        freeing.includes(task.id) ||
        (target.detail &&
          task.shortcut &&
          canAct(state, task.move) &&
          !canAct({ ...state, cell: state.cameFrom }, task.move))),
  );
}

const use: NounHandler = (context, noun, command) => {
  const { state } = context;
  const { thing, name: it, description, key } = noun;
  const { target } = command;
  const noUse = demur(sentences(say(context, 'noUse', { it }), description));
  if (!thing) {
    const tasks = state.world.tasks.all.filter(
      (task) => isObjectOf(state.world, task, noun) && canAct(state, task.move),
    );
    return offering(
      noUse,
      tasks.map(({ command }) => command),
    );
  }
  if (target?.person)
    return thing.wielded
      ? refuse(target.person.affronted ?? noUse.text)
      : give(context, noun, command);
  if (
    thing.wielded &&
    isAtLair(state) &&
    (state.fight ?? !target?.thing) &&
    (target?.isMonster ?? !target)
  )
    return act(context, { verb: thing.wielded });

  // A weapon is a tool only for what it is used on: a sword is not sharpened by using it.
  const tasks = tasksFor(state, thing, target).filter(
    (task) => target ?? !(thing.wielded && isObjectOf(state.world, task, noun)),
  );
  const task = likeliest(state, tasks);
  const legal = tasks.filter(({ move }) => canAct(state, move));
  if (legal.length > 1 && !task)
    return offering(
      { text: say(context, 'choice'), problem: 'ambiguous' },
      legal.map(({ command }) => command),
    );
  const [held] = stuckHere(state);
  if (held?.stuck && thing.wielded && !legal.length) return refuse(held.stuck.refusal);
  const nearest = task ?? tasks.findLast((one) => canBeDoneAt(state, one)) ?? tasks[0];
  if (nearest) return act(context, nearest.move);
  if (target && !target.words.has('me'))
    return offering(
      noUse,
      tasksFor(state, thing)
        .filter(({ move }) => canAct(state, move))
        .map(({ command }) => command),
    );
  if (thing.warmth ?? thing.wielded) return wear(context, noun, command);

  const taker = takerOf(state, thing);
  if (isFood(thing) && taker && state.health < MAX_HEALTH)
    return offering({ text: say(context, 'choice'), problem: 'ambiguous' }, [
      `eat ${key}`,
      `give ${key}`,
    ]);
  if (taker) return give(context, noun, command);
  if (isFood(thing)) return eat(context, noun, command);
  const isWanted = state.world.people.all.some((person) => isPrice(person, thing));
  return isWanted ? { text: sentences(say(context, 'forGiving', { it }), description) } : noUse;
};

const ONTO =
  '(in|into|on|onto|over|through|to|around|round|against|down|up|at|across|along|under|near|by|beside)';
const THROW = '(throw|toss|hurl|fling|chuck|sling|lob|tie|attach|fasten|hook|loop|cast)';
const PUT = '(put|place|insert|lay|set|hang|dip|dangle|lower|hold|rub|run|drag|draw)';

/** Whether to put or throw a thing somewhere is to work with it, and not to part with it. */
function isUse({ state }: Situation, { nouns: [noun], target, said, heard }: Command): boolean {
  const thing = noun?.thing;
  const tasks = thing ? tasksFor(state, thing, target) : [];
  if (!noun || !tasks.length) return false;
  if (thing?.thrown ?? said === 'swing') return true;
  const isPlaced = PUT.includes(said) && !heard.includes('down') && !thing?.wielded;
  return (
    isPlaced &&
    !!target &&
    isLocal(state, target) &&
    (!!target.thing || tasks.some((task) => isObjectOf(state.world, task, target)))
  );
}

export const usingVerbs: readonly Verb[] = [
  {
    name: 'use',
    lines: [
      '(use|apply|operate|employ|utilize|utilise|combine) [noun]? ((on|with|in|at|and|against|over) [to:noun])?',
      'try [=thing] (on [to:noun])?',
    ],
    acts: true,
    isMeans: true,
    on: use,
  },
  // "Drop the line in the hole" does not mean to leave it behind.
  {
    name: 'use',
    lines: [
      `(${PUT}|${THROW}|drop|swing) [thing] (up|down)? ${ONTO} [to:noun]`,
      `(${THROW}|lower|dangle) (up|out|in)? [thing] (up|out|in)?`,
      '(drop|put|let) [thing] down? in',
    ],
    acts: true,
    isMeans: true,
    fits: isUse,
    on: use,
  },
];

/** What is left of those verbs where there is no task for them. */
export const fumblingVerbs: readonly Verb[] = [
  {
    name: 'throw',
    lines: [`${THROW} [noun]? (${ONTO} [to:noun])?`],
    on(context, { thing, name: it, key }, { said: verb }) {
      if (!thing) return demur(say(context, 'cannotThrow', { verb, it }));
      const isWanted = peopleHere(context.state).length > 0 && takerOf(context.state, thing);
      const tasks = tasksFor(context.state, thing).filter(
        (task) => thing.thrown && !canBeDoneAt(context.state, task),
      );
      return offering(
        refuse(tasks[0]?.wrongPlace ?? say(context, 'betterNotThrow', { verb, it })),
        [isWanted ? `give ${key}` : `drop ${key}`],
      );
    },
  },
  {
    name: 'put',
    lines: [`${PUT} [noun]? (${ONTO} [to:noun]?)?`],
    suited: carried,
    on: (context, { thing, name: it, key }) =>
      offering(refuse(say(context, 'cannotPut', { it })), thing ? [`drop ${key}`] : []),
  },
  {
    name: 'melt',
    lines: ['(melt|thaw|heat|defrost|unfreeze|free) (out|up|away)? [noun]? (out|free|away)?'],
    acts: true,
    takesAdjuncts: true,
    accepts: ({ nouns }) => nouns.some(({ task }) => task?.shelters),
    alone(context) {
      const { state } = context;
      const [held] = stuckHere(state);
      if (!held?.stuck) return tell(context, 'cannotMelt');
      // Only a task that warms the place is a way to melt anything. Any other is the player's to find.
      const task = state.world.tasks.get(held.stuck.by);
      return task.shelters ? act(context, task.move) : refuse(held.stuck.refusal);
    },
  },
];
