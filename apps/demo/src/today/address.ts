import { addDays, dateOf } from '@games/core/session';
import type { GameId } from '../site/catalog.js';
import { pathTo } from '../site/path.js';

/** Each date begins first at UTC+14. */
const EARLIEST_ZONE_MS = 14 * 60 * 60_000;

/** The address of one day's game. */
export function linkTo(id: GameId, date: string): string {
  return `${location.origin}${pathTo('today', id)}?date=${date}`;
}

/** The date in the address, if it is a real one that has begun somewhere on Earth. */
export function linkedDate(): string | undefined {
  // A chat app may take the full stop after a link to be part of it.
  const date = new URLSearchParams(location.search).get('date')?.slice(0, 10) ?? '';
  const latest = new Date(Date.now() + EARLIEST_ZONE_MS).toISOString().slice(0, 10);
  const isReal = /^\d{4}-/.test(date) && Date.parse(date) >= 0 && addDays(date, 0) === date;
  return isReal && date <= latest ? date : undefined;
}

/** Keeps the day through a reload. Today has the plain address, which is the one to bookmark. */
export function showDate(date: string): void {
  const query = date === dateOf(Date.now()) ? '' : `?date=${date}`;
  history.replaceState(history.state, '', location.pathname + query);
}
