import type { SnowQuestClue, SnowQuestPerson } from '../types.js';
import { clueIds, clues } from '../world/clues.js';
import { nearest } from './grid.js';
import {
  cellOf,
  cellOfPerson,
  cellsWhere,
  did,
  has,
  placeAt,
  type State,
  type Turn,
} from './state.js';

const CLUES_AT_ONCE = 3;

export const wasTold = (state: State, clue: SnowQuestClue): boolean =>
  state.told.some((note) => note.clue === clue);

/** Whether the player has no more need of a clue. */
export function isSettled(state: State, clue: SnowQuestClue): boolean {
  const { until, thing, person, by } = clues[clue];
  if (did(state, until)) return true;
  if (clue === 'wood') return has(state, 'firewood');
  if (thing) return typeof state.things[thing] !== 'number';
  if (clue === 'whetstone') return state.things.whetstone !== undefined;
  // An introduction has served once the two have met. The fox and the trades ask for more.
  return person !== undefined && person !== by && person !== 'fox' && state.met.includes(person);
}

/** The cell that a clue points to at this moment. */
export function subjectOf(state: State, clue: SnowQuestClue): number {
  const { thing, person, place } = clues[clue];
  if (person) return cellOfPerson(state, person);
  if (place === 'wood') {
    const woods = cellsWhere(state, (cell) => placeAt(state, cell).wooded);
    return nearest(state.cell, woods) ?? state.cell;
  }
  if (place) return cellOf(state, place);
  const where = thing && state.things[thing];
  return typeof where === 'number' ? where : state.cell;
}

export function canTell(state: State, clue: SnowQuestClue): boolean {
  const { after } = clues[clue];
  return !wasTold(state, clue) && !isSettled(state, clue) && (!after || wasTold(state, after));
}

/** What a character would say next. */
export function newsFrom(state: State, person: SnowQuestPerson): SnowQuestClue[] {
  return clueIds
    .filter((id) => clues[id].by === person && canTell(state, id))
    .slice(0, CLUES_AT_ONCE);
}

export function meet({ state, events }: Turn, person: SnowQuestPerson): void {
  if (state.met.includes(person)) return;
  state.met = [...state.met, person];
  events.push({ type: 'met', person });
}

export function tell({ state, events }: Turn, clue: SnowQuestClue): void {
  const cell = subjectOf(state, clue);
  state.told = [...state.told, { clue, cell }];
  events.push({ type: 'told', clue, cell });
}
