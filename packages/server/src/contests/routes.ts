import { Hono, type Context as Exchange } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import * as v from 'valibot';
import { callerOf, PlayerId } from '../caller.js';
import { check, Fields, Token } from '../check.js';
import type { Context } from '../context.js';
import { limitBody, readJson, type Env } from '../http.js';
import { Refusal } from '../refusal.js';
import { createId, digest } from '../secrets.js';
import { puzzleOf } from './calendar.js';
import { findContest, type Contest } from './contest.js';
import { createContest, deleteContest, editContest, report } from './owner.js';
import { answer, Message } from './play.js';
import { removeName, removePlayer } from './players.js';
import { describeContest } from './standings.js';

const VERSION = 1;
const MOST_MESSAGE_BYTES = 8192;
const MOST_LIST_BYTES = 131_072;
const COOKIE = 'games-player';
// The longest that a browser allows.
const COOKIE_SECONDS = 400 * 86_400;
// A report or an edit may open 200 sessions or deal a puzzle.
const OWNER_COST = 10;

const isOwner = (c: Exchange, { owner }: Contest): boolean =>
  owner === digest(c.req.header('authorization')?.replace(/^Bearer /, '') ?? '');

/** The requests under `contests/`. */
export function contestRoutes(context: Context): Hono<Env> {
  const { db, settings, limit } = context;
  const find = (c: Exchange): Promise<Contest> => findContest(context, c.req.param('id') ?? '');
  const playerIn = (c: Exchange): string => check('player', PlayerId, c.req.param('player'));

  function forOwner(act: (contest: Contest, c: Exchange) => Promise<unknown>) {
    return async (c: Exchange): Promise<Response> => {
      const contest = await find(c);
      if (!isOwner(c, contest))
        throw new Refusal('not-owner', "This needs the key of the contest's owner.");
      await limit.player(`owner:${contest.id}`, OWNER_COST);
      return c.json((await act(contest, c)) ?? {});
    };
  }

  /** The token for a browser that has none stored. Safari clears a page's storage after a week, but not a server's cookie. */
  function issueToken(c: Exchange): string {
    const kept = getCookie(c, COOKIE);
    const token = v.is(Token, kept) ? kept : createId();
    const secure = !!c.req.header('origin')?.startsWith('https:');
    const path = `${settings.path}/contests`;
    setCookie(c, COOKIE, token, {
      path,
      secure,
      httpOnly: true,
      sameSite: 'Lax',
      maxAge: COOKIE_SECONDS,
    });
    return token;
  }

  async function play(c: Exchange<Env>): Promise<Response> {
    const body = check('message', Fields, await readJson(c));
    if (body.v !== VERSION) throw new Refusal('version', `This server speaks version ${VERSION}.`);
    const message = check('message', Message, body);
    const caller = await callerOf(settings, c.req.raw, c.get('address'));
    if (settings.identify && !caller.user) throw new Refusal('sign-in', 'Sign in to play.');
    const token = caller.user || message.token ? undefined : issueToken(c);
    const id = caller.user?.id ?? digest(message.token ?? token ?? '');
    await limit.player(id);
    const contest = await find(c);
    const visitor = { ...caller, id, isOwner: isOwner(c, contest) };
    return c.json({ v: VERSION, token, ...(await answer(context, contest, visitor, message)) });
  }

  async function make(c: Exchange<Env>): Promise<Response> {
    if (!settings.publicContests)
      throw new Refusal('not-owner', "Only this server's host may make a contest.");
    const caller = await callerOf(settings, c.req.raw, c.get('address'));
    if (settings.identify && !caller.user)
      throw new Refusal('sign-in', 'Sign in to make a contest.');
    await limit.making(caller.person);
    return c.json(await createContest(context, await readJson(c), 'visitor'), 201);
  }

  const publicGames = [...context.games].flatMap(([name, game]) =>
    game.publicOptions ? name : [],
  );

  return new Hono<Env>()
    .get('/', (c) => c.json({ games: settings.publicContests ? publicGames : [] }))
    .post('/', limitBody(MOST_LIST_BYTES), make)
    .get('/:id', async (c) => {
      const contest = await find(c);
      return c.json(await describeContest(db, contest, puzzleOf(contest, c.req.query('date'))));
    })
    .post('/:id', limitBody(MOST_MESSAGE_BYTES), play)
    .get(
      '/:id/report',
      forOwner((contest) => report(context, contest)),
    )
    .patch(
      '/:id',
      limitBody(MOST_LIST_BYTES),
      forOwner(async (contest, c) => editContest(context, contest, await readJson(c))),
    )
    .delete(
      '/:id',
      forOwner((contest) => deleteContest(context, contest)),
    )
    .delete(
      '/:id/players/:player',
      forOwner(({ id }, c) => removePlayer(db, id, playerIn(c))),
    )
    .delete(
      '/:id/players/:player/name',
      forOwner(({ id }, c) => removeName(db, id, playerIn(c))),
    );
}
