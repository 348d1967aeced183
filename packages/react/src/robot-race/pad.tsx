import { raceLandings } from '@games/core/robot-race';
import type { ButtonHTMLAttributes, ReactElement } from 'react';
import { Button, Icon } from '../kit/button.js';
import { describeLanding } from './commentary.js';
import { FACINGS, isPlayerRacing, isPlayersTurn, turnOf, type Race } from './race.js';
import { Scoreboard } from './scoreboard.js';
import type { Autoplay } from './use-autoplay.js';
import type { Steering } from './use-steering.js';

const ARROWS = {
  up: 'M12 20V4m-6 6l6-6 6 6',
  diagonal: 'M6 18L18 6M9 6h9v9',
  right: 'M4 12h16m-6-6l6 6-6 6',
};
const STEP = 'M7 6l8 6-8 6zm11 0v12';
const PLAY = 'M8 5l11 7-11 7z';
const PAUSE = 'M9 6v12m6-12v12';
const SKIP = 'M4 7l6 5-6 5zm7 0l6 5-6 5zm9 0v10';
const PIPS = ['', 'M12 12v0', 'M8 16v0m8-8v0', 'M7 17v0m5-5v0m5-5v0'];

interface PadProps {
  race: Race;
  autoplay: Autoplay;
  steering: Steering;
}

/** The scores, the die, and the buttons that move the race on. */
export function Pad(props: PadProps): ReactElement {
  const { view, t } = props.race;
  // The arrows stay while the rival answers, so the focus stays on them too.
  const isDriving = isPlayersTurn(view) || (isPlayerRacing(view) && props.autoplay.isRunning);
  return (
    <div className="gm-race-pad">
      <Scoreboard race={props.race} />
      <div className="gm:flex gm:items-center gm:gap-2">
        <Die race={props.race} />
        {isDriving ? <Arrows {...props} /> : <Transport {...props} />}
      </div>
      <p className="gm:hidden gm:h-4 gm:text-center gm:text-xs gm:text-muted gm:@md:block">
        {isDriving && t('steerKeys')}
      </p>
    </div>
  );
}

function Die({ race: { match, t } }: { race: Race }): ReactElement {
  const entry = match.history.at(-1);
  const turn = entry && turnOf(entry);
  return (
    <svg
      key={match.history.length}
      className="gm-die"
      viewBox="0 0 24 24"
      data-robot={turn?.robot}
      {...(turn
        ? { role: 'img', 'aria-label': t('die', { steps: turn.steps }) }
        : { 'aria-hidden': true })}
    >
      <rect
        className="gm:fill-tint gm:stroke-line"
        x={2}
        y={2}
        width={20}
        height={20}
        rx={5}
        strokeWidth={0.6}
      />
      <path d={PIPS[turn?.steps ?? 3]} />
    </svg>
  );
}

function Key({
  icon,
  isPrimary,
  children,
  ...rest
}: ButtonHTMLAttributes<HTMLButtonElement> & { icon: string; isPrimary?: boolean }): ReactElement {
  return (
    <Button className={`gm-button gm-drive${isPrimary ? ' gm-primary' : ''}`} {...rest}>
      <Icon path={icon} />
      {children}
    </Button>
  );
}

function Arrows({ race: { view, t }, steering }: PadProps): ReactElement {
  const canSteer = isPlayersTurn(view);
  return (
    <div className="gm:flex gm:flex-1 gm:gap-2" dir="ltr">
      {FACINGS.map((facing) => {
        const [one = '', two = '', three = ''] = raceLandings(view, facing).map((landing) =>
          describeLanding(landing, t),
        );
        return (
          <Key
            key={facing}
            icon={ARROWS[facing]}
            isPrimary={facing === steering.hinted}
            disabled={!canSteer}
            title={canSteer ? t('landings', { one, two, three }) : undefined}
            data-landing={facing === 'diagonal' || undefined}
            {...steering.handlers(facing)}
          >
            {t(facing)}
          </Key>
        );
      })}
    </div>
  );
}

function Transport({ race: { view, session, t }, autoplay }: PadProps): ReactElement {
  const { isRunning, run } = autoplay;

  function step(): void {
    session.play('roll');
    run(false);
  }

  function toggle(): void {
    if (!isRunning) session.play('roll');
    run(!isRunning);
  }

  function skip(): void {
    const match = session.current();
    let before: number;
    // Counting the moves also ends this if a callback of the host's restarts the race.
    do {
      before = match.history.length;
      match.play('roll');
    } while (match.history.length > before);
  }

  return (
    <>
      <Key icon={STEP} onClick={step}>
        {t('step')}
      </Key>
      <Key icon={isRunning ? PAUSE : PLAY} isPrimary data-landing onClick={toggle}>
        {t(isRunning ? 'pause' : 'play')}
      </Key>
      <Key icon={SKIP} disabled={isPlayerRacing(view)} onClick={skip}>
        {t('skip')}
      </Key>
    </>
  );
}
