import type { RemoteSession } from '@games/core/remote';
import type { RoomState } from '@games/core/session';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { GAMES } from '../site/catalog.js';
import { CopyButton } from '../site/copy-button.js';
import { pathTo } from '../site/path.js';
import { SlimPage } from '../site/slim-page.js';
import { addressOf, writeLink, type FriendLink } from './link.js';
import { NoServer } from './no-server.js';
import { RemoteGame, useRemote, useTitleNews } from './remote-game.js';
import { joinRoom } from './server.js';

const FOR_TWO =
  'Whoever opens the link and presses Join takes the other seat, and anyone else watches. To try it alone, open it in a private window.';
const FOR_ONE =
  'Anyone who opens the link watches you play. The server counts your hints and your time.';

const CLOSINGS: Record<string, string> = {
  'no-room': 'This room has expired, or its link is not whole.',
  damaged: 'The server could not open this room.',
  full: 'This room has all the spectators that it can hold.',
  replaced: 'Your seat is open in other tabs. Reload to play here.',
  version: 'The server has been updated. Reload to go on.',
};

/** What a player in another tab should come back for. */
function newsOf({ seat, turn, names, results, ready }: RoomState): string | undefined {
  if (seat === null || names.length < 2 || names.includes(null)) return undefined;
  if (ready.length) return ready.includes(seat) ? undefined : 'Rematch?';
  if (turn === seat) return 'Your turn';
  return results && (results[seat]?.won ? 'You win' : 'Game over');
}

/** A room's game, and the links that bring others to it. */
export function RoomPage({
  link,
  isServed,
}: {
  link: FriendLink;
  isServed: boolean;
}): ReactElement {
  const session = useRemote(() => joinRoom(link));
  const { phase, isPlaceholder } = session.state;
  const room = session.state.room as RoomState;
  const { title } = GAMES[link.game];
  const isForTwo = room.names.length > 1;
  const isFree = room.names.includes(null);
  const plain = { ...link, isWatching: false, pass: undefined };
  useTitleNews(phase === 'ready' && newsOf(room));

  const instead = room.closed ? (
    <Message>{CLOSINGS[room.closed] ?? 'This room has closed.'}</Message>
  ) : link.pass && phase === 'ready' ? (
    <MoveHere session={session} pass={link.pass} next={writeLink(plain)} />
  ) : (
    !isServed && isPlaceholder && <NoServer />
  );
  if (instead) return <SlimPage title={title}>{instead}</SlimPage>;

  const invitation = !isPlaceholder && (
    <CopyButton
      className={`min-h-9 px-3 ${isFree && room.seat !== null ? 'button-solid' : ''}`}
      text={() => addressOf({ ...plain, isWatching: !isForTwo })}
    >
      {isForTwo ? 'Copy link to play' : 'Copy link to watch'}
    </CopyButton>
  );
  const notes = !isPlaceholder && (
    <div className="flex flex-wrap items-center gap-x-4 gap-y-3 text-sm">
      <p className="basis-full text-muted">{isForTwo ? FOR_TWO : FOR_ONE}</p>
      {isForTwo && (
        <CopyButton text={() => addressOf({ ...plain, isWatching: true })}>
          Copy link to watch
        </CopyButton>
      )}
      {room.pass && (
        <CopyButton text={() => addressOf({ ...plain, pass: room.pass })}>
          Copy link to move to another device
        </CopyButton>
      )}
      <a className="link py-2" href={pathTo('friend')}>
        Make another room
      </a>
    </div>
  );

  return (
    <SlimPage title={title} links={invitation} below={notes}>
      <RemoteGame game={link.game} session={session} />
    </SlimPage>
  );
}

/** A seat moves only at a press, since a chat app may open the link by itself. */
function MoveHere(props: { session: RemoteSession; pass: string; next: string }): ReactElement {
  const { session, pass, next } = props;
  const [isSpent, setIsSpent] = useState(false);
  const isSeated = session.state.room?.seat !== null;

  useEffect(
    () => session.subscribe(({ type }) => type === 'refused' && setIsSpent(true)),
    [session],
  );
  useEffect(() => {
    if (isSeated) location.replace(next);
  }, [isSeated, next]);

  if (isSpent)
    return <Message>This link has been used. Copy a new one where you are playing.</Message>;
  return (
    <div className="stage justify-items-center">
      <p>This link moves your seat to this device.</p>
      <button type="button" onClick={() => session.send({ type: 'sit', pass })}>
        Play here
      </button>
    </div>
  );
}

function Message({ children }: { children: ReactNode }): ReactElement {
  return (
    <div role="alert" className="rounded-xl border border-rule bg-card p-5">
      <p className="mb-2">{children}</p>
      <a className="link" href={pathTo('friend')}>
        Make a new room
      </a>
    </div>
  );
}
