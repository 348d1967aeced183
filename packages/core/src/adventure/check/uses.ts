import { list } from '../prose/words.js';
import { gearFor } from '../rules/fight.js';
import { isFood } from '../rules/state.js';
import type { Thing, World } from '../story/world.js';
import { nameOf, stepOfDone, type searchOf, type Step } from './needs.js';
import { problemIf, type StoryProblem } from './problem.js';

type Search = ReturnType<typeof searchOf>;

interface Use {
  readonly name: string;
  /** Left out for a use that lasts all game. */
  readonly step?: Step;
  readonly usesUp?: boolean;
  readonly repeats?: boolean;
}

/** The things that can be had again and again, from tasks that use up only such things. */
function renewables({ tasks }: World): Set<string> {
  const found = new Set<string>();
  for (let size = -1; size < found.size;) {
    size = found.size;
    for (const { repeats, shelters, usesUp = [], gives = [] } of tasks.all) {
      if (repeats && !shelters && usesUp.every((id) => found.has(id)))
        gives.forEach((id) => found.add(id));
    }
  }
  return found;
}

function usesOf(world: World, { id }: Thing): Use[] {
  const { darkness, monster } = world.story;
  const use = (step: Step): Use => ({ step, name: nameOf(world, step) });
  return [
    ...world.tasks.all
      .filter(({ needs }) => needs?.includes(id))
      .map((task) => ({
        ...use(`tasks.${task.id}`),
        usesUp: task.usesUp?.includes(id) ?? false,
        repeats: task.repeats ?? false,
      })),
    ...world.people.all
      .filter(({ trade }) => trade?.wants === id)
      .map((person) => ({ ...use(`people.${person.id}`), usesUp: true })),
    ...(darkness?.lamp === id ? [{ name: 'the dark' }] : []),
    ...(monster && gearFor(monster).includes(id) ? [{ name: 'the fight' }] : []),
  ];
}

/** A thing that is used up must have no use still to come, unless it can be had again. */
export function useProblems(world: World, search: Search): StoryProblem[] {
  const { story, things, people } = world;
  const renewable = renewables(world);
  const goal = stepOfDone(world, story.goal);
  const eaters = people.all.filter(({ trade }) => trade?.wants === 'food');
  const canFoodBeLost = Boolean(story.hazard ?? story.monster) || eaters.length > 0;
  const searches = new Map<Step, Set<Step>>();
  function comesBefore({ step, repeats }: Use, later: Use): boolean {
    if (!step || repeats) return false;
    if (!searches.has(step)) searches.set(step, search([step]));
    return !searches.get(step)?.has(later.step ?? '');
  }

  function problemWith(thing: Thing): string | undefined {
    const uses = usesOf(world, thing);
    if (isFood(thing) && canFoodBeLost && uses.length)
      return `is food, and may be gone before ${uses[0]?.name}`;
    for (const last of uses.filter(({ usesUp }) => usesUp)) {
      if (last.repeats) return `is used up by ${last.name}, which repeats`;
      const others = uses.filter((use) => use !== last && !comesBefore(use, last));
      if (others.length)
        return `is used up by ${last.name}, but is needed for ${list(others.map(({ name }) => name))} too`;
    }
    return undefined;
  }

  const hasFood = things.all.some((thing) => isFood(thing) && renewable.has(thing.id));
  const isFoodSafe = hasFood || (eaters.length === 1 && !story.hazard && !story.monster);
  const withheld = things.all.filter(({ notOnHard }) => notOnHard).map(({ id }) => `things.${id}`);
  return [
    ...things.all.flatMap((thing) => {
      const problem = !renewable.has(thing.id) && problemWith(thing);
      return problemIf(
        problem,
        `things.${thing.id}`,
        `The ${thing.name} ${problem}. Give it one use, or a task that repeats and gives it.`,
      );
    }),
    ...problemIf(
      !isFoodSafe && !search(eaters.map(({ id }) => `people.${id}`)).has(goal),
      `people.${eaters[0]?.id}.trade.wants`,
      'The win needs this trade, and all the food may be gone by then. Add a task that repeats and gives food.',
    ),
    ...problemIf(
      !search(withheld).has(goal),
      `${withheld[0]}.notOnHard`,
      'The win needs a thing that is left out of a hard game.',
    ),
  ];
}
