import type { ContestSession } from '@games/core/remote';
import type { ContestState } from '@games/core/session';
import type { ReactElement } from 'react';
import { Button, PrimaryButton } from '../button.js';
import { NameForm } from '../room/name-form.js';
import { useRefusal } from '../room/use-refusal.js';
import { useRoot, type RootValue } from '../root/context.js';
import { Dotted } from '../unseen.js';
import { Countdown } from './countdown.js';
import { Leaders } from './leaders.js';
import { describeContest } from './words.js';

export function StandingsBody({ contest }: { contest: ContestState }): ReactElement {
  const { session, state, t } = useRoot<RootValue<ContestSession>>();
  const refusal = useRefusal();
  const { needsName, startsAt, isOwner, isRace, isFinished, leaders, rank } = contest;
  const isConnected = state.phase === 'ready';
  const isWaiting = contest.phase === 'waiting';
  const news = refusal?.text ?? describeContest(contest, isConnected, t);
  // A name is asked for once there is a place to put it by, so that it never delays play.
  const asksName = needsName || (contest.canRename && !contest.name && rank !== undefined);
  const mayBegin = isConnected && isOwner && isRace && !needsName && startsAt === undefined;
  const hasAsked = leaders.some(({ isYou, isReady }) => isYou && isReady);
  const begin = (): void => session.send({ type: 'begin' });

  return (
    <>
      <div className="gm-standing">
        <p role="status">{news && <Dotted key={`${refusal?.count} ${news}`}>{news}</Dotted>}</p>
        {mayBegin && isFinished && hasAsked && <Button onClick={begin}>{t('beginRace')}</Button>}
      </div>
      {isWaiting && startsAt !== undefined && <Countdown until={startsAt} />}
      {asksName && !contest.error && (
        <NameForm
          action={t(needsName ? 'join' : 'saveName')}
          onName={(name) => session.send({ type: 'name', name })}
        />
      )}
      {leaders.length > 0 && <Leaders players={leaders} isWaiting={isWaiting} />}
      {mayBegin && isWaiting && (
        <PrimaryButton disabled={contest.players < 2} onClick={begin}>
          {t('beginRace')}
        </PrimaryButton>
      )}
    </>
  );
}
