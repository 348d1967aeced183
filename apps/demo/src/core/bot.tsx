'use client';

import { createMatch } from '@games/core/engine';
import { floodIt } from '@games/core/flood-it';
import { useEffect, useState, type ReactElement } from 'react';
import { Board } from './board.js';

export function Bot(): ReactElement {
  const [match] = useState(() => createMatch(floodIt, { seed: 7 }));
  const [view, setView] = useState(match.view);
  const [isOn, setIsOn] = useState(false);

  useEffect(() => match.subscribe(() => setView(match.view)), [match]);
  useEffect(() => {
    if (!isOn) return;
    const timer = setInterval(() => {
      const move = match.hint();
      if (move === undefined) setIsOn(false);
      else match.play(move);
    }, 250);
    return () => clearInterval(timer);
  }, [match, isOn]);

  function toggle(): void {
    if (!isOn && view.status !== 'playing') match.restart();
    setIsOn(!isOn);
  }

  return (
    <>
      <Board view={view} />
      <button type="button" className="button" onClick={toggle}>
        {isOn ? 'Pause the bot' : 'Run the bot'}
      </button>
    </>
  );
}
