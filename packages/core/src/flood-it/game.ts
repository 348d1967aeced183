import type { Game, Outcome } from '../engine/game.js';
import { cornerArea, flood, type Area } from './area.js';
import { MOST_MOVES, type FloodItBoard } from './board.js';
import { checkSetup, setup, type FloodItOptions, type FloodItSetup } from './setup.js';
import { solveForHint } from './solver/quick.js';

/** What a player of Flood-It sees. */
export interface FloodItView extends FloodItBoard {
  /** Won once the board is one colour; lost once the moves run out before that. */
  readonly status: 'playing' | 'won' | 'lost';
  /** How many cells the player holds. */
  readonly held: number;
  /** The moves played so far. */
  readonly movesUsed: number;
  /** The moves allowed; `null` for no limit. */
  readonly moveLimit: number | null;
  /** The length of the `'quick'` solution from the start. */
  readonly par: number;
}

/** What a move of Flood-It did. Each move has one such event. */
export interface FloodItEvent {
  /** The kind of event. */
  readonly type: 'flooded';
  /** The colour played. */
  readonly color: number;
  /** How many cells it absorbed, which may be none. */
  readonly absorbed: number;
}

type Refusal = 'same-color' | 'unknown-color';

interface State {
  readonly setup: FloodItSetup;
  readonly area: Area;
  /** The colour held. */
  readonly color: number;
  readonly movesUsed: number;
  /**
   * How many moves of the par solution are played or no longer needed. The rest always flood the
   * board, whatever else is played, since holding more cells never does harm.
   */
  readonly step: number;
}

function statusOf({ setup, area, movesUsed }: State): FloodItView['status'] {
  if (!area.border.length) return 'won';
  return movesUsed < (setup.moveLimit ?? MOST_MOVES) ? 'playing' : 'lost';
}

function start(setup: FloodItSetup): State {
  return { setup, area: cornerArea(setup), color: setup.cells[0] as number, movesUsed: 0, step: 0 };
}

function moves(state: State): number[] {
  if (statusOf(state) !== 'playing') return [];
  return [...Array(state.setup.colors).keys()].filter((color) => color !== state.color);
}

function play(state: State, color: number): Outcome<State, FloodItEvent, Refusal> {
  if (statusOf(state) !== 'playing') return { ok: false, reason: 'game-over' };
  if (color === state.color) return { ok: false, reason: 'same-color' };
  if (!moves(state).includes(color)) return { ok: false, reason: 'unknown-color' };

  const { setup } = state;
  const area = flood(setup, state.area, color);
  const isUseful = (move: number): boolean =>
    area.border.some((cell) => setup.cells[cell] === move);
  let { step } = state;
  while (step < setup.solution.length && !isUseful(setup.solution[step] as number)) step++;
  return {
    ok: true,
    state: { setup, area, color, movesUsed: state.movesUsed + 1, step },
    events: [{ type: 'flooded', color, absorbed: area.absorbed.length }],
  };
}

function view(state: State): FloodItView {
  const { setup, area, color, movesUsed } = state;
  const { solution, ...board } = setup;
  const cells = setup.cells.map((dealt, cell) => (area.reached[cell] ? color : dealt));
  for (const cell of area.border) cells[cell] = setup.cells[cell] as number;
  const status = statusOf(state);
  return { status, ...board, cells, held: area.size, movesUsed, par: solution.length };
}

function hint(state: State): number | undefined {
  if (statusOf(state) !== 'playing') return undefined;
  const rest = state.setup.solution.slice(state.step);
  // A player who is not behind par needs no search.
  if (state.movesUsed <= state.step) return rest[0];
  const fresh = solveForHint(view(state));
  return (fresh.length < rest.length ? fresh : rest)[0];
}

const scoring = { progress: ({ held, cells }: FloodItView) => held / cells.length };

/** Flood-It: turn the board one colour, from the corner, within the limit. A move is a colour. */
export const floodIt: Game<
  FloodItOptions,
  FloodItSetup,
  State,
  number,
  FloodItView,
  FloodItEvent,
  Refusal
> = { id: 'flood-it', setup, checkSetup, start, play, view, moves, hint, scoring };
