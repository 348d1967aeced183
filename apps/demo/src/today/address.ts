import { addDays, dateOf } from '@games/core/session';
import type { GameId } from '../site/catalog.js';
import { pathTo } from '../site/path.js';

/** The address of one day's game. */
export function linkTo(id: GameId, date: string): string {
  return `${location.origin}${pathTo('today', id)}?date=${date}`;
}

/** The date in the address, if it is a real one. */
export function linkedDate(): string | undefined {
  // A chat app may take the full stop after a link to be part of it.
  const date = new URLSearchParams(location.search).get('date')?.slice(0, 10) ?? '';
  const isReal = /^\d{4}-/.test(date) && Date.parse(date) >= 0 && addDays(date, 0) === date;
  return isReal ? date : undefined;
}

/** Keeps the day through a reload. Today has the plain address, which is the one to bookmark. */
export function showDate(date: string): void {
  const query = date === dateOf(Date.now()) ? '' : `?date=${date}`;
  history.replaceState(history.state, '', location.pathname + query);
}
