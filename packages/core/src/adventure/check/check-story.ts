import { isRecord } from '../../engine/check.js';
import { createRandom } from '../../engine/random.js';
import { MOST_HINTS, PROOF_SEED, provedDeal } from '../guide/proof.js';
import { adventureLabels } from '../labels.js';
import { adventureReplies } from '../replies.js';
import { difficulties } from '../rules/deal.js';
import { placeAt, type State } from '../rules/state.js';
import type { Story } from '../story/types.js';
import { worldOf, type World } from '../story/world.js';
import { deadEnds } from './dead-ends.js';
import { layoutProblems } from './layout.js';
import { needsOf, searchOf } from './needs.js';
import { didYouMean, MOST_PROBLEMS, problemIf, slipFor, type StoryProblem } from './problem.js';
import { referenceProblems } from './references.js';
import { senseProblems } from './sense.js';
import { readShape } from './shape.js';
import { useProblems } from './uses.js';

/** What `checkStory` finds. */
export interface StoryCheck {
  /** Up to 100 problems. Mending these may bring others to light. */
  readonly problems: readonly StoryProblem[];
  /** If it has no problems, a frozen copy, which is not checked again wherever it is passed. */
  readonly story?: Story;
}

const slotsIn = (text: string): string[] => text.match(/\{\w+\}/g) ?? [];

function wordingProblems(
  { story }: World,
  field: 'replies' | 'labels',
  table: object,
): StoryProblem[] {
  const known = new Map(Object.entries(table));
  return Object.entries(story[field] ?? {}).flatMap(([key, text]) => {
    const path = `${field}.${key}`;
    if (!known.has(key))
      return {
        path,
        message: `None of the ${field} is called "${key}".${didYouMean(slipFor(key, [...known.keys()]))}`,
      };
    const slots = [
      ...slotsIn(JSON.stringify(known.get(key))),
      ...(field === 'replies' ? ['{monster}'] : []),
    ];
    const stray = slotsIn(text).find((slot) => !slots.includes(slot));
    return problemIf(stray, path, `Nothing fills in ${stray} here.`);
  });
}

function graphProblems(world: World): StoryProblem[] {
  const needs = needsOf(world);
  const search = searchOf(needs);
  const problems = deadEnds(world, needs, search());
  return problems.length ? problems : useProblems(world, search);
}

function howItFailed(failure: State | undefined, difficulty: string): StoryProblem {
  if (!failure) {
    return {
      path: 'places',
      message:
        'No deal has shelter within two steps of every place. Make more places "indoors" or "warm".',
    };
  }
  const { name } = placeAt(failure);
  if (failure.ending) {
    const message = `On ${difficulty}, a player who follows the hints dies in the ${name}. Add shelter, food or clothes, or ease the "tuning".`;
    return { path: `endings.${failure.ending}`, message };
  }
  const message = `The hints do not win within ${MOST_HINTS} moves. They get as far as the ${name}.`;
  return { path: 'goal', message };
}

function playProblems(world: World): StoryProblem[] {
  const { hazard, monster } = world.story;
  const varies =
    (hazard ?? monster) !== undefined || world.things.all.some(({ notOnHard }) => notOnHard);
  for (const difficulty of varies ? difficulties : (['normal'] as const)) {
    const proof = provedDeal(world, difficulty, createRandom(PROOF_SEED));
    if (!proof.setup) return [howItFailed(proof.failure, difficulty)];
  }
  return [];
}

/** Each stage counts on those before it having found nothing. */
const stages = [
  (world: World) => [
    ...referenceProblems(world),
    ...wordingProblems(world, 'replies', adventureReplies),
    ...wordingProblems(world, 'labels', adventureLabels),
  ],
  (world: World) => [...layoutProblems(world), ...senseProblems(world)],
  graphProblems,
  playProblems,
];

/** The copies that have passed. They are frozen, so they need never be checked again. */
const passed = new WeakMap<object, Story>();

/** Finds what is wrong with a story, given as a value or as JSON text. One with no problems can always be won. */
export function checkStory(input: unknown): StoryCheck {
  const known = isRecord(input) && passed.get(input);
  if (known) return { problems: [], story: known };
  const reading = readShape(input);
  if (reading.problems) return { problems: reading.problems };
  const world = worldOf(reading.story);
  for (const stage of stages) {
    const problems = stage(world);
    if (problems.length) return { problems: problems.slice(0, MOST_PROBLEMS) };
  }
  passed.set(reading.story, reading.story);
  return { problems: [], story: reading.story };
}
