// Serves Lights Out for two, in memory and on loopback, on our rooms or on boardgame.io.
import { createServer, type Server } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import type { Game as PeerGame } from 'boardgame.io';
import type { Game } from '@games/core/engine';
import { createGameServer } from '@games/server';
import { flip, lightsOut } from './lights-out.js';

interface Board {
  lights: boolean[];
  turn: number;
}

// Nobody is held to a rate here, as nobody is on the peer.
const UNLIMITED = 1_000_000;

const forTwo: Game<object, null, Board, number, Board & { status: string }, object> = {
  ...lightsOut,
  start: () => ({ ...lightsOut.start(null), turn: 0 }),
  play(board, cell) {
    const outcome = lightsOut.play(board, cell);
    if (!outcome.ok) return outcome;
    return { ...outcome, state: { lights: outcome.state.lights, turn: 1 - board.turn } };
  },
  view: (board) => ({ turn: board.turn, ...lightsOut.view(board) }),
  seats: { count: 2, turn: ({ turn }) => turn },
};

async function serveOurs(): Promise<Server> {
  const games = await createGameServer({
    database: ':memory:',
    games: { 'lights-out': forTwo },
    limits: { rooms: UNLIMITED, roomsPerMinute: UNLIMITED, movesPerSecond: UNLIMITED },
  });
  const server = createServer();
  games.attach(server);
  return server.listen(0, '127.0.0.1');
}

function servePeer(): Server {
  const require = createRequire(import.meta.url);
  const peer = require('boardgame.io/server') as typeof import('boardgame.io/server');
  const game: PeerGame<Pick<Board, 'lights'>> = {
    name: 'lights-out',
    setup: () => lightsOut.start(null),
    // Its faster setting, and a game for two has no undo here either.
    disableUndo: true,
    turn: { minMoves: 1, maxMoves: 1 },
    moves: { press: ({ G }, cell: number) => flip(G.lights, cell) },
    endIf: ({ G }) => (G.lights.includes(true) ? undefined : { won: true }),
  };
  // Its own `run` listens on every interface.
  return peer.Server({ games: [game], origins: false }).app.listen(0, '127.0.0.1');
}

const server = process.argv[2] === 'ours' ? await serveOurs() : servePeer();
server.on('listening', () => process.send?.(server.address() as AddressInfo));
process.on('message', () => process.send?.(process.cpuUsage()));
process.on('disconnect', () => process.exit());
