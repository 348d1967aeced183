import { useEffect, useRef, useState } from 'react';
import { useLatest } from '../../kit/use-latest.js';
import { useAdventure } from '../context.js';

/** The volume: the host's, until the player or a new `volume` prop changes it. The session keeps it. */
export function useVolume(): [volume: number, setVolume: (volume: number) => void] {
  const { session, state, props } = useAdventure();
  const { volume: given = 0.5 } = props;
  // A server's session keeps no preference, so each guest has a volume of their own.
  const isServed = !!(state.room ?? state.contest);
  const [own, setOwn] = useState<number>();

  function setVolume(volume: number): void {
    if (isServed) setOwn(volume);
    else session.send({ type: 'volume', volume });
  }

  const chosen = isServed ? own : state.game.volume;
  const latest = useLatest({ chosen, setVolume });
  const lastGiven = useRef(given);
  useEffect(() => {
    if (given !== lastGiven.current && latest().chosen !== undefined) latest().setVolume(given);
    lastGiven.current = given;
  }, [given, latest]);

  return [chosen ?? given, setVolume];
}
