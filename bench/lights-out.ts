// One small game, written for our engine and for boardgame.io: a press flips a light and those beside it.
import { createRequire } from 'node:module';
import type { Game as PeerGame } from 'boardgame.io';
import { createMatch, type Game } from '@games/core/engine';

// boardgame.io drops its development checks only if this is set before it loads.
process.env.NODE_ENV = 'production';
const require = createRequire(import.meta.url);
const { Client } = require('boardgame.io/client') as typeof import('boardgame.io/client');
const { INVALID_MOVE } = require('boardgame.io/core') as typeof import('boardgame.io/core');

const SIDE = 5;
export const CELLS = SIDE * SIDE;

interface Board {
  lights: boolean[];
}

/** A game in progress on either engine. It plays a move, and returns the lights to draw. */
export type Press = (cell: number) => boolean[] | undefined;

// One lit corner cannot be solved, so a game lasts as long as the benchmark needs.
const deal = (): Board => ({ lights: Array.from({ length: CELLS }, (_, cell) => cell === 0) });
const isCell = (cell: number): boolean => Number.isInteger(cell) && cell >= 0 && cell < CELLS;
const isDark = ({ lights }: Board): boolean => !lights.includes(true);

export function flip(lights: boolean[], cell: number): void {
  lights[cell] = !lights[cell];
  if (cell % SIDE > 0) lights[cell - 1] = !lights[cell - 1];
  if (cell % SIDE < SIDE - 1) lights[cell + 1] = !lights[cell + 1];
  if (cell >= SIDE) lights[cell - SIDE] = !lights[cell - SIDE];
  if (cell < CELLS - SIDE) lights[cell + SIDE] = !lights[cell + SIDE];
}

export const lightsOut: Game<object, null, Board, number, Board & { status: string }, object> = {
  id: 'lights-out',
  setup: () => null,
  checkSetup: () => null,
  start: deal,
  play(board, cell) {
    if (isDark(board)) return { ok: false, reason: 'game-over' };
    if (!isCell(cell)) return { ok: false, reason: 'no-such-cell' };
    const lights = [...board.lights];
    flip(lights, cell);
    return { ok: true, state: { lights }, events: [{ type: 'pressed', cell }] };
  },
  view: (board) => ({ status: isDark(board) ? 'won' : 'playing', lights: board.lights }),
  moves: (board) => (isDark(board) ? [] : [...board.lights.keys()]),
  hint: (board) => (isDark(board) ? undefined : board.lights.indexOf(true)),
};

export function startOurs(): Press {
  const match = createMatch(lightsOut);
  return (cell) => {
    match.play(cell);
    return match.view.lights;
  };
}

/** A local client with no debug panel, as in boardgame.io's tutorial. */
export function startPeer(disableUndo: boolean): Press {
  const game: PeerGame<Board> = {
    setup: deal,
    disableUndo,
    moves: {
      press({ G }, cell: number) {
        if (!isCell(cell)) return INVALID_MOVE;
        flip(G.lights, cell);
      },
    },
    endIf: ({ G }) => (isDark(G) ? { won: true } : undefined),
  };
  const client = Client({ game, numPlayers: 1, debug: false });
  client.start();
  return (cell) => {
    client.moves.press?.(cell);
    return client.getState()?.G.lights;
  };
}
