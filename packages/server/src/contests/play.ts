import * as v from 'valibot';
import { Token } from '../check.js';
import type { Context } from '../context.js';
import type { Db, EntryRow } from '../database/tables.js';
import { calendarOf, isRanked, puzzleOf } from './calendar.js';
import { canRename, obey, runOf, type Played, type Seat } from './commands.js';
import { findContest, phaseOf, startOf, type Contest } from './contest.js';
import { createEntry, findEntry, readResult, saveEntry } from './entries.js';
import { enrol, needsNames, type Visitor } from './players.js';
import { attend } from './race.js';
import { present, presentDays, timeOf } from './snapshot.js';
import { describeContest } from './standings.js';

const envelope = {
  puzzle: v.optional(v.string()),
  seen: v.optional(v.string()),
  token: v.optional(Token),
  name: v.optional(v.unknown()),
};

export const Message = v.variant('type', [
  v.object({ ...envelope, type: v.literal('hello') }),
  v.object({
    ...envelope,
    type: v.literal('command'),
    id: v.pipe(v.string(), v.regex(/^[\w.-]{1,40}$/)),
    at: v.number(),
    command: v.looseObject({ type: v.string() }),
  }),
]);

type Message = v.InferOutput<typeof Message>;

/** Finds the visitor's place, under any name or on any day that the message asks for. The first look starts their time. */
async function takeSeat(
  context: Context,
  contest: Contest,
  visitor: Visitor,
  message: Message,
): Promise<Seat> {
  const { db } = context;
  const { daily } = contest.definition;
  const command = message.type === 'command' ? message.command : undefined;
  const player = await enrol(
    context,
    contest,
    visitor,
    command?.type === 'name' ? command.name : message.name,
  );
  if (player && contest.isRace && (await attend(db, contest, player))) {
    return takeSeat(context, await findContest(context, contest.id), visitor, message);
  }
  const date = command?.type === 'day' ? command.date : undefined;
  const puzzle =
    daily && calendarOf(daily, contest.now).has(date) ? date : puzzleOf(contest, message.puzzle);
  const seat = { contest, visitor, player, puzzle, entry: undefined };
  const phase = phaseOf(contest);
  if (!player || puzzle === undefined || phase === 'waiting') return seat;
  const key = { contest: contest.id, player: player.id, puzzle };
  const entry = await findEntry(db, key);
  return {
    ...seat,
    entry: entry ?? (phase === 'open' ? await createEntry(db, contest, key) : undefined),
  };
}

/** Changes whenever the player's state does, apart from the standings. */
function nameState({ contest, puzzle, entry, player }: Seat): string {
  const { daily } = contest.definition;
  const today = daily && calendarOf(daily, contest.now).today;
  return [
    puzzle,
    today,
    phaseOf(contest),
    contest.revision,
    entry?.started_at,
    entry?.position,
    player?.ready_after,
  ].join();
}

async function standingsFor(db: Db, seat: Seat): Promise<object> {
  const { contest, visitor, player, puzzle, entry } = seat;
  const common = await describeContest(db, contest, puzzle, visitor.id, entry);
  const needsName = !player && needsNames(contest) && common.phase !== 'closed';
  const startsIn = startOf(contest) - contest.now;
  return {
    contest: {
      ...common,
      ...(needsName && { phase: 'waiting', needsName }),
      name: player?.name ?? undefined,
      canRename: canRename(seat),
      isOwner: visitor.isOwner,
    },
    ...(startsIn > 0 && startsIn < Infinity && { startsIn }),
  };
}

/** The player's game. After an ordinary move, it leaves out the days, which have not changed. */
async function gameFor(db: Db, seat: Seat, entry: EntryRow, played?: Played): Promise<object> {
  const { contest } = seat;
  const { session } = played?.run ?? (await runOf(db, contest, entry));
  const shown = present(seat, entry, session.state);
  const last = played?.hasMoved ? session.state.last : undefined;
  const { stats, ...result } = entry.result ? readResult(entry.result) : { stats: undefined };
  const ending = stats && {
    type: 'end',
    view: shown.view,
    stats,
    result,
    scored: true,
    save: shown.save,
  };
  const events = played?.run.events.map((event) => (event.type === 'end' && ending) || event);
  const { daily, daysOff } =
    played && !ending ? {} : await presentDays(db, contest, entry, session);
  return {
    ...{ at: entry.position, ms: timeOf(contest, entry), receipt: entry.receipt ?? undefined },
    ...{ events, ending: played ? undefined : ending, daysOff },
    state: { ...shown, last, daily },
  };
}

/** Writes a run that an edit of the list has changed, since that may have finished it. */
async function catchUp(db: Db, seat: Seat): Promise<Seat> {
  const { contest, entry } = seat;
  if (!entry || entry.result || entry.revision === contest.revision) return seat;
  const run = await runOf(db, contest, entry);
  if (run.revision === entry.revision) return seat;
  return { ...seat, entry: (await saveEntry(db, contest, entry, run)) ?? entry };
}

/** Answers one message of a player's. All that it knows is read from the database. */
export async function answer(
  context: Context,
  contest: Contest,
  visitor: Visitor,
  message: Message,
): Promise<object> {
  const { db } = context;
  let seat = await takeSeat(context, contest, visitor, message);
  const { played, refusal } = message.type === 'command' ? await obey(db, seat, message) : {};
  if (played) seat = { ...seat, entry: played.entry };
  else if (message.type === 'hello') seat = await catchUp(db, seat);
  // The command may have changed the contest, or lost to another request that changed the entry.
  else seat = await takeSeat(context, await findContest(context, contest.id), visitor, message);

  const { puzzle = '', entry } = seat;
  const seen = nameState(seat);
  // A move in a large league must not pay for the standings, unless it is the last.
  const isQuiet = played && !played.entry.result && !contest.isRace && isRanked(contest, puzzle);
  const news = { refusal, ...(!isQuiet && (await standingsFor(db, seat))) };
  if (seen === message.seen) return { type: 'same', ...news };
  return {
    type: 'state',
    puzzle,
    seen,
    at: 0,
    ms: 0,
    ...news,
    ...(entry && (await gameFor(db, seat, entry, played))),
  };
}
