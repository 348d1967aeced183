'use client';

import { hangman } from '@games/core/hangman';
import { useGame } from '@games/react';
import type { ReactElement } from 'react';
import './telegram.css';

const options = { word: 'send more biscuits', seed: 1 };

export function Telegram(): ReactElement | undefined {
  const { match, view } = useGame(hangman, options);
  if (!match) return undefined;

  return (
    <div className="telegram">
      <output>{view.secret ?? view.disguised}</output>
      <p>
        {view.status}, with {view.missesLeft} to spare
      </p>
      <div>
        {view.letters.map(({ letter, state }) => (
          <button
            key={letter}
            aria-disabled={state !== 'unused'}
            onClick={() => match.play(letter)}
          >
            {letter}
          </button>
        ))}
      </div>
      <button onClick={match.restart}>Start over</button>
    </div>
  );
}
