/** The verbs that a story's tasks bring with them. */
import { wordsOf } from '../parser/tokens.js';
import { knownCells } from '../prose/map.js';
import { isDark, stuckHere, type State } from '../rules/state.js';
import { canBeDoneAt, isWorthDoing, sitesOf } from '../rules/work.js';
import type { Task, Thing, World } from '../story/world.js';
import { act, canAct } from './context.js';
import { nounsOf, type Noun } from './nouns.js';
import { linesFor, literal, synonymsOf } from './synonyms.js';
import { anyOf, type Verb } from './verb.js';

/** Whether a noun is what a task is done to. */
export const isObjectOf = (world: World, task: Task, noun: Noun): boolean =>
  nounsOf(world).some(
    (object) =>
      object.task === task &&
      [...noun.words].some((word) => object.words.has(word) && (!noun.thing || word === noun.key)),
  );

/** The tasks that could be done here to a noun. */
export const tasksOn = (state: State, noun: Noun): Task[] =>
  state.world.tasks.all.filter(
    (task) => isObjectOf(state.world, task, noun) && canAct(state, task.move),
  );

/** The thing that is stuck here, if a noun is that thing, or is named in the refusal to give it up. */
export const heldBy = (state: State, { thing, detail, words }: Noun): Thing | undefined =>
  stuckHere(state).find(
    (held) =>
      held === thing ||
      (detail && wordsOf(held.stuck?.refusal ?? '').some((word) => words.has(word))),
  );

/** The one of some tasks that is plainly meant here, if there is one. */
export function likeliest(state: State, tasks: readonly Task[]): Task | undefined {
  const legal = tasks.filter(({ move }) => canAct(state, move));
  const useful = legal.filter((task) => isWorthDoing(state, task));
  const lighting = legal.filter(
    ({ id }) => isDark(state) && id === state.world.story.darkness?.litBy,
  );
  return [lighting, legal, useful, tasks].find(({ length }) => length === 1)?.[0];
}

const verbOf = ({ command }: Task): string => literal(command).replace(/ .*/, '');

function verbsOf(world: World, task: Task): Verb[] {
  const verb = verbOf(task);
  const rivals = world.tasks.all.filter((other) => synonymsOf(verb).includes(verbOf(other)));
  const object = nounsOf(world).find((noun) => noun.task === task);
  const working = {
    name: task.command,
    plain: task.command,
    family: `task-${task.id}`,
    acts: true,
    takesAdjuncts: true,
    accepts: ({ nouns }) =>
      nouns.some((noun) => noun.task === task || task.gives?.includes(noun.thing?.id ?? '')),
    tools: () => task.needs ?? [],
    site(state) {
      const sites = (task.gives ?? task.at?.length === 1) ? sitesOf(state, task) : [];
      return world.grid.nearest(
        state.cell,
        sites.filter((cell) => knownCells(state).includes(cell)),
      );
    },
    alone: (context) => act(context, task.move),
  } satisfies Partial<Verb>;

  return [
    {
      ...working,
      lines: [
        literal(task.command),
        ...(object?.words.size
          ? [verb, ...(task.verbs ?? [])].flatMap((one) => linesFor(one, `[task-${task.id}]`))
          : []),
      ],
      // "It" is what was last named, unless that is no thing and this is plainly the task to do.
      fits({ state }, { phrases, heard, named: [it] }) {
        if (!phrases[0]?.pronoun) return true;
        // A task that is done to nothing has no "it", as "I dig it" shows.
        if (!task.command.includes(' ') && heard.length < 2) return false;
        if (it && isObjectOf(world, task, it)) return true;
        return (
          !it?.thing &&
          !it?.isMonster &&
          canAct(state, task.move) &&
          likeliest(state, rivals) === task &&
          isWorthDoing(state, task)
        );
      },
    },
    {
      ...working,
      lines: (task.phrases ?? []).map(literal).flatMap((phrase) => {
        const [first = '', ...rest] = phrase.split(' ');
        return rest.length ? [phrase, ...linesFor(first, rest.join(' '))] : phrase;
      }),
      fits: ({ state }) => canBeDoneAt(state, task),
    },
    {
      ...working,
      lines: [`${anyOf(...synonymsOf(verb))} (up|down|around|away|something|to top)?`],
      fits: ({ state }) => likeliest(state, rivals) === task && canBeDoneAt(state, task),
    },
  ];
}

export const workingVerbs = (world: World): Verb[] =>
  world.tasks.all.flatMap((task) => verbsOf(world, task));
