import { createRoomRecord, readName } from '@games/core/remote';
import { Hono } from 'hono';
import * as v from 'valibot';
import { callerOf, guestOf } from '../caller.js';
import { Fields, Token } from '../check.js';
import type { Context } from '../context.js';
import { limitBody, readJson, type Env } from '../http.js';
import { Refusal } from '../refusal.js';
import type { Registry } from './registry.js';

const MOST_BYTES = 4096;

/** The requests under `rooms/`, but for the sockets. */
export function roomRoutes(context: Context, rooms: Registry): Hono<Env> {
  const { games, settings, limit } = context;
  return new Hono<Env>()
    .get('/', async (c) => {
      await rooms.ready();
      return c.json({ games: [...games.keys()] });
    })
    .post('/', limitBody(MOST_BYTES), async (c) => {
      const body = await readJson(c, 'malformed');
      if (!v.is(Fields, body)) throw new Refusal('malformed', 'The body must be { game, token }.');
      const caller = await callerOf(settings, c.req.raw, c.get('address'));
      const { game, token, name } = body;
      if (typeof game !== 'string' || !games.has(game))
        throw new Refusal('game', 'This server has no such game.');
      if (!v.is(Token, token))
        throw new Refusal('token', 'A token is 22 to 64 letters, digits, - or _.');
      await limit.making(caller.person);
      const record = createRoomRecord({
        game,
        token,
        name: readName(name),
        ...guestOf(context, caller),
      });
      return c.json({ id: await rooms.make(record) }, 201);
    });
}
