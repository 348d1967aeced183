import type { SnowQuestClue, SnowQuestPerson, SnowQuestThing } from '../types.js';
import { clueIds, clues, tasks, trades } from '../world/index.js';
import { nearest } from './grid.js';
import { cellOf, cellOfPerson, did, has, isFood, type State } from './state.js';
import { sitesOf } from './work.js';

const CLUES_AT_ONCE = 3;

export const wasTold = (state: State, clue: SnowQuestClue): boolean =>
  state.told.some((note) => note.clue === clue);

/** Nobody takes what they have no use for, so a needed thing cannot be given away. */
export function wants(state: State, person: SnowQuestPerson, thing: SnowQuestThing): boolean {
  const price = trades[person]?.price;
  return !state.traded.includes(person) && (price === 'food' ? isFood(thing) : price === thing);
}

/** Whether a clue asks for a trade, where others about a character only introduce them. */
export function isAboutTrade(clue: SnowQuestClue): boolean {
  const { person, by } = clues[clue];
  return person !== undefined && (person === by || trades[person]?.companion !== undefined);
}

/** Whether the player has no more need of a clue. */
export function isSettled(state: State, clue: SnowQuestClue): boolean {
  const { until, thing, person, task } = clues[clue];
  if (did(state, until)) return true;
  if (thing) return typeof state.things[thing] !== 'number';
  if (person) return (isAboutTrade(clue) ? state.traded : state.met).includes(person);
  const made = task && tasks[task].makes;
  return made !== undefined && has(state, made);
}

/** The cell that a clue points to at this moment. */
export function subjectOf(state: State, clue: SnowQuestClue): number {
  const { thing, person, place, task } = clues[clue];
  if (person) return cellOfPerson(state, person);
  if (place) return cellOf(state, place);
  const where = task
    ? nearest(state.cell, sitesOf(state, tasks[task]))
    : thing && state.things[thing];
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
