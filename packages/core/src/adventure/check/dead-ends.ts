import { capital } from '../prose/words.js';
import type { World } from '../story/world.js';
import { nameOf, type Needs, type Step } from './needs.js';
import type { StoryProblem } from './problem.js';

const verdicts: Readonly<Record<string, string>> = {
  things: 'had',
  places: 'entered',
  people: 'made',
  clues: 'told',
};

function sourceless(world: World, step: Step): StoryProblem {
  const name = capital(nameOf(world, step));
  return step.startsWith('people.')
    ? { path: `${step}.trade.wants`, message: `${name} needs food, and nothing can be eaten.` }
    : {
        path: step,
        message: `${name} is nowhere. Put it "at" a place, scatter it, or have a task or a trade give it.`,
      };
}

/** Tells a circle of needs from whichever of its steps is first in the story, which is a thing if it has one. */
function circular(world: World, needs: Needs, circle: readonly Step[]): StoryProblem {
  const path = [...needs.keys()].find((step) => circle.includes(step)) ?? '';
  const from = circle.indexOf(path);
  const chain = [...circle.slice(from + 1), ...circle.slice(0, from + 1)].map((step) =>
    nameOf(world, step),
  );
  const never = `can never be ${verdicts[path.split('.')[0] ?? ''] ?? 'done'}`;
  return {
    path,
    message: `${capital(nameOf(world, path))} ${never}: it needs ${chain.join(', which needs ')}.`,
  };
}

/** Traces each step that cannot be taken to its cause, and names each cause once. */
export function deadEnds(world: World, needs: Needs, taken: ReadonlySet<Step>): StoryProblem[] {
  const traced = new Set(taken);
  return [...needs.keys()].flatMap((first) => {
    const trail: Step[] = [];
    let step: Step | undefined = first;
    while (step && !traced.has(step)) {
      traced.add(step);
      trail.push(step);
      step = needs.get(step)?.[0]?.find((need) => !taken.has(need));
    }
    if (!step) return sourceless(world, trail.at(-1) ?? first);
    return trail.includes(step) ? circular(world, needs, trail.slice(trail.indexOf(step))) : [];
  });
}
