import * as v from 'valibot';
import { Slug } from '../check.js';
import type { Context } from '../context.js';
import type { ContestRow } from '../database/tables.js';
import type { ServedGame } from '../games.js';
import { Refusal } from '../refusal.js';
import { Made, type Definition } from './definition.js';

/** A contest as of one request. */
export interface Contest extends Omit<ContestRow, 'definition'> {
  readonly definition: Definition;
  readonly game: ServedGame;
  readonly isRace: boolean;
  /** When the request came. */
  readonly now: number;
}

const noContest = (): Refusal =>
  new Refusal('no-contest', 'There is no such contest. It may have expired, or been deleted.');

/** The game's list, if the contest plays the whole of it. A day or a race is one puzzle. */
export function listOf({
  game,
  definition,
}: Pick<Contest, 'game' | 'definition'>): ServedGame['list'] {
  const { options, daily, start } = definition;
  return game.list && options?.[game.list.option] && !daily && !start ? game.list : undefined;
}

/** Rejects with a `Refusal` if there is none. */
export async function findContest(context: Context, id: string): Promise<Contest> {
  const { db, settings, games } = context;
  if (!v.is(Slug, id)) throw noContest();
  const row = await db
    .selectFrom('games_contests')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirst();
  const now = settings.calendar();
  if (!row || (row.expires_at ?? Infinity) <= now) throw noContest();
  const stored = v.parse(Made, JSON.parse(row.definition));
  // While processes are being replaced, the options that go with the revision are the stored ones.
  const scheduled = settings.contests[id] && { ...settings.contests[id], options: stored.options };
  const definition: Definition | undefined = row.owner === null ? scheduled : stored;
  const game = definition && games.get(definition.game);
  if (!game) throw noContest();
  return { ...row, definition, game, isRace: definition.start === 'together', now };
}

/** When the puzzle in play is first shown. A race that has not been begun has no such time. */
export function startOf({ isRace, starts_at, definition }: Contest): number {
  return Math.max(definition.opens ?? 0, isRace ? (starts_at ?? Infinity) : 0);
}

export function phaseOf(contest: Contest): 'waiting' | 'open' | 'closed' {
  if (contest.now >= (contest.definition.closes ?? Infinity)) return 'closed';
  return contest.now < startOf(contest) ? 'waiting' : 'open';
}
