import type { SnowQuestAction } from '../types.js';
import { attack, block, dodge, wait } from './fighting.js';
import { drop, eat, take } from './handling.js';
import type { ActionVerb, Rule } from './rule.js';
import { ask, give, talk } from './talking.js';
import { flee, go } from './walking.js';
import { chop, climb, dig, fish, light, sharpen } from './working.js';

/** Every verb of the game. Those with no fields are listed as moves in this order. */
// prettier-ignore
export const rules: Readonly<Record<ActionVerb, Rule>> = {
  go, take, drop, eat, give, talk, ask, light,
  chop, fish, dig, sharpen, climb, wait,
  attack, block, dodge, flee,
};

/** What a player would type for an action. */
export const commandFor = (action: SnowQuestAction): string =>
  rules[action.verb].command?.(action) ?? action.verb;
