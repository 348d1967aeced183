import { taskOf } from '../rules/work.js';
import type { World } from '../story/world.js';
import type { AdventureAction } from '../types.js';
import { attack, block, dodge, wait } from './fighting.js';
import { drop, eat, take } from './handling.js';
import type { Rule, Verb } from './rule.js';
import { ask, give, talk } from './talking.js';
import { flee, go } from './walking.js';
import { work } from './working.js';

/** The verbs of every story. Those with no fields are listed as moves in this order. */
// prettier-ignore
export const rules: Readonly<Record<Verb, Rule>> = {
  go, take, drop, eat, give, talk, ask, wait, attack, block, dodge, flee,
};

export function ruleFor(world: World, action: AdventureAction): Rule | undefined {
  const task = taskOf(world, action);
  if (task) return work(task);
  return Object.hasOwn(rules, action.verb) ? rules[action.verb as Verb] : undefined;
}

/** What a player would type for an action. */
export const commandFor = (world: World, action: AdventureAction): string =>
  ruleFor(world, action)?.command?.(action, world) ?? action.verb;
