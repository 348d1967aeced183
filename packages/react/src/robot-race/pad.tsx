'use client';

import { raceLandings } from '@games/core/robot-race';
import type { ReactElement } from 'react';
import { Button, Icon, type ButtonProps } from '../kit/button.js';
import { definePart, Part } from '../kit/parts/part.js';
import { commandOfR } from '../kit/shortcuts.js';
import { useRace } from './context.js';
import { Die } from './die.js';
import { canSteer, FACINGS, isPlayerRacing, isPlayersTurn } from './race.js';
import { SetUp } from './set-up.js';
import { steersTo } from './steering.js';
import { describeLanding } from './words.js';

const ARROWS = {
  up: 'M12 20V4m-6 6l6-6 6 6',
  diagonal: 'M6 18L18 6M9 6h9v9',
  right: 'M4 12h16m-6-6l6 6-6 6',
};
const STEP = 'M7 6l8 6-8 6zm11 0v12';
const PLAY = 'M8 5l11 7-11 7z';
const PAUSE = 'M9 6v12m6-12v12';
const SKIP = 'M4 7l6 5-6 5zm7 0l6 5-6 5zm9 0v10';

/** The die and the buttons that move the race on, or before it the set-up form. */
export const Pad = definePart(function Pad(host) {
  const root = useRace();
  const { state, autoplay, t } = root;
  const { view, room } = state;
  if (state.game.isSettingUp) {
    return (
      <Part name="pad" state="setting-up" {...host}>
        <SetUp />
      </Part>
    );
  }

  const isWatching = room?.seat === null;
  const isAwaiting = room ? !state.can.play : autoplay.isRunning;
  // The arrows stay while the rival answers, so the focus stays on them too.
  const isDriving = isPlayersTurn(view) || (isPlayerRacing(view) && isAwaiting);
  const keys = [t('steerKeys'), !room && commandOfR(root) && t('againKey')];

  return (
    <Part name="pad" {...host}>
      <div className="gm-drive">
        <Die />
        {!isWatching && (isDriving ? <Arrows /> : <Transport />)}
      </div>
      <p className="gm-drive-keys">
        {isDriving && !isWatching ? keys.filter(Boolean).join(', ') : ''}
      </p>
    </Part>
  );
});

function Key(props: ButtonProps & { icon: string; isPrimary?: boolean }): ReactElement {
  const { icon, isPrimary, children, ...rest } = props;
  return (
    <Button data-primary={isPrimary ? '' : undefined} {...rest}>
      <Icon path={icon} />
      <span>{children}</span>
    </Button>
  );
}

function Arrows(): ReactElement {
  const root = useRace();
  const { state, t } = root;
  const isOn = canSteer(state);

  return (
    <div className="gm:flex gm:flex-[1_9em] gm:gap-[inherit]" dir="ltr">
      {FACINGS.map((facing) => {
        const [one = '', two = '', three = ''] = raceLandings(state.view, facing).map((landing) =>
          describeLanding(landing, t),
        );
        return (
          <Key
            key={facing}
            icon={ARROWS[facing]}
            isPrimary={facing === state.hinted}
            disabled={!isOn}
            title={isOn ? t('landings', { one, two, three }) : undefined}
            data-landing={facing === 'diagonal' || undefined}
            {...steersTo(facing, root)}
          >
            {t(facing)}
          </Key>
        );
      })}
    </div>
  );
}

function Transport(): ReactElement {
  const { session, state, autoplay, t } = useRace();
  const { isRunning, run } = autoplay;
  const isOff = !state.can.play;

  function step(): void {
    // A room takes only moves, each from the seat whose turn it is.
    session.send(state.room ? { type: 'play', move: 'roll' } : { type: 'step' });
    run(false);
  }

  function toggle(): void {
    if (!isRunning) session.send({ type: 'step' });
    run(!isRunning);
  }

  function skip(): void {
    session.send({ type: 'skip' });
  }

  return (
    <>
      <Key icon={STEP} disabled={isOff} onClick={step}>
        {t('step')}
      </Key>
      {!state.room && (
        <>
          <Key
            icon={isRunning ? PAUSE : PLAY}
            isPrimary
            disabled={isOff}
            data-landing
            onClick={toggle}
          >
            {t(isRunning ? 'pause' : 'play')}
          </Key>
          <Key icon={SKIP} disabled={isOff || isPlayerRacing(state.view)} onClick={skip}>
            {t('skip')}
          </Key>
        </>
      )}
    </>
  );
}
