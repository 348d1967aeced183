import { setImmediate } from 'node:timers/promises';
import { checkChoice, GameError } from '@games/core/engine';
import { createSecretSeed, type ContestReport, type MadeContest } from '@games/core/remote';
import { check } from '../check.js';
import type { Context } from '../context.js';
import type { ContestRow } from '../database/tables.js';
import type { ServedGame } from '../games.js';
import { Refusal } from '../refusal.js';
import { createId, digest } from '../secrets.js';
import { puzzleOf } from './calendar.js';
import { listOf, type Contest } from './contest.js';
import { Edit, Made, type Definition } from './definition.js';
import { findEntry } from './entries.js';
import { MOST_IN_A_CLASS } from './players.js';
import { RACE_LIFE_MS } from './race.js';
import { listPlayers } from './ranks.js';
import { openLatestRun } from './run.js';
import { deal } from './setups.js';

const CLASS_LIFE_MS = 90 * 24 * 3_600_000;
// Each edit keeps the list as it was, for those who finished it.
const MOST_EDITS = 100;

const invalid = (message: string): GameError => new GameError('invalid-option', message);

/** A contest that is not yet stored. Throws `GameError` for a game that is not served. */
export function draftContest(
  { games, settings }: Context,
  id: string,
  definition: Definition,
): Contest {
  const game = games.get(checkChoice('game', definition.game, [...games.keys()])) as ServedGame;
  const state = { owner: null, revision: 0, round: 0, starts_at: null, expires_at: null };
  const isRace = !!definition.start;
  return {
    id,
    seed: createSecretSeed(),
    ...state,
    definition,
    game,
    isRace,
    now: settings.calendar(),
  };
}

export function rowOf(contest: Contest, definition: object = contest.definition): ContestRow {
  const { id, seed, owner, revision, round, starts_at, expires_at } = contest;
  return {
    id,
    seed,
    owner,
    revision,
    round,
    starts_at,
    expires_at,
    definition: JSON.stringify(definition),
  };
}

/** Throws `GameError` unless the contest can be played, so that its maker hears of a fault before any player. */
export async function checkContest(contest: Contest): Promise<void> {
  const { definition, game, expires_at, isRace } = contest;
  const { options = {}, opens = -Infinity, closes = Infinity, standings, daily } = definition;
  if (closes <= opens) throw invalid('closes must be after opens.');
  if (isRace && standings === false) throw invalid('A race must have its standings.');
  if (expires_at !== null) {
    if (!game.publicOptions)
      throw invalid(`Only the host may make a contest of ${definition.game}.`);
    check('options', game.publicOptions, options);
  }
  if (!daily?.puzzle)
    await deal({ ...contest, definition: { ...definition, daily: undefined } }, '');
}

async function checkRoomForAnother({ db, settings }: Context): Promise<void> {
  // Done here and not only by a timer, which a serverless host would never run.
  await deleteExpired({ db, settings });
  const { contests } = await db
    .selectFrom('games_contests')
    .select((row) => row.fn.countAll().as('contests'))
    .where('expires_at', 'is not', null)
    .executeTakeFirstOrThrow();
  const most = settings.limits.publicContests;
  if (Number(contests) >= most) throw new Refusal('full', `This server has its ${most} contests.`);
}

export async function deleteExpired({
  db,
  settings,
}: Pick<Context, 'db' | 'settings'>): Promise<void> {
  await db.deleteFrom('games_contests').where('expires_at', '<=', settings.calendar()).execute();
}

/** A visitor's contest expires, and has limits on its options and players. */
export async function createContest(
  context: Context,
  given: unknown,
  maker: 'host' | 'visitor',
): Promise<MadeContest> {
  const made = check('contest', Made, given);
  const isVisitors = maker === 'visitor';
  // A class's names and results are its teacher's business.
  const standings = made.standings ?? (!isVisitors || !!made.start);
  const draft = draftContest(context, createId(), { ...made, standings });
  const ownerKey = createId();
  const expires = isVisitors
    ? draft.now + (draft.isRace ? RACE_LIFE_MS : CLASS_LIFE_MS)
    : undefined;
  const contest = { ...draft, owner: digest(ownerKey), expires_at: expires ?? null };
  await checkContest(contest);
  if (isVisitors) await checkRoomForAnother(context);
  await context.db.insertInto('games_contests').values(rowOf(contest)).execute();
  return { id: contest.id, ownerKey, ...(expires && { expires }) };
}

export async function editContest(
  { db }: Context,
  contest: Contest,
  given: unknown,
): Promise<void> {
  const old = contest.definition;
  const {
    options = old.options,
    title = old.title,
    closes = old.closes,
  } = check('changes', Edit, given);
  const isRevised = JSON.stringify(options) !== JSON.stringify(old.options);
  const revision = contest.revision + Number(isRevised);
  const edited = { ...contest, revision, definition: { ...old, options, title, closes } };
  if (isRevised && !(listOf(contest) && listOf(edited))) {
    throw invalid(
      'Only a list of words may be edited, since the players of one puzzle are compared.',
    );
  }
  if (revision > MOST_EDITS)
    throw invalid(`A list may be edited ${MOST_EDITS} times. Make a new contest.`);
  await checkContest(edited);
  const { numUpdatedRows } = await db
    .updateTable('games_contests')
    .set({ definition: rowOf(edited).definition, revision })
    .where((where) => where.and({ id: contest.id, revision: contest.revision }))
    .executeTakeFirstOrThrow();
  if (!numUpdatedRows)
    throw invalid('The list was edited elsewhere at the same moment. Try again.');
}

export async function deleteContest({ db }: Context, { id }: Contest): Promise<void> {
  await db.deleteFrom('games_contests').where('id', '=', id).execute();
}

export async function report({ db }: Context, contest: Contest): Promise<ContestReport> {
  const { game, title, options = {}, closes } = contest.definition;
  const of = { contest: contest.id, puzzle: puzzleOf(contest) ?? '' };
  const players = [];
  for (const listed of await listPlayers(db, of, MOST_IN_A_CLASS)) {
    // SQLite answers without yielding, and 200 sessions would keep every other request waiting.
    await setImmediate();
    const entry = await findEntry(db, { ...of, player: listed.id });
    const run = entry && (await openLatestRun(db, contest, entry));
    players.push({
      ...listed,
      seenAt: undefined,
      readyAfter: undefined,
      game: run?.session.state.game,
    });
  }
  return { game, title, options, closes, expires: contest.expires_at ?? undefined, players };
}
