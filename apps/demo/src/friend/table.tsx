import { connectSession, type RemoteSession } from '@games/core/remote';
import {
  lazy,
  Suspense,
  useEffect,
  useState,
  useSyncExternalStore,
  type ComponentType,
  type ReactElement,
} from 'react';
import { GAMES, type GameId } from '../site/catalog.js';
import { CopyButton } from '../site/copy-button.js';
import { pathTo } from '../site/path.js';
import { writeLink, type RoomLink } from './link.js';
import { NoServer } from './no-server.js';
import { dial } from './server.js';

type Card = ComponentType<{ session: RemoteSession; fit: boolean }>;

const onDemand = (load: () => Promise<unknown>): Card =>
  lazy(async () => ({ default: (await load()) as Card }));

const CARDS: Record<GameId, Card> = {
  'flood-it': onDemand(async () => (await import('@games/react/flood-it')).FloodIt),
  hangman: onDemand(async () => (await import('@games/react/hangman')).Hangman),
  'robot-race': onDemand(async () => (await import('@games/react/robot-race')).RobotRace),
  'snow-quest': onDemand(async () => (await import('@games/react/snow-quest')).SnowQuest),
};

const FAREWELLS: Record<string, string> = {
  'no-room': 'This room has expired, or its link is not whole.',
  full: 'This room has all the spectators that it can hold.',
  replaced: 'Your seat is open in other tabs. Reload to play here.',
  version: 'The server has been updated. Reload to go on.',
};

/** A room's game, and the links that bring others to it. */
export function Table({ link, isServed }: { link: RoomLink; isServed: boolean }): ReactElement {
  const [session] = useState(() => connectSession(() => dial(link.id, link.isWatching)));
  const { room, isPlaceholder } = useSyncExternalStore(session.subscribe, () => session.state);
  const Game = CARDS[link.game];
  const isForTwo = link.game === 'hangman' || link.game === 'robot-race';
  const hasServer = isServed || !isPlaceholder;

  useEffect(() => {
    void session.start();
    return () => void session.stop();
  }, [session]);

  const addressFor = (isWatching: boolean): string =>
    location.origin + pathTo('friend') + writeLink({ ...link, isWatching });

  return (
    <div className="grid grid-cols-1 gap-x-8 gap-y-2 pt-2 lg:grid-cols-[minmax(0,1fr)_15rem] lg:pt-5">
      <div className="flex flex-wrap items-center gap-2 lg:order-last lg:flex-col lg:items-stretch lg:gap-3">
        <h1 className="headline text-2xl max-lg:sr-only">{`${GAMES[link.game].title} with a friend`}</h1>
        <p className="text-sm text-muted max-lg:hidden">
          {isForTwo
            ? 'The first to open the link takes the other seat, and anyone after that watches. To try it alone, open it in a private window.'
            : 'Anyone who opens the link watches you play. The server counts your hints and your time.'}
        </p>
        {isForTwo && (
          <CopyButton
            className={`max-lg:flex-1 max-lg:px-1 ${room?.present.includes(false) ? 'button-solid' : ''}`}
            text={() => addressFor(false)}
          >
            Copy link to play
          </CopyButton>
        )}
        <CopyButton className="max-lg:flex-1 max-lg:px-1" text={() => addressFor(true)}>
          Copy link to watch
        </CopyButton>
        <a className="link py-2 text-sm max-lg:hidden" href={pathTo('friend')}>
          Make another room
        </a>
      </div>
      {!hasServer ? (
        <NoServer />
      ) : room?.closed ? (
        <div role="alert" className="rounded-xl border border-rule bg-card p-5">
          <p className="mb-2">{FAREWELLS[room.closed] ?? 'This room has closed.'}</p>
          <a className="link" href={pathTo('friend')}>
            Make a new room
          </a>
        </div>
      ) : (
        <div className="h-[calc(100dvh-10.5rem)] max-h-190 min-h-120 lg:h-[calc(100dvh-7rem)]">
          <Suspense>
            <Game session={session} fit />
          </Suspense>
        </div>
      )}
    </div>
  );
}
