import { hashSeed } from '../../engine/random.js';
import { directions, nearest, neighbour } from '../rules/grid.js';
import {
  buriedHere,
  cellsWhere,
  companionOf,
  hasWon,
  isDark,
  isFrozen,
  isWarm,
  peopleHere,
  placeAt,
  placeIdAt,
  thingsInSight,
  type State,
} from '../rules/state.js';
import type { SnowQuestPerson, SnowQuestTell } from '../types.js';
import {
  attacks,
  buried,
  campfire,
  darkness,
  monster,
  people,
  picture,
  things,
  trades,
  type Picture,
} from '../world/index.js';
import { knownCells } from './map.js';
import { capital, lines, list, paragraphs, placeAndWay, sentences } from './words.js';

export function scenePicture(state: State): Picture {
  if (state.ending) return picture(hasWon(state) ? 'victory' : 'defeat');
  if (state.fight) return picture('monster');
  return picture(isDark(state) ? 'dark' : placeIdAt(state));
}

export function warning(state: State, tell: SnowQuestTell): string {
  const { tells } = attacks[tell];
  const { dice } = state;
  return tells[(typeof dice === 'number' ? dice : hashSeed(dice)) % tells.length] ?? tells[0];
}

function presence(state: State, id: SnowQuestPerson, inFull: boolean): string | false | undefined {
  if (id === companionOf(state)) return inFull && trades[id]?.companion?.atHeel;
  return state.met.includes(id) ? people[id].present : people[id].stranger;
}

/** Who and what is here, apart from the scenery. */
export function contents(state: State, inFull = true): string {
  return sentences(
    state.fires.includes(state.cell) && campfire,
    buriedHere(state) && buried,
    ...thingsInSight(state).map((id) =>
      isFrozen(state, id) ? placeAt(state).ice : things[id].lying,
    ),
    ...peopleHere(state).map((id) => presence(state, id, inFull)),
  );
}

export function describePlace(state: State, inFull: boolean, withCompanion = inFull): string {
  const place = placeAt(state);
  if (state.fight) {
    return lines(place.name, sentences(monster.looming, warning(state, state.fight.tell)));
  }
  const prose = isDark(state) ? darkness : inFull ? place.first : place.again;
  return paragraphs(lines(place.name, prose), contents(state, withCompanion));
}

/** What lies one step away, as far as the player knows. */
export function describeExits(state: State): string {
  const known = knownCells(state);
  const unexplored: string[] = [];
  const named = directions.flatMap((direction) => {
    const cell = neighbour(state.cell, direction);
    if (cell === undefined) return [];
    if (known.includes(cell)) return `${capital(direction)} is the ${placeAt(state, cell).name}.`;
    unexplored.push(direction);
    return [];
  });
  return sentences(
    ...named,
    unexplored.length > 0 && `You have yet to go ${list(unexplored, 'or')}.`,
  );
}

export const nearestWarmth = (state: State): number =>
  nearest(
    state.cell,
    cellsWhere(state, (cell) => isWarm(state, cell)),
  ) ?? state.cell;

/** The way to the nearest warmth. Where the player knows of none, they catch sight of some. */
export function wayToWarmth(state: State): string {
  const cell = nearestWarmth(state);
  const sighting = knownCells(state).includes(cell)
    ? 'The nearest warmth is'
    : 'Through the snow you glimpse shelter:';
  return `${sighting} ${placeAndWay(state, cell)}.`;
}
