import { readName } from '@games/core/remote';
import * as v from 'valibot';
import { Token } from '../check.js';
import type { Context } from '../context.js';
import type { Db } from '../database/tables.js';
import { isRanked, puzzleOf } from './calendar.js';
import { obey, runOf, type Outcome, type Seat } from './commands.js';
import { findContest, phaseOf, type Contest } from './contest.js';
import { createEntry, findEntry, saveEntry } from './entries.js';
import { enrol, type Visitor } from './players.js';
import { attend } from './race.js';
import { describeGame, nameState } from './snapshot.js';
import { describeSeat } from './standings.js';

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

/** Finds the visitor's place, under any name that the message gives. The first look starts their time. */
async function takeSeat(
  context: Context,
  contest: Contest,
  visitor: Visitor,
  message: Message,
): Promise<Seat> {
  const { db } = context;
  const { name } =
    message.type === 'command' && message.command.type === 'name' ? message.command : message;
  const player = await enrol(context, contest, visitor, name);
  if (player && contest.isRace && (await attend(db, contest, player))) {
    return takeSeat(context, await findContest(context, contest.id), visitor, message);
  }
  const [puzzle, phase] = [puzzleOf(contest, message.puzzle), phaseOf(contest)];
  const seat = { contest, visitor, player, puzzle, entry: undefined };
  if (!player || puzzle === undefined || phase === 'waiting') return seat;
  const key = { contest: contest.id, player: player.id, puzzle };
  const entry = await findEntry(db, key);
  return {
    ...seat,
    entry: entry || phase === 'closed' ? entry : await createEntry(db, contest, key),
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

/** Does what the message asks, and gives the visitor's place after that. */
async function act(
  context: Context,
  seat: Seat,
  message: Message,
): Promise<Outcome & { seat: Seat }> {
  const { db } = context;
  if (message.type === 'hello') {
    const isBad = message.name && !readName(message.name);
    const refusal = isBad ? { type: 'refused', command: 'name', reason: 'bad-name' } : undefined;
    return { refusal, seat: await catchUp(db, seat) };
  }
  const { puzzle = message.puzzle, ...outcome } = await obey(db, seat, message);
  if (outcome.played) return { ...outcome, seat: { ...seat, entry: outcome.played.entry } };
  // The command may have changed the contest, or lost to another request that changed the entry.
  const contest = await findContest(context, seat.contest.id);
  return {
    ...outcome,
    seat: await takeSeat(context, contest, seat.visitor, { ...message, puzzle }),
  };
}

/** Answers one message of a player's. All that it knows is read from the database. */
export async function answer(
  context: Context,
  contest: Contest,
  visitor: Visitor,
  message: Message,
): Promise<object> {
  const { db } = context;
  const before = await takeSeat(context, contest, visitor, message);
  const { seat, played, refusal } = await act(context, before, message);
  const { puzzle = '', entry } = seat;
  const seen = nameState(seat);
  // A move in a large league must not pay for the standings, unless it is the last.
  const isQuiet = played && !played.entry.result && !contest.isRace && isRanked(contest, puzzle);
  const news = { refusal, ...(!isQuiet && (await describeSeat(db, seat))) };
  if (seen === message.seen) return { type: 'same', ...news };
  const game = entry ? await describeGame(db, seat, entry, played) : { at: 0, ms: 0 };
  return { type: 'state', puzzle, seen, ...news, ...game };
}
