import { positionOf } from '../rules/grid.js';
import { placeAt, type State } from '../rules/state.js';
import { isSettled } from '../rules/talk.js';
import type { SnowQuestClue, SnowQuestNote } from '../types.js';
import { clues, people } from '../world/index.js';
import { capital, placeAndWay, placeName, sentences } from './words.js';

function fill(state: State, text: string, cell: number, place: string): string {
  return text.replace('{place}', place).replace('{riddle}', placeAt(state, cell).riddle ?? '');
}

/** A clue in its teller's own words. A place that was just named is not spelled out again. */
export function speech(state: State, clue: SnowQuestClue, cell: number, justNamed = false): string {
  const elsewhere = justNamed ? 'the same place' : placeAndWay(state, cell);
  const place = cell === state.cell ? 'this very spot' : elsewhere;
  return fill(state, clues[clue].says, cell, place);
}

/** Whether a clue is about somewhere, and is not just advice. */
export function hasSubject(clue: SnowQuestClue): boolean {
  const { thing, person, place, task } = clues[clue];
  return (thing ?? person ?? place ?? task) !== undefined;
}

/** Whether a clue gives its place away. */
export const marksMap = (clue: SnowQuestClue): boolean => !clues[clue].veiled && hasSubject(clue);

export function journal(state: State): SnowQuestNote[] {
  return state.told.map(({ clue, cell }) => {
    const { by, note, thing } = clues[clue];
    // A thing that was picked up and put down elsewhere is no longer where the note says.
    const moved = thing !== undefined && state.things[thing] !== cell;
    return {
      id: clue,
      speaker: capital(people[by].name),
      text: fill(state, note, cell, placeName(state, cell)),
      position: marksMap(clue) ? positionOf(cell) : null,
      done: moved || isSettled(state, clue),
    };
  });
}

/** The notes that the player has yet to deal with. */
export const openNotes = (state: State): SnowQuestNote[] =>
  journal(state).filter(({ done }) => !done);

export const quoteJournal = (...notes: SnowQuestNote[]): string =>
  sentences('Your journal says:', ...notes.map(({ text }) => text));
