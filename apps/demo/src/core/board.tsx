import type { FloodItView } from '@games/core/flood-it';
import type { ReactElement } from 'react';
import { PALETTE } from '../games/flood-it/palette.js';

/** A board as beads, to show that a view is only data. */
export function Board({ view }: { view: FloodItView }): ReactElement {
  const { width, height, cells, held, status, movesUsed, par } = view;
  return (
    <>
      <svg
        viewBox={`0 0 ${width} ${height}`}
        className="mx-auto w-full max-w-96"
        role="img"
        aria-label={`The bot holds ${held} of ${cells.length} cells`}
      >
        {cells.map((color, cell) => (
          <circle
            key={cell}
            cx={(cell % width) + 0.5}
            cy={Math.floor(cell / width) + 0.5}
            r={0.44}
            fill={PALETTE[color]}
            className="motion-safe:transition-colors"
          />
        ))}
      </svg>
      <p className="font-mono text-xs" role="status" aria-busy={status === 'playing'}>
        status: {status}, movesUsed: {movesUsed}, par: {par}
      </p>
    </>
  );
}
