import type { Clue, Person, Thing, World } from '../story/world.js';
import { cellOf, cellOfPerson, did, has, isFood, type State } from './state.js';
import { sitesOf } from './work.js';

const CLUES_AT_ONCE = 3;

export const wasTold = (state: State, clue: string): boolean =>
  state.told.some((note) => note.clue === clue);

export const isPrice = ({ trade }: Person, thing: Thing): boolean =>
  trade?.wants === thing.id || (trade?.wants === 'food' && isFood(thing));

/** Nobody takes what they have no use for, so a needed thing cannot be given away. */
export const wants = (state: State, person: Person, thing: Thing): boolean =>
  !state.traded.includes(person.id) && isPrice(person, thing);

/** Whether a clue asks for a trade, where others about a character only introduce them. */
export function isAboutTrade({ people }: World, { person, by }: Clue): boolean {
  if (!person) return false;
  return person === by || people.get(person).trade?.companion !== undefined;
}

/** Whether the player has no more need of a clue. */
export function isSettled(state: State, clue: Clue): boolean {
  const { until, thing, person, task } = clue;
  if (did(state, until)) return true;
  if (thing) return typeof state.things[thing] !== 'number';
  if (person) return (isAboutTrade(state.world, clue) ? state.traded : state.met).includes(person);
  if (!task) return false;
  const { repeats, gives = [] } = state.world.tasks.get(task);
  return repeats && gives.length ? gives.every((made) => has(state, made)) : did(state, task);
}

/** The cell that a clue points to at this moment. */
export function subjectOf(state: State, { thing, person, place, task }: Clue): number {
  const { grid, people, tasks } = state.world;
  if (person) return cellOfPerson(state, people.get(person));
  if (place) return cellOf(state, place);
  const where = task
    ? grid.nearest(state.cell, sitesOf(state, tasks.get(task)))
    : thing && state.things[thing];
  return typeof where === 'number' ? where : state.cell;
}

/** A clue that scores is always worth telling, since the story may wait on it. */
const isUntold = (state: State, clue: Clue): boolean =>
  !wasTold(state, clue.id) && (clue.deed !== undefined || !isSettled(state, clue));

export const canTell = (state: State, clue: Clue): boolean =>
  isUntold(state, clue) && !(clue.after && isUntold(state, state.world.clues.get(clue.after)));

/** What a character would say next. */
export const newsFrom = (state: State, { id }: Person): Clue[] =>
  state.world.clues.all
    .filter((clue) => clue.by === id && canTell(state, clue))
    .slice(0, CLUES_AT_ONCE);
