import { useEffect, useState, type RefObject } from 'react';
import { isPlayer, isPlayersTurn, turnOf, type Race } from './race.js';

// At normal speed. A hop takes as long as `--gm-hop` in the stylesheet.
const HOP_MS = 180;
const REST_MS = 560;

export interface Autoplay {
  /** Whether the next turn will be taken by itself. */
  isRunning: boolean;
  /** How many times faster than normal. */
  speed: number;
  /** Runs or pauses the race from where it now stands. */
  run: (isOn: boolean) => void;
  changeSpeed: () => void;
}

/** Takes the turns of the robots that no player drives, while `stageRef` is in sight. */
export function useAutoplay(race: Race, stageRef: RefObject<Element | null>): Autoplay {
  const { view, last, session, isHosted, isDealt } = race;
  const [speed, setSpeed] = useState(1);
  const [wish, setWish] = useState<{ last: object; isOn?: boolean | undefined }>({ last });
  const canRun = isDealt && view.status === 'playing' && !isPlayersTurn(view);
  // A wish lasts until a player must decide, or until the race is rewound or replaced.
  if (wish.last !== last) {
    setWish({ last, isOn: canRun && last.type === 'play' ? wish.isOn : undefined });
  }
  const isRunning = canRun && (wish.isOn ?? (!isHosted && view.robots.some(isPlayer)));

  useEffect(() => {
    if (!isRunning) return;
    const hops = last.type === 'play' ? turnOf(last).steps : 0;
    const timer = setInterval(
      () => {
        if (document.hidden || stageRef.current?.closest('[data-away]')) return;
        // Another tab may have taken this turn already.
        const match = session.current();
        if (session.state().last === last) match.play('roll');
      },
      (REST_MS + hops * HOP_MS) / speed,
    );
    return () => {
      clearInterval(timer);
    };
  }, [isRunning, last, session, speed, stageRef]);

  return {
    isRunning,
    speed,
    run(isOn) {
      const now = session.state();
      setWish({ last: now.last, isOn: isPlayersTurn(now.view) ? undefined : isOn });
    },
    changeSpeed() {
      setSpeed(speed < 4 ? speed * 2 : 1);
    },
  };
}
