import type { ContestState } from '@games/core/session';
import type { RootValue } from '../root/context.js';

type Words = RootValue['t'];

const ERRORS = {
  'no-contest': 'contestGone',
  full: 'contestFull',
  'sign-in': 'signIn',
  origin: 'cannotLoad',
  version: 'cannotLoad',
} as const;

function describeWait(contest: ContestState, t: Words): string {
  const { needsName, startsAt, isRace, isOwner, players, title } = contest;
  if (startsAt !== undefined) return t('startsIn');
  if (needsName) return title ?? (isRace && players ? t('playerCount', { count: players }) : '');
  if (isRace && players < 2) return t('awaitingPlayers');
  return isOwner ? t('playerCount', { count: players }) : t('awaitingStart');
}

function describePlace(contest: ContestState, t: Words): string[] {
  const { rank, beats, finished, players, isRace, leaders } = contest;
  if (rank === undefined) return [t('resultIsIn')];
  const place = t('yourPlace', { rank, total: finished });
  const ready = leaders.filter(({ isReady }) => isReady).length;
  if (ready) {
    const total = leaders.filter(({ isReady, isPresent }) => isReady || isPresent).length;
    return [place, t('readyOf', { ready, total })];
  }
  if (isRace)
    return finished < players ? [place, t('finishedOf', { finished, total: players })] : [place];
  if (!beats) return [place];
  // Rounding down never claims that everyone was beaten.
  return [place, t('youBeat', { percent: Math.floor(beats * 100 + 1e-9) })];
}

/** How the contest stands for this player, in one line. */
export function describeContest(contest: ContestState, isConnected: boolean, t: Words): string {
  const { error, phase, isFinished, isRanked, isPrivate, finished, players } = contest;
  if (error) return t(ERRORS[error]);
  if (!isConnected) return t('offline');
  if (phase === 'waiting') return describeWait(contest, t);
  if (isRanked === false) return t('notRanked');
  const closed = phase === 'closed' ? [t('contestClosed')] : [];
  if (isFinished) return [...describePlace(contest, t), ...closed].join(' · ');
  return closed[0] ?? (isPrivate ? '' : t('finishedOf', { finished, total: players }));
}
