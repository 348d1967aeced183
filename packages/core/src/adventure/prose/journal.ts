import { placeAt, type State } from '../rules/state.js';
import { isSettled } from '../rules/talk.js';
import type { Clue } from '../story/world.js';
import type { AdventureNote } from '../types.js';
import { say } from './replies.js';
import { fill } from './wording.js';
import { capital, placeAndWay, placeName, sentences } from './words.js';

const located = (state: State, text: string, cell: number, place: string): string =>
  fill(text, { place, riddle: placeAt(state, cell).riddle ?? '' });

/** A clue in its teller's own words. A place that was just named is not spelled out again. */
export function speech(state: State, clue: Clue, cell: number, justNamed = false): string {
  const elsewhere = justNamed ? say(state.world, 'samePlace') : placeAndWay(state, cell);
  const place = cell === state.cell ? say(state.world, 'thisSpot') : elsewhere;
  return located(state, clue.says, cell, place);
}

/** Whether a clue is about somewhere, and is not just advice. */
export const hasSubject = ({ thing, person, place, task }: Clue): boolean =>
  (thing ?? person ?? place ?? task) !== undefined;

/** Whether a clue gives its place away. */
export const marksMap = (clue: Clue): boolean => !clue.veiled && hasSubject(clue);

export function journal(state: State): AdventureNote[] {
  const { clues, people, grid } = state.world;
  return state.told.map(({ clue: id, cell }) => {
    const clue = clues.get(id);
    // A thing that was picked up and put down elsewhere is no longer where the note says.
    const moved = clue.thing !== undefined && state.things[clue.thing] !== cell;
    return {
      id,
      speaker: capital(people.get(clue.by).name),
      text: located(state, clue.note, cell, placeName(state, cell)),
      position: marksMap(clue) ? grid.positionOf(cell) : null,
      done: moved || isSettled(state, clue),
    };
  });
}

/** The notes that the player has yet to deal with. */
export const openNotes = (state: State): AdventureNote[] =>
  journal(state).filter(({ done }) => !done);

export const quoteJournal = (state: State, ...notes: AdventureNote[]): string =>
  sentences(say(state.world, 'adviceJournal'), ...notes.map(({ text }) => text));
