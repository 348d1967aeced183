import { cellAt, SIDE, squareOf } from '../rules/grid.js';
import { cellsWhere, did, isWarm, placeAt, placeIdAt, type State } from '../rules/state.js';
import { marksMap, openNotes } from './journal.js';
import { bearing, list, placeName, sentences } from './words.js';

/** The cells that the player has walked, been told of, or seen from the tower. */
export function knownCells(state: State): number[] {
  const told = state.told.filter(({ clue }) => marksMap(clue)).map(({ cell }) => cell);
  return cellsWhere(
    state,
    (cell) => did(state, 'tower') || state.visited.includes(cell) || told.includes(cell),
  );
}

/** The cells that the journal still has business with. */
function leads(state: State): number[] {
  return openNotes(state).flatMap(({ position }) => (position ? [cellAt(position)] : []));
}

export function drawMap(state: State): string {
  const known = knownCells(state);
  const open = leads(state);
  const cells = state.setup.places.map((_, cell) => {
    if (cell === state.cell) return ' [@] ';
    if (!known.includes(cell)) return '  .  ';
    const { tag = placeIdAt(state, cell).slice(0, 3) } = placeAt(state, cell);
    const mark = open.includes(cell) ? '!' : isWarm(state, cell) ? '*' : ' ';
    return ` ${state.visited.includes(cell) ? tag.toUpperCase() : tag.toLowerCase()}${mark}`;
  });
  const rows = Array.from(
    { length: SIDE },
    (_, y) => `${y + 1}${cells.slice(y * SIDE, (y + 1) * SIDE).join('')}`,
  );
  return ['   A    B    C    D    E  ', ...rows].join('\n');
}

export function describeMap(state: State): string {
  const open = leads(state);
  const known = knownCells(state);
  const others = known
    .filter((cell) => cell !== state.cell)
    .map((cell) => {
      const notes = [
        bearing(state, cell),
        isWarm(state, cell) && 'warm',
        open.includes(cell) && 'a lead',
        !state.visited.includes(cell) && 'not yet visited',
      ];
      return `${placeAt(state, cell).name}, ${squareOf(cell)}: ${notes.filter(Boolean).join(', ')}.`;
    });
  return sentences(
    `A map of 5 by 5 squares, from A1 in the north-west. You are at ${placeName(state, state.cell)}.`,
    ...others,
    `${state.visited.length} of 25 explored.`,
  );
}

export function mapKey(state: State): string {
  const open = [...new Set(leads(state))].filter((cell) => cell !== state.cell);
  return sentences(
    `You are at ${placeName(state, state.cell)}, marked @. North is up. Places in capitals you have visited; * is warm, and ! is a lead from your journal.`,
    open.length > 0 && `Leads: ${list(open.map((cell) => placeName(state, cell)))}.`,
  );
}
