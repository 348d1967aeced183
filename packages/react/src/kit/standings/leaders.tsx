import { formatTime, type ContestPlayer } from '@games/core/session';
import type { ReactElement } from 'react';
import { describeAids } from '../daily/words.js';
import { isolate } from '../room/words.js';
import { useRoot, type RootValue } from '../root/context.js';
import { Dotted } from '../unseen.js';

/** The players in order, each with a result or with how far they have come. */
export function Leaders(props: {
  players: readonly ContestPlayer[];
  isWaiting: boolean;
}): ReactElement {
  const { t } = useRoot();
  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a long list scrolls
    <ol className="gm-leaders" aria-label={t('standings')} tabIndex={0}>
      {props.players.map((player, place) => (
        <Leader key={place} player={player} isWaiting={props.isWaiting} />
      ))}
    </ol>
  );
}

function Leader({
  player,
  isWaiting,
}: {
  player: ContestPlayer;
  isWaiting: boolean;
}): ReactElement {
  const root = useRoot();
  const { t } = root;
  const { name = t('anonymous'), isYou, isFinished, isPresent = true, rank, progress = 0 } = player;
  const percent = Math.round(progress * 100);
  const figures = isFinished && !isWaiting ? describeFigures(player, root) : '';
  const note = figures || (isPresent ? '' : t('playerAway'));

  return (
    <li aria-current={isYou || undefined}>
      {rank !== undefined && !isWaiting && <b>{rank}</b>}
      <span translate="no" title={name}>
        {isYou ? t('nameIsYou', { name: isolate(name) }) : isolate(name)}
      </span>
      {note && (
        <small>
          <Dotted>{note}</Dotted>
        </small>
      )}
      {!note && !isWaiting && (
        <svg role="img" aria-label={t('percentDone', { percent })}>
          <rect width="100%" height="100%" />
          <rect width={`${percent}%`} height="100%" />
        </svg>
      )}
    </li>
  );
}

/** What decides a place, in the order in which it does. */
function describeFigures({ won, score, stats }: ContestPlayer, root: RootValue): string {
  const { t, describeScore = (count) => t('dayScore', { count }) } = root;
  const aids = stats && describeAids(stats, t);
  return [
    !won && t('dayLost'),
    aids !== t('unaided') && aids,
    won && score !== undefined && describeScore(score),
    stats && formatTime(stats.elapsedMs),
  ]
    .filter(Boolean)
    .join(' · ');
}
