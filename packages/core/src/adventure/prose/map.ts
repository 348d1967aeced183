import { cellsWhere, isWarm, placeAt, type State } from '../rules/state.js';
import { columnName } from '../story/grid.js';
import { marksMap, openNotes } from './journal.js';
import { say } from './replies.js';
import { bearing, list, placeName, sentences } from './words.js';

/** The cells that the player has walked or been told of, or all once a task has shown them. */
export function knownCells(state: State): number[] {
  const { clues, tasks } = state.world;
  const told = state.told.filter(({ clue }) => marksMap(clues.get(clue))).map(({ cell }) => cell);
  const isRevealed = state.tasks.some((id) => tasks.get(id).revealsMap);
  return cellsWhere(
    state,
    (cell) => isRevealed || state.visited.includes(cell) || told.includes(cell),
  );
}

/** The cells that the journal still has business with. */
const leads = (state: State): number[] =>
  openNotes(state).flatMap(({ position }) => (position ? state.world.grid.cellAt(position) : []));

export function drawMap(state: State): string {
  const { width, height } = state.world.grid;
  const known = knownCells(state);
  const open = leads(state);
  const cells = state.setup.places.map((place, cell) => {
    if (!place) return '     ';
    if (cell === state.cell) return ' [@] ';
    if (!known.includes(cell)) return '  .  ';
    const { tag = place.slice(0, 3) } = placeAt(state, cell);
    const mark = open.includes(cell) ? '!' : isWarm(state, cell) ? '*' : ' ';
    const name = state.visited.includes(cell) ? tag.toUpperCase() : tag.toLowerCase();
    return ` ${name.padEnd(3)}${mark}`;
  });
  const columns = Array.from({ length: width }, (_, x) => `  ${columnName(x)}  `);
  const rows = Array.from(
    { length: height },
    (_, y) => `${y + 1}${cells.slice(y * width, (y + 1) * width).join('')}`,
  );
  return [` ${columns.join('')}`, ...rows].join('\n');
}

export function describeMap(state: State): string {
  const { grid } = state.world;
  const open = leads(state);
  const others = knownCells(state)
    .filter((cell) => cell !== state.cell)
    .map((cell) => {
      const notes = [
        bearing(state, cell),
        isWarm(state, cell) && say(state.world, 'mapWarm'),
        open.includes(cell) && 'a lead',
        !state.visited.includes(cell) && 'not yet visited',
      ];
      return `${placeAt(state, cell).name}, ${grid.squareOf(cell)}: ${notes.filter(Boolean).join(', ')}.`;
    });
  return sentences(
    `A map of ${grid.width} by ${grid.height} squares, from A1 in the north-west.`,
    `You are at ${placeName(state, state.cell)}.`,
    ...others,
    `${state.visited.length} of ${grid.cells.length} explored.`,
  );
}

export function mapKey(state: State): string {
  const { world } = state;
  const open = [...new Set(leads(state))].filter((cell) => cell !== state.cell);
  const lead = say(world, 'mapKeyLead');
  const marks = world.story.hazard ? `${say(world, 'mapKeyWarm')}, and ${lead}` : lead;
  return sentences(
    say(world, 'mapKey', { place: placeName(state, state.cell), marks }),
    open.length > 0 &&
      say(world, 'mapLeads', { places: list(open.map((cell) => placeName(state, cell))) }),
  );
}
