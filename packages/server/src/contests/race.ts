import type { ContestPlayer } from '@games/core/session';
import type { Db, PlayerRow } from '../database/tables.js';
import type { Contest } from './contest.js';
import { MOST_IN_A_RACE, updatePlayer } from './players.js';
import { listPlayers } from './ranks.js';

export const RACE_LIFE_MS = 24 * 3_600_000;
const COUNTDOWN_MS = 3000;
// A page asks for news each second, and most of those requests need not write.
const NOTED_EVERY_MS = 4000;
const ABSENT_AFTER_MS = 12_000;

/** Everyone in the race, as `you` see them. Nothing in it spoils the puzzle. */
export async function listRacers(db: Db, contest: Contest, you?: string): Promise<ContestPlayer[]> {
  const { id, round, now } = contest;
  const players = await listPlayers(db, { contest: id, puzzle: String(round) }, MOST_IN_A_RACE);
  return players.map(({ id, name, isFinished, rank, won, score, stats, progress, ...times }) => ({
    ...{ name, isFinished, rank, won, score, stats, progress },
    isYou: id === you,
    isPresent: now - times.seenAt < ABSENT_AFTER_MS,
    isReady: round > 0 && times.readyAfter === round,
  }));
}

/** Counts down to the next round. Of several requests that try at once, one does. */
export async function beginRound(db: Db, contest: Contest): Promise<void> {
  const { id, round, now, expires_at } = contest;
  await db
    .updateTable('games_contests')
    .set({
      round: round + 1,
      starts_at: now + COUNTDOWN_MS,
      expires_at: expires_at && now + RACE_LIFE_MS,
    })
    .where((where) => where.and({ id, round }))
    .execute();
}

/**
 * Notes that a racer is here, and begins the rematch once all who are here have asked for it, so
 * that nobody's ending is wiped while they read it. Returns whether it has begun.
 */
export async function attend(db: Db, contest: Contest, player: PlayerRow): Promise<boolean> {
  const { now, round } = contest;
  if (now - player.seen_at >= NOTED_EVERY_MS) await updatePlayer(db, player, { seen_at: now });
  if (!round || player.ready_after !== round) return false;
  const present = (await listRacers(db, contest)).filter(({ isPresent }) => isPresent);
  const isAgreed = present.length > 1 && present.every(({ isReady }) => isReady);
  if (isAgreed) await beginRound(db, contest);
  return isAgreed;
}
