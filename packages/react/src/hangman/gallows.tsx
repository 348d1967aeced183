import type { HangmanView } from '@games/core/hangman';
import type { ReactElement } from 'react';

export interface DrawingProps {
  /** The share of the misses that is used, from 0 to 1. */
  spent: number;
  status: HangmanView['status'];
}

// Head, body, arms and legs, in the order that they are drawn.
const STROKES = [
  'M130 40a16 16 0 010 32 16 16 0 010-32',
  'M130 72v42',
  'M130 82q-14 6-20 22',
  'M130 82q14 6 20 22',
  'M130 114q-10 14-14 32',
  'M130 114q10 14 14 32',
];

/** A stroke not yet begun is pushed past its start, or its round cap would show as a dot. */
function undrawn(share: number): number {
  return share > 0 ? Math.max(0, 1 - share) : 1.1;
}

export function Gallows({ spent, status }: DrawingProps): ReactElement {
  return (
    <>
      <path
        className="gm:stroke-edge"
        d="M20 170h160M52 170V14h78v26M52 46l32-32m-48 156l16-20 16 20"
      />
      {status === 'won' ? (
        <g className="gm-cheer gm:stroke-good">
          <path d="M130 64a16 16 0 010 32 16 16 0 010-32m0 32v40m0-26q-20-2-28-22m28 22q20-2 28-22m-28 48l-14 32m14-32l14 32" />
          <path strokeWidth={2.5} d="M124 76v1m12-1v1m-13 7q7 7 14 0" />
        </g>
      ) : (
        <g className={status === 'lost' ? 'gm-swing gm:stroke-bad' : 'gm:stroke-text'}>
          {spent < 1 && (
            <path
              className="gm:stroke-line"
              strokeWidth={2}
              strokeDasharray="1 5"
              d={STROKES.join('')}
            />
          )}
          {STROKES.map((stroke, index) => (
            <path
              key={index}
              className="gm-stroke"
              d={stroke}
              pathLength={1}
              strokeDasharray="1 2"
              strokeDashoffset={undrawn(spent * STROKES.length - index)}
            />
          ))}
          {status === 'lost' && (
            <path strokeWidth={2} d="M121 50l5 5m0-5l-5 5m13-5l5 5m0-5l-5 5m-9 9q5-4 10 0" />
          )}
        </g>
      )}
    </>
  );
}
