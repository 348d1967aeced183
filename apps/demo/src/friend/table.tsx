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
import { SlimPage } from '../site/slim-page.js';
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

const FOR_TWO =
  'The first to open the link takes the other seat, and anyone after that watches. To try it alone, open it in a private window.';
const FOR_ONE =
  'Anyone who opens the link watches you play. The server counts your hints and your time.';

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
  const { title } = GAMES[link.game];
  const isForTwo = link.game === 'hangman' || link.game === 'robot-race';
  const hasServer = isServed || !isPlaceholder;

  useEffect(() => {
    void session.start();
    return () => void session.stop();
  }, [session]);

  const addressFor = (isWatching: boolean): string =>
    location.origin + pathTo('friend') + writeLink({ ...link, isWatching });

  const isAlone = isForTwo && room?.present.includes(false);
  const invitation = (
    <CopyButton
      className={`min-h-9 px-3 ${isAlone ? 'button-solid' : ''}`}
      text={() => addressFor(!isForTwo)}
    >
      {isForTwo ? 'Copy link to play' : 'Copy link to watch'}
    </CopyButton>
  );
  const notes = (
    <div className="flex flex-wrap items-center gap-x-6 gap-y-3 text-sm">
      <p className="grow basis-80 text-muted">{isForTwo ? FOR_TWO : FOR_ONE}</p>
      {isForTwo && <CopyButton text={() => addressFor(true)}>Copy link to watch</CopyButton>}
      <a className="link py-2" href={pathTo('friend')}>
        Make another room
      </a>
    </div>
  );

  if (!hasServer || room?.closed) {
    return (
      <SlimPage title={title}>
        {room?.closed ? <Farewell reason={room.closed} /> : <NoServer />}
      </SlimPage>
    );
  }
  return (
    <SlimPage title={title} links={invitation} below={notes}>
      <Suspense>
        <Game session={session} fit />
      </Suspense>
    </SlimPage>
  );
}

function Farewell({ reason }: { reason: string }): ReactElement {
  return (
    <div role="alert" className="rounded-xl border border-rule bg-card p-5">
      <p className="mb-2">{FAREWELLS[reason] ?? 'This room has closed.'}</p>
      <a className="link" href={pathTo('friend')}>
        Make a new room
      </a>
    </div>
  );
}
