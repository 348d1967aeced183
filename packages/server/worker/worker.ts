import { createRoomRecord, readName } from '@games/core/remote';
import { Hono, type Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { cors } from 'hono/cors';
import * as v from 'valibot';
import { addressOf } from '../src/address.js';
import { Fields, Token } from '../src/check.js';
import { gatherGames } from '../src/games.js';
import { isWelcome } from '../src/origin.js';
import { readVariables } from '../src/variables.js';
import { lobbyOf, type Lobby } from './lobby.js';
import { turnAway, type GameRoom } from './room.js';

export { Lobby } from './lobby.js';
export { GameRoom } from './room.js';

type Variables = Record<string, unknown> & {
  ROOMS: DurableObjectNamespace<GameRoom>;
  LOBBY: DurableObjectNamespace<Lobby>;
};
type Env = { Bindings: Variables };

const GAMES = [...gatherGames().keys()];
const MOST_BYTES = 4096;
const ID = /^[\da-f]{32}$/;

const roomOf = ({ ROOMS }: Variables, id: string): DurableObjectStub<GameRoom> =>
  ROOMS.get(ROOMS.idFromName(id));

async function make(c: Context<Env>): Promise<Response> {
  const body: unknown = await c.req.json().catch(() => undefined);
  if (!v.is(Fields, body)) return c.json({ error: 'malformed' }, 400);
  const { token, name } = body;
  const game = GAMES.find((known) => known === body.game);
  if (!game) return c.json({ error: 'game' }, 400);
  if (!v.is(Token, token)) return c.json({ error: 'token' }, 400);

  const id = crypto.randomUUID().replaceAll('-', '');
  const address = addressOf(c.req.raw, c.req.header('cf-connecting-ip'), () => false);
  const error = await lobbyOf(c.env).enter(id, address);
  if (error) return c.json({ error }, error === 'full' ? 503 : 429);
  await roomOf(c.env, id).make(id, createRoomRecord({ game, token, name: readName(name) }));
  return c.json({ id }, 201);
}

function join(c: Context<Env, '/rooms/:id'>): Response | Promise<Response> {
  const id = c.req.param('id');
  if (c.req.header('upgrade')?.toLowerCase() !== 'websocket') return c.notFound();
  return ID.test(id) ? roomOf(c.env, id).fetch(c.req.raw) : turnAway('no-room');
}

const limitBody = bodyLimit({
  maxSize: MOST_BYTES,
  onError: (c) => c.json({ error: 'too-large' }, 413),
});

export default new Hono<Env>()
  .use(async (c, next) =>
    isWelcome(c.req.raw, readVariables(c.env).origins) ? next() : c.json({ error: 'origin' }, 403),
  )
  // Only a welcome site gets this far.
  .use('/rooms/', cors({ origin: (origin) => origin }))
  .get('/rooms/', (c) => c.json({ games: GAMES }))
  .post('/rooms/', limitBody, make)
  .get('/rooms/:id', join)
  .notFound((c) => c.json({ error: 'not-found' }, 404));
