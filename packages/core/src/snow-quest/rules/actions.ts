import { isRecord } from '../../engine/check.js';
import type { SnowQuestAction } from '../types.js';
import { clueIds } from '../world/clues.js';
import { personIds } from '../world/people.js';
import { thingIds } from '../world/things.js';
import { directions } from './grid.js';
import { carried, peopleHere, thingsInSight, type State } from './state.js';

const plainVerbs = [
  ...['chop', 'fish', 'dig', 'sharpen', 'climb', 'wait'],
  ...['attack', 'block', 'dodge', 'flee'],
] as SnowQuestAction['verb'][];

const targets = ['fire', 'lantern'] as const;

/** The fields of each verb's action, and what each may hold. */
function shapeOf(verb: unknown): Record<string, readonly unknown[]> | undefined {
  switch (verb) {
    case 'go':
      return { direction: directions };
    case 'take':
    case 'drop':
    case 'eat':
      return { thing: thingIds };
    case 'give':
      return { thing: thingIds, person: personIds };
    case 'talk':
      return { person: personIds };
    case 'ask':
      return { clue: clueIds };
    case 'light':
      return { target: targets };
    default:
      return plainVerbs.some((plain) => plain === verb) ? {} : undefined;
  }
}

/** Stray fields are refused, since whatever is accepted goes into the save. */
export function isAction(move: unknown): move is SnowQuestAction {
  if (!isRecord(move)) return false;
  const shape = shapeOf(move.verb);
  if (!shape) return false;
  const fields = Object.entries(shape);
  return (
    Object.hasOwn(move, 'verb') &&
    Object.keys(move).length === fields.length + 1 &&
    fields.every(([key, allowed]) => Object.hasOwn(move, key) && allowed.includes(move[key]))
  );
}

/** Every action that might be legal here, and some that are not. */
export function candidates(state: State): SnowQuestAction[] {
  const people = peopleHere(state);
  return [
    ...directions.map((direction) => ({ verb: 'go', direction })),
    ...thingsInSight(state).map((thing) => ({ verb: 'take', thing })),
    ...people.map((person) => ({ verb: 'talk', person })),
    ...(people.length ? clueIds : []).map((clue) => ({ verb: 'ask', clue })),
    ...carried(state).flatMap((thing) => [
      ...people.map((person) => ({ verb: 'give', thing, person })),
      { verb: 'eat', thing },
      { verb: 'drop', thing },
    ]),
    ...targets.map((target) => ({ verb: 'light', target })),
    ...plainVerbs.map((verb) => ({ verb })),
  ] as SnowQuestAction[];
}
