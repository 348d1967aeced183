import type {
  SnowQuestClue,
  SnowQuestDeed,
  SnowQuestEnding,
  SnowQuestPerson,
  SnowQuestPlace,
  SnowQuestSetup,
  SnowQuestTell,
  SnowQuestThing,
} from '../types.js';
import {
  deal,
  deeds,
  personIds,
  places,
  thingIds,
  things,
  trades,
  type Place,
} from '../world/index.js';

export const MAX_HEALTH = 3;

export interface Fight {
  readonly strength: number;
  readonly tell: SnowQuestTell;
  /** Whether another attack follows this one before the monster is off balance. */
  readonly flurry: boolean;
}

/** A move works on a shallow copy, and replaces any part that it changes. */
export interface State {
  readonly setup: SnowQuestSetup;
  cell: number;
  /** The cell that the player last left, which is the way to flee. */
  cameFrom: number;
  health: number;
  cold: number;
  turns: number;
  /** The turns that took time. The weather follows these. */
  clock: number;
  dice: SnowQuestSetup['dice'];
  /** Things that are used up, or not yet made, are left out. */
  things: Readonly<Partial<Record<SnowQuestThing, number | 'carried' | undefined>>>;
  visited: readonly number[];
  /** The visited cells that were not too dark to see. */
  seen: readonly number[];
  fires: readonly number[];
  met: readonly SnowQuestPerson[];
  told: readonly { readonly clue: SnowQuestClue; readonly cell: number }[];
  deeds: readonly SnowQuestDeed[];
  lanternLit: boolean;
  /** Those who have had what they wanted. */
  traded: readonly SnowQuestPerson[];
  wasRescued: boolean;
  everHurt: boolean;
  fight: Fight | null;
  ending: SnowQuestEnding | null;
}

export function start(setup: SnowQuestSetup): State {
  const cell = setup.places.indexOf(deal.start);
  return {
    setup,
    cell,
    cameFrom: cell,
    health: MAX_HEALTH,
    cold: 0,
    turns: 0,
    clock: 0,
    dice: setup.dice,
    things: Object.fromEntries(
      Object.entries(setup.things).map(([id, place]) => [id, setup.places.indexOf(place)]),
    ),
    visited: [cell],
    seen: [cell],
    fires: [],
    met: [],
    told: [],
    deeds: [],
    lanternLit: false,
    traded: [],
    wasRescued: false,
    everHurt: false,
    fight: null,
    ending: null,
  };
}

export const placeIdAt = (state: State, cell = state.cell): SnowQuestPlace =>
  state.setup.places[cell] as SnowQuestPlace;

export const placeAt = (state: State, cell = state.cell): Place => places[placeIdAt(state, cell)];

export const cellOf = (state: State, place: SnowQuestPlace): number =>
  state.setup.places.indexOf(place);

export const cellsWhere = (state: State, test: (cell: number) => unknown): number[] =>
  state.setup.places.map((_, cell) => cell).filter(test);

export const has = (state: State, thing: SnowQuestThing): boolean =>
  state.things[thing] === 'carried';

export const did = (state: State, deed?: SnowQuestDeed): boolean =>
  deed !== undefined && state.deeds.includes(deed);

export const hasWon = (state: State): boolean => did(state, 'monster');

export const isAtLair = (state: State): boolean => placeIdAt(state) === deal.lair;

export const carried = (state: State): SnowQuestThing[] => thingIds.filter((id) => has(state, id));

export const isFood = (thing: SnowQuestThing): boolean => things[thing].eaten !== undefined;

export function isWarm(state: State, cell = state.cell): boolean {
  const { indoors, warm } = placeAt(state, cell);
  return indoors ?? warm ?? state.fires.includes(cell);
}

export function isDark(state: State, cell = state.cell): boolean {
  const lanternThere = has(state, 'lantern') || state.things.lantern === cell;
  return placeAt(state, cell).dark === true && !(state.lanternLit && lanternThere);
}

export const isFrozen = (state: State, thing: SnowQuestThing): boolean =>
  things[thing].site === 'ice' && !did(state, things[thing].deed);

export const isBuried = (state: State, thing: SnowQuestThing): boolean =>
  things[thing].site === 'riddle' && !did(state, things[thing].deed);

export const frozenHere = (state: State): SnowQuestThing | undefined =>
  thingIds.find((id) => state.things[id] === state.cell && isFrozen(state, id));

export const buriedHere = (state: State): SnowQuestThing | undefined =>
  thingIds.find((id) => state.things[id] === state.cell && isBuried(state, id));

export const isInSight = (state: State, thing: SnowQuestThing): boolean =>
  state.things[thing] === state.cell && !isDark(state) && !isBuried(state, thing);

export const thingsInSight = (state: State): SnowQuestThing[] =>
  thingIds.filter((id) => isInSight(state, id));

/** Whoever goes wherever the player goes. */
export const companionOf = (state: State): SnowQuestPerson | undefined =>
  state.traded.find((person) => trades[person]?.companion);

export const cellOfPerson = (state: State, person: SnowQuestPerson): number =>
  person === companionOf(state) ? state.cell : cellOf(state, state.setup.people[person]);

export const peopleHere = (state: State): SnowQuestPerson[] =>
  personIds.filter((id) => cellOfPerson(state, id) === state.cell);

export const scoreOf = (done: readonly SnowQuestDeed[]): number =>
  done.reduce((sum, deed) => sum + deeds[deed].points, 0);

export const maxScore = (): number => scoreOf(Object.keys(deeds) as SnowQuestDeed[]);
