import { formatTime } from '@games/core/session';
import { useEffect, useState, type ReactElement } from 'react';

const TICK_MS = 100;

/** The time left before a start, in seconds once it is near. */
export function Countdown({ until }: { until: number }): ReactElement {
  const [now, setNow] = useState(Date.now);
  const seconds = Math.max(1, Math.ceil((until - now) / 1000));
  const isNear = seconds < 60;
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), isNear ? TICK_MS : 1000);
    return () => clearInterval(timer);
  }, [isNear]);

  return (
    <p className="gm-countdown" role="timer" aria-live={seconds <= 3 ? 'assertive' : 'off'}>
      <span key={seconds}>{isNear ? seconds : formatTime(seconds * 1000)}</span>
    </p>
  );
}
