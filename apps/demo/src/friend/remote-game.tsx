import type { Session } from '@games/core/session';
import {
  lazy,
  Suspense,
  useEffect,
  useState,
  useSyncExternalStore,
  type ComponentType,
  type ReactElement,
} from 'react';
import type { GameId } from '../site/catalog.js';

type Card = ComponentType<{ session: Session; fit: boolean }>;

type AnySession = Pick<Session, 'start' | 'stop'> & {
  state: unknown;
  subscribe: (listener: () => void) => () => void;
};

const onDemand = (load: () => Promise<unknown>): Card =>
  lazy(async () => ({ default: (await load()) as Card }));

const CARDS: Record<GameId, Card> = {
  'flood-it': onDemand(async () => (await import('@games/react/flood-it')).FloodIt),
  hangman: onDemand(async () => (await import('@games/react/hangman')).Hangman),
  'robot-race': onDemand(async () => (await import('@games/react/robot-race')).RobotRace),
  'snow-quest': onDemand(async () => (await import('@games/react/snow-quest')).SnowQuest),
};

/** A game's card, on a session that is served from elsewhere. */
export function RemoteGame({ game, session }: { game: GameId; session: Session }): ReactElement {
  const Game = CARDS[game];
  return (
    <Suspense>
      <Game session={session} fit />
    </Suspense>
  );
}

/** A session that is connected for as long as the page shows it, and renders it again at each change. */
export function useRemote<Remote extends AnySession>(connect: () => Remote): Remote {
  const [session] = useState(connect);
  useSyncExternalStore(session.subscribe, () => session.state);
  useEffect(() => {
    void session.start();
    return () => void session.stop();
  }, [session]);
  return session;
}

/** Puts news before the page's title, for a player who waits in another tab. */
export function useTitleNews(news: string | false | undefined): void {
  useEffect(() => {
    if (!news) return;
    const usual = document.title;
    document.title = `${news} · ${usual}`;
    return () => void (document.title = usual);
  }, [news]);
}
