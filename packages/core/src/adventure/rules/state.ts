import type { Person, Place, Thing, World } from '../story/world.js';
import type { AdventureSetup, AdventureTell } from '../types.js';

export const MAX_HEALTH = 3;

export interface Fight {
  readonly strength: number;
  readonly tell: AdventureTell;
  /** Whether another attack follows this one before the monster is off balance. */
  readonly flurry: boolean;
}

/** A move works on a shallow copy, and replaces any part that it changes. */
export interface State {
  readonly world: World;
  readonly setup: AdventureSetup;
  cell: number;
  /** The cell that the player last left, which is the way to flee. */
  cameFrom: number;
  health: number;
  cold: number;
  turns: number;
  /** The turns that took time. The weather follows these. */
  clock: number;
  dice: AdventureSetup['dice'];
  /** Things that are used up, or not yet made, are left out. */
  things: Readonly<Record<string, number | 'carried' | undefined>>;
  /** The things that were stuck or hidden, and are so no longer. */
  freed: readonly string[];
  /** What the latest task found. */
  found: readonly Thing[];
  visited: readonly number[];
  /** The visited cells that were not too dark to see. */
  seen: readonly number[];
  /** The cells that a task has made into shelters. */
  shelters: readonly number[];
  met: readonly string[];
  told: readonly { readonly clue: string; readonly cell: number }[];
  /** The tasks that have been done at least once. */
  tasks: readonly string[];
  deeds: readonly string[];
  /** Those who have had what they wanted. */
  traded: readonly string[];
  wasRescued: boolean;
  everHurt: boolean;
  fight: Fight | null;
  ending: string | null;
}

export function start(world: World, setup: AdventureSetup): State {
  const cell = setup.places.indexOf(world.story.start);
  const state: State = {
    world,
    setup,
    cell,
    cameFrom: cell,
    health: MAX_HEALTH,
    cold: 0,
    turns: 0,
    clock: 0,
    dice: setup.dice,
    things: Object.fromEntries(
      Object.entries(setup.things).map(([id, place]) => [id, setup.places.indexOf(place ?? '')]),
    ),
    freed: [],
    found: [],
    visited: [cell],
    seen: [],
    shelters: [],
    met: [],
    told: [],
    tasks: [],
    deeds: [],
    traded: [],
    wasRescued: false,
    everHurt: false,
    fight: null,
    ending: null,
  };
  return isDark(state) ? state : { ...state, seen: [cell] };
}

export const placeAt = (state: State, cell = state.cell): Place =>
  state.world.places.get(state.setup.places[cell] ?? '');

export const cellOf = (state: State, place: string): number => state.setup.places.indexOf(place);

export const cellsWhere = (state: State, test: (cell: number) => unknown): number[] =>
  state.world.grid.cells.filter(test);

export const has = (state: State, thing?: string): boolean =>
  thing !== undefined && state.things[thing] === 'carried';

/** Whether a task or a deed has been done. */
export const did = (state: State, id?: string): boolean =>
  id !== undefined && (state.deeds.includes(id) || state.tasks.includes(id));

export const hasWon = (state: State): boolean => did(state, state.world.story.goal);

/** Whether the monster is here, asleep or awake. */
export function isAtLair(state: State): boolean {
  const { monster } = state.world.story;
  return placeAt(state).id === monster?.lair && !did(state, monster.deed);
}

export const carried = (state: State): Thing[] =>
  state.world.things.all.filter(({ id }) => has(state, id));

export const isFood = ({ eaten }: Thing): boolean => eaten !== undefined;

/** Whether a cell gives shelter from the hazard. With no hazard, none does. */
export function isWarm(state: State, cell = state.cell): boolean {
  if (!state.world.story.hazard) return false;
  const { indoors, warm } = placeAt(state, cell);
  return indoors === true || warm === true || state.shelters.includes(cell);
}

export function isDark(state: State, cell = state.cell): boolean {
  const { darkness } = state.world.story;
  if (!darkness || !placeAt(state, cell).dark) return false;
  const { lamp, litBy } = darkness;
  const isLit = !litBy || did(state, litBy);
  return !(isLit && (has(state, lamp) || state.things[lamp] === cell));
}

export function isClosed(state: State, cell: number): boolean {
  const { closed } = placeAt(state, cell);
  return closed !== undefined && !did(state, closed.until);
}

/** The steps to each cell that the player can now walk to. */
export const withinReach = (state: State, from = state.cell): Map<number, number> =>
  state.world.grid.stepsFrom(from, (cell) => !isClosed(state, cell));

export const isStuck = (state: State, { id, stuck }: Thing): boolean =>
  stuck !== undefined && !state.freed.includes(id);

export const isHidden = (state: State, { id, hidden }: Thing): boolean =>
  hidden !== undefined && !state.freed.includes(id);

const thingsHere = (state: State): Thing[] =>
  state.world.things.all.filter(({ id }) => state.things[id] === state.cell);

export const stuckHere = (state: State): Thing[] =>
  thingsHere(state).filter((thing) => isStuck(state, thing));

export const hiddenHere = (state: State): Thing[] =>
  thingsHere(state).filter((thing) => isHidden(state, thing));

export const isInSight = (state: State, thing: Thing): boolean =>
  state.things[thing.id] === state.cell && !isDark(state) && !isHidden(state, thing);

export const thingsInSight = (state: State): Thing[] =>
  thingsHere(state).filter((thing) => isInSight(state, thing));

/** Whether somebody now goes wherever the player goes. */
export const isCompanion = (state: State, { id, trade }: Person): boolean =>
  trade?.companion !== undefined && state.traded.includes(id);

export const cellOfPerson = (state: State, person: Person): number =>
  isCompanion(state, person) ? state.cell : cellOf(state, state.setup.people[person.id] ?? '');

export const peopleHere = (state: State): Person[] =>
  state.world.people.all.filter((person) => cellOfPerson(state, person) === state.cell);

const pointsFor = ({ deeds }: World, ids: readonly string[]): number =>
  ids.reduce((sum, id) => sum + deeds.get(id).points, 0);

export const scoreOf = ({ world, deeds }: State): number => pointsFor(world, deeds);

export const maxScore = ({ world }: State): number => pointsFor(world, world.deeds.ids);
