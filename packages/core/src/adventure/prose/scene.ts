import { hashSeed } from '../../engine/random.js';
import {
  hasWon,
  hiddenHere,
  isCompanion,
  isDark,
  isStuck,
  isWarm,
  peopleHere,
  placeAt,
  thingsInSight,
  withinReach,
  type State,
} from '../rules/state.js';
import type { StoryAttack, StoryDetail, StoryPicture } from '../story/types.js';
import type { Person, Thing } from '../story/world.js';
import type { AdventureTell } from '../types.js';
import { plainAttacks, plainPictures } from './defaults.js';
import { knownCells } from './map.js';
import { say } from './replies.js';
import {
  aThing,
  capital,
  lines,
  list,
  paragraphs,
  placeAndWay,
  placeNow,
  sentences,
  thingNow,
} from './words.js';

/** ASCII art, and the line that stands in for it. */
export interface Picture {
  readonly art: string;
  readonly artDescription: string;
}

const shown = ({ rows, description }: StoryPicture): Picture => ({
  art: rows.join('\n'),
  artDescription: description,
});

export function scenePicture(state: State): Picture {
  const { victory, defeat, monster, dark = plainPictures.dark } = state.world.story.pictures ?? {};
  const moment = state.ending ? (hasWon(state) ? victory : defeat) : state.fight && monster;
  const { picture = plainPictures.place } = placeNow(state);
  return shown(moment ?? (isDark(state) ? dark : picture));
}

export function titlePicture(state: State): Picture {
  const title = state.world.story.pictures?.title;
  return title ? shown(title) : scenePicture(state);
}

export const attackOf = ({ world }: State, tell: AdventureTell): StoryAttack =>
  (world.story.monster?.attacks ?? plainAttacks)[tell];

export function warning(state: State, tell: AdventureTell): string {
  const { tells } = attackOf(state, tell);
  const { dice } = state;
  return tells[(typeof dice === 'number' ? dice : hashSeed(dice)) % tells.length] ?? '';
}

function presence(state: State, person: Person, inFull: boolean): string | false | undefined {
  if (isCompanion(state, person)) return inFull && person.trade?.companion?.atHeel;
  const {
    present = say(state.world, 'present', { person: capital(person.name) }),
    stranger = present,
  } = person;
  return state.met.includes(person.id) ? present : stranger;
}

function lying(state: State, thing: Thing): string | undefined {
  const line = isStuck(state, thing) ? thing.stuck?.lying : thing.lying;
  if (typeof line === 'object') return line[placeAt(state).id];
  return line ?? say(state.world, 'lying', { thing: aThing(thingNow(state, thing)) });
}

const signsHere = (state: State): Thing[] => (isDark(state) ? [] : hiddenHere(state));

/** Who and what is here, apart from the scenery. */
export function contents(state: State, inFull = true): string {
  return sentences(
    state.shelters.includes(state.cell) && say(state.world, 'shelterHere'),
    ...signsHere(state).map(({ hidden }) => hidden?.sign),
    ...thingsInSight(state).map((thing) => lying(state, thing)),
    ...peopleHere(state).map((person) => presence(state, person, inFull)),
  );
}

/** What can be examined of this place as it is now. Where a word fits several, the earlier stands. */
export function sceneryHere(state: State): StoryDetail[] {
  const { hazard, darkness } = state.world.story;
  return [
    state.shelters.includes(state.cell) ? hazard?.scenery : [],
    ...signsHere(state).map(({ hidden }) => hidden?.scenery),
    isDark(state) ? darkness?.scenery : placeNow(state).scenery,
  ].flatMap((details) => details ?? []);
}

export function describePlace(state: State, inFull: boolean, withCompanion = inFull): string {
  const { world, fight } = state;
  const { name, first, again = first } = placeNow(state);
  if (fight)
    return lines(name, sentences(say(world, 'monsterLooming'), warning(state, fight.tell)));
  const prose = isDark(state) ? say(world, 'darkness') : inFull ? first : again;
  return paragraphs(lines(name, prose), contents(state, withCompanion));
}

/** What lies one step away, as far as the player knows. */
export function describeExits(state: State): string {
  const { world } = state;
  const known = knownCells(state);
  const untried: string[] = [];
  const named = world.grid.exitsOf(state.cell).flatMap((way) => {
    const cell = world.grid.neighbour(state.cell, way) ?? state.cell;
    if (known.includes(cell)) {
      return say(world, 'exitKnown', { direction: capital(way), place: placeAt(state, cell).name });
    }
    untried.push(way);
    return [];
  });
  return sentences(
    ...named,
    untried.length > 0 && say(world, 'exitsUntried', { directions: list(untried, 'or') }),
  );
}

/** The nearest shelter that can be walked to, if there is one. */
export function nearestWarmth(state: State): number | undefined {
  const shelters = [...withinReach(state)].filter(([cell]) => isWarm(state, cell));
  return shelters.sort(([a, toA], [b, toB]) => toA - toB || a - b)[0]?.[0];
}

/** The way to the nearest shelter. Where the player knows of none, they catch sight of some. */
export function wayToWarmth(state: State): string {
  const cell = nearestWarmth(state);
  if (cell === undefined) return '';
  const sighting = knownCells(state).includes(cell) ? 'shelterKnown' : 'shelterGlimpsed';
  return say(state.world, sighting, { place: placeAndWay(state, cell) });
}
