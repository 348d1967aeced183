import { literalsOf } from '../parser/grammar.js';
import { sentences } from '../prose/words.js';
import {
  carried,
  isAtLair,
  isFood,
  MAX_HEALTH,
  placeAt,
  stuckHere,
  type State,
} from '../rules/state.js';
import { isPrice } from '../rules/talk.js';
import { canBeDoneAt } from '../rules/work.js';
import type { Task, Thing } from '../story/world.js';
import {
  act,
  canAct,
  demur,
  offering,
  refuse,
  say,
  tell,
  type Context,
  type Reply,
  type Situation,
} from './context.js';
import { give, takerOf } from './giving.js';
import { isSelf, type Noun } from './nouns.js';
import { isLocal, type Sight } from './scope.js';
import { eat, wear } from './things.js';
import type { Command, NounHandler, Verb } from './verb.js';
import { heldBy, isObjectOf, likeliest, tasksOn } from './working.js';

/** Whether a task is done to a noun: its object, another of its tools, or what holds the thing that it frees. */
function isDoneTo(state: State, task: Task, noun: Noun): boolean {
  const isHelp =
    noun.detail && isLocal(state, noun) && task.shortcut?.at.includes(placeAt(state).id);
  return (
    isObjectOf(state.world, task, noun) ||
    !!(isHelp || task.needs?.includes(noun.thing?.id ?? '')) ||
    heldBy(state, noun)?.stuck?.by === task.id
  );
}

/** The tasks that a tool is for, on a target if there is one. */
const tasksFor = (state: State, tool: Thing, target?: Noun): Task[] =>
  state.world.tasks.all.filter(
    (task) => task.needs?.includes(tool.id) && (!target || isDoneTo(state, task, target)),
  );

const legalCommands = (state: State, tasks: readonly Task[]): string[] =>
  tasks.flatMap(({ move, command }) => (canAct(state, move) ? command : []));

const choosing = (context: Context, commands: readonly string[]): Reply =>
  offering({ text: say(context, 'choice'), problem: 'ambiguous' }, commands);

/** Does the task that a tool is plainly meant for, or says why not. */
function work(context: Context, tool: Sight, thing: Thing, target?: Noun): Reply | undefined {
  const { state } = context;
  // A weapon is a tool only for what it is used on: a sword is not sharpened by using it.
  const tasks = tasksFor(state, thing, target).filter(
    (task) => target ?? !(thing.wielded && isObjectOf(state.world, task, tool)),
  );
  const legal = legalCommands(state, tasks);
  const task = likeliest(state, tasks);
  if (legal.length > 1 && !task) return choosing(context, legal);
  const [held] = stuckHere(state);
  if (held?.stuck && thing.wielded && !legal.length) return refuse(held.stuck.refusal);
  const nearest = task ?? tasks.findLast((one) => canBeDoneAt(state, one)) ?? tasks[0];
  return nearest && act(context, nearest.move);
}

const use: NounHandler = (context, noun, command) => {
  const { state } = context;
  const { thing, name: it, description, key } = noun;
  const { target } = command;
  const noUse = demur(sentences(say(context, 'noUse', { it }), description));
  if (!thing) return offering(noUse, legalCommands(state, tasksOn(state, noun)));
  if (target?.person)
    return thing.wielded
      ? refuse(target.person.affronted ?? noUse.text)
      : give(context, noun, command);
  if (thing.wielded && isAtLair(state) && (!target || target.isMonster))
    return act(context, { verb: thing.wielded });
  const worked = work(context, noun, thing, target);
  if (worked) return worked;
  if (target && !isSelf(target))
    return offering(noUse, legalCommands(state, tasksFor(state, thing)));
  if (thing.warmth ?? thing.wielded) return wear(context, noun, command);

  const taker = takerOf(state, thing);
  if (taker && isFood(thing) && state.health < MAX_HEALTH)
    return choosing(context, [`eat ${key}`, `give ${key}`]);
  if (taker ?? isFood(thing)) return (taker ? give : eat)(context, noun, command);
  const isWanted = state.world.people.all.some((person) => isPrice(person, thing));
  return isWanted ? { text: sentences(say(context, 'forGiving', { it }), description) } : noUse;
};

const ONTO =
  '(in|into|on|onto|over|through|to|around|round|against|down|up|at|across|along|under|near|by|beside)';
const THROW = '(throw|toss|hurl|fling|chuck|sling|lob|tie|attach|fasten|hook|loop|cast)';
const PUT = '(put|place|insert|lay|set|hang|dip|dangle|lower|hold|rub|run|drag|draw)';
const RUB = '(work|pass|slide|scrape|stroke)';

/** Whether to put or throw a thing somewhere is to work with it, and not to part with it. */
function isUse({ state }: Situation, { nouns: [noun], target, said, heard }: Command): boolean {
  const thing = noun?.thing;
  const tasks = thing ? tasksFor(state, thing, target) : [];
  if (!noun || !tasks.length) return false;
  if (thing?.thrown ?? said === 'swing') return true;
  const isPlaced =
    literalsOf(PUT + RUB).includes(said) && !heard.includes('down') && !thing?.wielded;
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
      `(${PUT}|${RUB}|${THROW}|drop|swing) [thing] (up|down)? ${ONTO} [to:noun]`,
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
      const isWanted = takerOf(context.state, thing);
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
    alone(context, { named, phrases }) {
      const { state } = context;
      const isNamed = phrases.some(({ role }) => role === 'object');
      const [held] =
        isNamed && !phrases[0]?.pronoun
          ? named.flatMap((noun) => heldBy(state, noun) ?? [])
          : stuckHere(state);
      if (!held?.stuck) return tell(context, 'cannotMelt');
      // Only a task that warms the place is a way to melt anything. Any other is the player's to find.
      const task = state.world.tasks.get(held.stuck.by);
      return task.shelters ? act(context, task.move) : refuse(held.stuck.refusal);
    },
  },
];
