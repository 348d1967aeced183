/** Where the player knows things to be. */
import { openNotes } from '../prose/journal.js';
import { knownCells } from '../prose/map.js';
import { cellOf, cellOfPerson, isHidden, isWarm, placeAt } from '../rules/state.js';
import { sitesOf } from '../rules/work.js';
import { type Situation } from './context.js';
import type { Noun } from './nouns.js';

const GLIMPSE = 2;

/** The squares, such as "a1", among the words that were just read. */
export const recentSquares = ({ memory }: Situation): string[] =>
  memory.recent?.match(/\b[a-z]\d\b/g) ?? [];

/** The cell where a noun is, if the player knows it. */
function whereIs(
  situation: Situation,
  { cell, place, person, thing, isMonster, detail, owner, kinds }: Noun,
): number | undefined {
  const { state } = situation;
  const { grid, clues, story, tasks } = state.world;
  const known = knownCells(state);
  const isTold = (id: string): boolean =>
    openNotes(state).some(
      (note) => note.position && (clues.get(note.id).thing ?? clues.get(note.id).person) === id,
    );
  const somebody = person ?? owner;

  if (place) {
    const at = cellOf(state, place.id);
    // Shelter is glimpsed before it is on the map, and a hint may have named its square.
    const isGlimpsed = isWarm(state, at) && grid.distance(at, state.cell) <= GLIMPSE;
    return known.includes(at) ||
      isGlimpsed ||
      recentSquares(situation).includes(grid.squareOf(at).toLowerCase())
      ? at
      : undefined;
  }
  if (somebody) {
    const at = cellOfPerson(state, somebody);
    return state.seen.includes(at) || isTold(somebody.id) ? at : undefined;
  }
  if (thing) {
    const at = state.things[thing.id];
    if (typeof at === 'number')
      return (state.seen.includes(at) && !isHidden(state, thing)) || isTold(thing.id)
        ? at
        : undefined;
    const sources = tasks.all.filter(
      (task) => !at && task.at && task.repeats && task.gives?.includes(thing.id),
    );
    return grid.nearest(
      state.cell,
      sources.flatMap((task) => sitesOf(state, task)).filter((one) => known.includes(one)),
    );
  }
  if (isMonster && !kinds.includes('part'))
    return known.find((one) => placeAt(state, one).id === story.monster?.lair);
  return (
    cell ??
    grid.nearest(
      state.cell,
      state.seen.filter((one) => detail && placeAt(state, one).scenery?.includes(detail)),
    )
  );
}

/** The cell of the likeliest of some nouns that the player could find. A place comes first, and scenery last. */
export function knownCell(situation: Situation, nouns: readonly Noun[]): number | undefined {
  const rank = ({ place, detail }: Noun): number => (place ? 0 : detail ? 2 : 1);
  // A place that is not yet known is not to be mistaken for the scenery of another.
  const isPlace = nouns.some(({ place }) => place);
  return nouns
    .filter(({ detail }) => !(detail && isPlace))
    .toSorted((a, b) => rank(a) - rank(b))
    .map((noun) => whereIs(situation, noun))
    .find((cell) => cell !== undefined);
}
