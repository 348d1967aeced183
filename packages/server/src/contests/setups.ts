import type { SessionSettings } from '@games/core/session';
import type { AnyGame } from '@games/core/engine';
import { once } from 'node:events';
import { check, Fields } from '../check.js';
import type { Db, SetupRow } from '../database/tables.js';
import { sessionOf } from '../games.js';
import { Refusal } from '../refusal.js';
import { digest } from '../secrets.js';
import { calendarOf } from './calendar.js';
import { listOf, type Contest } from './contest.js';

const PUZZLE_PATIENCE_MS = 10_000;

type Options = Record<string, unknown>;

/** The settings of any session of a puzzle. */
export function settingsOf(
  contest: Contest,
  puzzle: string,
  options: Options,
): SessionSettings<AnyGame> {
  const { allow, daily } = contest.definition;
  const settings = {
    allow: { ...allow, next: !!listOf(contest) },
    calendar: () => contest.now,
    device: 'server',
  };
  if (!daily) return { ...settings, options };
  const { from } = calendarOf(daily, contest.now);
  const { seed, ...fixed } = options;
  return {
    ...settings,
    options: { seed },
    daily: { ...daily, date: puzzle, from, puzzle: () => fixed },
  };
}

/** Each puzzle has a seed of its own, so that the save of one says nothing of the next. */
function optionsOf(contest: Contest, puzzle: string): Options {
  const { game, seed, round, definition } = contest;
  const options = { ...game.contest, ...definition.options };
  const index = Math.max(0, round - 1);
  if (game.nth) return { seed, ...options, ...(index && game.nth(index)) };
  const own = { seed: `secret-${digest(seed, puzzle)}` };
  return index ? { ...options, ...own } : { ...own, ...options };
}

/** Deals a puzzle with these options. Throws `GameError` if they are not valid. */
export async function deal(contest: Contest, puzzle: string, day?: Options): Promise<SetupRow> {
  const options = JSON.stringify({ ...optionsOf(contest, puzzle), ...day });
  const given = check('options', Fields, JSON.parse(options));
  const session = sessionOf(contest.game, { ...settingsOf(contest, puzzle, given), now: () => 0 });
  await session.start();
  if (session.state.phase !== 'ready') throw new Error(session.state.daily?.error);
  return {
    contest: contest.id,
    puzzle,
    revision: contest.revision,
    options,
    record: session.record(),
  };
}

async function dealDay(contest: Contest, date: string): Promise<SetupRow> {
  const { puzzle = () => ({}) } = contest.definition.daily ?? {};
  const signal = AbortSignal.timeout(PUZZLE_PATIENCE_MS);
  try {
    const late = once(signal, 'abort').then(() => signal.throwIfAborted());
    const day = await Promise.race([late, (async () => puzzle(date, { signal }))()]);
    return await deal(contest, date, check('puzzle', Fields, day));
  } catch (fault) {
    // The cause may quote the word, so only the log has it.
    console.error(`The contest "${contest.id}" has no valid puzzle for ${date}.`, fault);
    throw new Refusal('offline', `The puzzle for ${date} could not be opened.`);
  }
}

/** A puzzle's set-up, which is fixed by whoever opens it first. */
export async function findSetup(
  db: Db,
  contest: Contest,
  puzzle: string,
  revision = contest.revision,
): Promise<SetupRow> {
  const stored = db
    .selectFrom('games_setups')
    .selectAll()
    .where((where) => where.and({ contest: contest.id, puzzle, revision }));
  const found = await stored.executeTakeFirst();
  if (found) return found;
  const dealt = await (contest.definition.daily ? dealDay : deal)(contest, puzzle);
  await db
    .insertInto('games_setups')
    .values(dealt)
    .onConflict((it) => it.doNothing())
    .execute();
  return stored.executeTakeFirstOrThrow();
}
