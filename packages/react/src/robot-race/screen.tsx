import type { RobotFacing } from '@games/core/robot-race';
import { useRef, useState, type ReactElement } from 'react';
import { Frame } from '../kit/frame.js';
import { useMessage } from '../kit/use-message.js';
import { Board } from './board.js';
import { commentary, headline } from './commentary.js';
import { Ending } from './ending.js';
import { Log } from './log.js';
import { Pad } from './pad.js';
import { isPlayerRacing, isPlayersTurn, named, type Race } from './race.js';
import { SetUp, type Draft } from './set-up.js';
import { Tools } from './tools.js';
import { useAutoplay } from './use-autoplay.js';
import { useSteering } from './use-steering.js';

// Page Up is the diagonal of a number pad.
const KEYS: Partial<Record<string, RobotFacing>> = {
  arrowup: 'up',
  arrowright: 'right',
  d: 'diagonal',
  pageup: 'diagonal',
};

export function RaceScreen({ screen }: { screen: Race }): ReactElement {
  const race = { ...screen, view: named(screen.view, screen) };
  const { view, match, options, last, session, t } = race;
  const isSettingUp = !race.isHosted && !options.robots && !match.canUndo;
  const [draft, setDraft] = useState<Draft>();
  const boardRef = useRef<SVGSVGElement>(null);
  const logRef = useRef<HTMLDivElement>(null);
  const autoplay = useAutoplay(race, boardRef);
  const steering = useSteering(race, autoplay);
  const [message, say] = useMessage(last, commentary(race));
  const isSpectating = autoplay.isRunning && !isPlayerRacing(view);

  function hint(): void {
    const facing = steering.hint();
    if (facing) say(t('hintFacing', { facing: t(facing) }));
  }

  function onKey(pressed: string): boolean {
    const log = logRef.current;
    // There is no log beside the form, and in the log the arrows scroll.
    if (!log || (log.getRootNode() as Document | ShadowRoot).activeElement === log) return false;
    const key = pressed.toLowerCase();
    const facing = KEYS[key];
    if (key === 'r') session.playAgain();
    else if (facing && isPlayerRacing(view)) steering.steer(facing);
    else return false;
    return true;
  }

  function run(): void {
    autoplay.run(true);
  }

  return (
    <Frame
      screen={race}
      figures={[[t('round'), view.round]]}
      pad={
        isSettingUp ? (
          <SetUp race={race} onDraft={setDraft} onStart={run} />
        ) : (
          <Pad race={race} autoplay={autoplay} steering={steering} />
        )
      }
      result={view.status === 'over' && <Ending race={race} />}
      status={isSettingUp ? t('welcome') : isSpectating ? headline(race) : message}
      tools={
        isSettingUp ? (
          <span className="gm:@md:h-11" />
        ) : (
          <Tools race={race} autoplay={autoplay} onHint={hint} />
        )
      }
      {...(!isSettingUp && {
        settings: (closeButton, close) => (
          <SetUp
            race={race}
            closeButton={closeButton}
            onStart={() => {
              run();
              close();
            }}
          />
        ),
      })}
      onKey={onKey}
    >
      <Board
        race={isSettingUp ? { ...race, view: { ...view, ...draft } } : race}
        steering={isPlayersTurn(view) ? steering : undefined}
        speed={autoplay.speed}
        boardRef={boardRef}
      />
      {!isSettingUp && <Log race={race} logRef={logRef} />}
    </Frame>
  );
}
