import { tellings } from '../actions/narrate.js';
import { rules } from '../actions/rules.js';
import { freedEvent } from '../actions/working.js';
import { sitesFor } from '../rules/deal.js';
import { makersOf, sourcesOf } from '../story/sources.js';
import type { Clue, Task, Thing, World } from '../story/world.js';
import { problemIf, type StoryProblem } from './problem.js';

/** A thing that is stuck or hidden must come free wherever it lies, however its task is spent. */
function heldProblems(world: World, thing: Thing, how: 'stuck' | 'hidden'): StoryProblem[] {
  const held = thing[how];
  if (!held) return [];
  const path = `things.${thing.id}.${how}`;
  const { command, at, repeats, shelters } = world.tasks.get(held.by);
  const sites = sitesFor(world, thing).map(world.places.get);
  const amiss = sites.find(
    ({ id, indoors, warm }) => (at && !at.includes(id)) || (shelters && (indoors || warm)),
  );
  const { tasks, traders } = makersOf(world, thing.id);
  const lines = how === 'stuck' && thing.stuck?.lying;
  const untold = typeof lines === 'object' && sites.find(({ id }) => !lines[id]);
  return [
    ...problemIf(
      tasks.length + traders.length,
      path,
      `The ${thing.name} is ${how}, so no task or trade can give it too.`,
    ),
    ...problemIf(
      amiss,
      `${path}.by`,
      `The ${thing.name} may be in the ${amiss?.name}, where the player cannot "${command}".`,
    ),
    ...problemIf(
      !repeats && at?.length !== 1,
      `${path}.by`,
      `The player could "${command}" in the wrong place, and never get the ${thing.name}. Give that task one place, or let it repeat.`,
    ),
    ...problemIf(
      untold,
      `${path}.lying`,
      `There is no line for the ${thing.name} in the ${untold && untold.name}.`,
    ),
  ];
}

function thingProblems(world: World, thing: Thing): StoryProblem[] {
  const { id, name, at, stuck, hidden } = thing;
  const path = `things.${id}`;
  return [
    ...problemIf(
      id === 'food',
      path,
      'In a trade, "food" means anything that can be eaten. Choose another id.',
    ),
    ...problemIf(
      at && world.story.scattered?.includes(id),
      `${path}.at`,
      `The ${name} is scattered, so it cannot have a place too.`,
    ),
    ...problemIf(stuck && hidden, path, `The ${name} may be stuck or hidden, but not both.`),
    ...heldProblems(world, thing, 'stuck'),
    ...heldProblems(world, thing, 'hidden'),
  ];
}

function taskProblems({ tasks, things }: World, task: Task): StoryProblem[] {
  const { id, command, move, needs = [], usesUp = [], shortcut } = task;
  const earlier = tasks.all.slice(0, tasks.ids.indexOf(id));
  const unneeded = (ids: readonly string[], field: string): StoryProblem[] =>
    ids.flatMap((thing) =>
      problemIf(
        !needs.includes(thing),
        `tasks.${id}.${field}`,
        `The ${things.get(thing).name} must be in this task's "needs" too.`,
      ),
    );
  const isTaken = earlier.some(
    (other) => other.move.verb === move.verb && other.move.target === move.target,
  );
  return [
    ...unneeded(usesUp, 'usesUp'),
    ...unneeded(shortcut?.needs ?? [], 'shortcut.needs'),
    ...problemIf(
      earlier.some((other) => other.command === command),
      `tasks.${id}.command`,
      `Another task is "${command}" too.`,
    ),
    ...problemIf(
      isTaken || Object.hasOwn(rules, move.verb),
      `tasks.${id}.move`,
      'This move is taken. Leave it out, or choose another.',
    ),
  ];
}

function eventProblems({ tasks, things }: World): StoryProblem[] {
  const events = [
    ...tasks.all.map(({ id, event }) => ({ path: `tasks.${id}.event`, ...event })),
    ...things.all
      .filter(({ stuck }) => stuck)
      .map((thing) => ({ path: `things.${thing.id}.stuck.event`, ...freedEvent(thing) })),
  ];
  return events.flatMap(({ path, type, target }, index) => {
    const isTaken =
      events.findIndex((other) => other.type === type && other.target === target) < index;
    return problemIf(
      isTaken || Object.hasOwn(tellings, type),
      path,
      'This event is taken. Leave it out, or choose another.',
    );
  });
}

function clueProblems(world: World, clue: Clue): StoryProblem[] {
  const { id, thing, person, place, task, says, note, guess, after } = clue;
  const path = `clues.${id}`;
  const subjects = [thing, person, place, task].filter(Boolean).length;
  const sites = thing ? sitesFor(world, world.things.get(thing)) : place ? [place] : [];
  const hasRiddles = sites.length > 0 && sites.every((site) => world.places.get(site).riddle);
  return [
    ...problemIf(
      subjects > 1,
      path,
      'A clue points to one thing, person, place or task, and no more.',
    ),
    ...problemIf(
      thing && !sites.length,
      `${path}.thing`,
      'This thing lies nowhere, so point to the task or the person that gives it.',
    ),
    ...problemIf(
      !subjects && `${says}${note}`.includes('{place}'),
      path,
      'This clue points to nothing, so {place} cannot be filled in.',
    ),
    ...problemIf(
      !hasRiddles && `${says}${note}`.includes('{riddle}'),
      path,
      'To fill {riddle}, each place that this clue may point to needs a "riddle".',
    ),
    ...problemIf(
      guess && !after,
      `${path}.guess`,
      'An answer that can be guessed must come "after" its riddle.',
    ),
    ...problemIf(
      guess && !guess.words && !subjects,
      `${path}.guess`,
      'This clue points to no place, so list the "words" that are right.',
    ),
  ];
}

function endingProblems({ story: { hazard, monster }, endings }: World): StoryProblem[] {
  const hasPlainWin = endings.all.some(
    ({ cause, after, fullScore, lastHeart, unhurt }) =>
      ![cause, after, fullScore, lastHeart, unhurt].some(Boolean),
  );
  const losses = new Set([hazard?.ending, monster?.ending, monster?.unarmedEnding]);
  return [
    ...problemIf(
      !hasPlainWin,
      'endings',
      'One ending must have no "cause" and no conditions, so that every win has an ending.',
    ),
    ...endings.all.flatMap(({ id, title, cause }) =>
      problemIf(
        losses.has(id) && !cause,
        `endings.${id}`,
        `"${title}" is a loss, so it needs a "cause".`,
      ),
    ),
  ];
}

function deedProblems(world: World, id: string): StoryProblem[] {
  const { tasks, traders, things, clues, isTheFight, isExploring } = sourcesOf(world, id);
  const scorers = [...tasks.filter(({ deed }) => deed === id), ...traders, ...things, ...clues];
  const message = `Nothing scores this deed. Give a task, a trade, a thing or a clue "deed": "${id}".`;
  return problemIf(!scorers.length && !isTheFight && !isExploring, `deeds.${id}`, message);
}

/** Fields that are each well formed, but do not agree. */
export const senseProblems = (world: World): StoryProblem[] => [
  ...world.things.all.flatMap((thing) => thingProblems(world, thing)),
  ...world.tasks.all.flatMap((task) => taskProblems(world, task)),
  ...eventProblems(world),
  ...world.clues.all.flatMap((clue) => clueProblems(world, clue)),
  ...world.deeds.ids.flatMap((id) => deedProblems(world, id)),
  ...endingProblems(world),
];
