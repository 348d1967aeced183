import type { ContestState } from '@games/core/session';
import type { ReactElement } from 'react';
import { GAMES } from '../site/catalog.js';
import { CopyButton } from '../site/copy-button.js';
import { pathTo } from '../site/path.js';
import { SlimPage } from '../site/slim-page.js';
import { addressOf, type FriendLink } from './link.js';
import { NoServer } from './no-server.js';
import { RemoteGame, useRemote, useTitleNews } from './remote-game.js';
import { joinRace } from './server.js';

/** What a player in another tab should come back for. */
function newsOf(contest: ContestState): string | undefined {
  const { phase, name, startsAt, isOwner, isFinished, players, leaders } = contest;
  if (!name) return undefined;
  if (startsAt !== undefined) return 'Starting';
  if (phase === 'waiting') return isOwner && players > 1 ? `${players} ready` : undefined;
  if (phase === 'open' && !isFinished) return 'Your turn';
  const asking = leaders.filter(({ isReady }) => isReady);
  return asking.length && !asking.some(({ isYou }) => isYou) ? 'Rematch?' : undefined;
}

/** A race on one puzzle, and the link that brings others to it. */
export function RacePage({
  link,
  isServed,
}: {
  link: FriendLink;
  isServed: boolean;
}): ReactElement {
  const session = useRemote(() => joinRace(link));
  const contest = session.state.contest as ContestState;
  const title = `${GAMES[link.game].title} race`;
  useTitleNews(session.state.phase === 'ready' && newsOf(contest));

  if (!isServed && !contest.game) {
    return (
      <SlimPage title={title}>
        <NoServer />
      </SlimPage>
    );
  }
  const isInviting = contest.isOwner && contest.phase === 'waiting';
  const invitation = !contest.error && (
    <CopyButton
      className={`min-h-9 px-3 ${isInviting ? 'button-solid' : ''}`}
      text={() => addressOf(link)}
    >
      Copy link
    </CopyButton>
  );
  const notes = (
    <div className="flex flex-wrap items-center gap-x-6 gap-y-3 text-sm">
      <p className="grow basis-80 text-muted">
        Up to 30 people get the same puzzle at the same moment. Of those who solve it, the best
        score wins, and then the best time. To try it alone, open the link in a private window.
      </p>
      <a className="link py-2" href={pathTo('friend')}>
        Make another race
      </a>
    </div>
  );

  return (
    <SlimPage title={title} links={invitation} below={notes}>
      <RemoteGame game={link.game} session={session} />
    </SlimPage>
  );
}
