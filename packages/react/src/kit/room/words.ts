import type { SeatResult } from '@games/core/engine';
import type { RoomState } from '@games/core/session';
import type { RootValue } from '../root/context.js';

type Words = RootValue['t'];

/** A name in the other direction of writing must not reorder the sentence around it. */
export function isolate(name: string): string {
  return /[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(name) ? `\u2068${name}\u2069` : name;
}

/** How a game for several came out, from a seat's own side if there is one. */
export function describeResults(
  results: readonly SeatResult[],
  { seat, names }: Pick<RoomState, 'seat' | 'names'>,
  t: Words,
): string {
  const winner = results.findIndex(({ won }) => won);
  if (winner < 0) return t('drawn');
  if (seat !== null) return t(results[seat]?.won ? 'seatWon' : 'seatLost');
  return t('nameWins', {
    name: isolate(names[winner] || t('playerNumber', { player: winner + 1 })),
  });
}
