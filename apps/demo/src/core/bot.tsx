'use client';

import { createMatch } from '@games/core/engine';
import { floodIt, type FloodItView } from '@games/core/flood-it';
import { useEffect, useState, type ReactElement } from 'react';

const COLORS = ['#d3352b', '#fbd948', '#1a73dc', '#12bc70', '#5a3491', '#ff96c5'];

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
      <button type="button" onClick={toggle}>
        {isOn ? 'Pause the bot' : 'Run the bot'}
      </button>
    </>
  );
}

/** A view is only data, so a board can be beads. */
function Board({ view }: { view: FloodItView }): ReactElement {
  const { width, height, cells, held, status, movesUsed, par } = view;
  return (
    <>
      <svg
        viewBox={`0 0 ${width} ${height}`}
        role="img"
        aria-label={`The bot holds ${held} of ${cells.length} cells`}
      >
        {cells.map((color, cell) => (
          <circle
            key={cell}
            cx={(cell % width) + 0.5}
            cy={Math.floor(cell / width) + 0.5}
            r={0.44}
            fill={COLORS[color]}
          />
        ))}
      </svg>
      <code role="status" aria-busy={status === 'playing'}>
        status: {status}, movesUsed: {movesUsed}, par: {par}
      </code>
    </>
  );
}
