import type { SessionState } from '@games/core/session';
import { useMemo, useSyncExternalStore } from 'react';
import type { GameId } from '../site/catalog.js';
import { linkedDate, linkTo, showDate } from './address.js';
import { carryOver, dailyKey, type ReleasedGame } from './released.js';

interface DailyProps {
  daily: { date: string | undefined };
  storageKey: string | undefined;
  fit: true;
  lang: string;
  share: (text: string, state: Pick<SessionState, 'daily'>) => string;
  onEvent: (event: { type: string; date?: string }) => void;
}

const neverChanges = () => (): void => undefined;

/** The props that make a card this site's daily game, on the day that the address asks for. */
export function useDaily(id: GameId, released: ReleasedGame): DailyProps {
  const isBrowser = useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
  // The card gets its key only after this, so it never opens the wrong day or an old record.
  const opening = useMemo(() => {
    if (!isBrowser) return undefined;
    carryOver(id, released);
    return { date: linkedDate(), storageKey: dailyKey(id) };
  }, [isBrowser, id, released]);

  return {
    daily: { date: opening?.date },
    storageKey: opening?.storageKey,
    fit: true,
    lang: 'en-GB',
    share: (text, { daily }) => (daily ? `${text}\n${linkTo(id, daily.date)}` : text),
    onEvent({ type, date }) {
      if (type === 'day' && date) showDate(date);
    },
  };
}
