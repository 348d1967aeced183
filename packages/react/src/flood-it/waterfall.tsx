import type { FloodItView } from '@games/core/flood-it';
import { useEffect, useState, type ReactElement } from 'react';
import { useLatest } from '../kit/use-latest.js';
import { fill, outline } from './shapes.js';

/** How bright the foam is in each band of cells, from the front backwards. */
const FOAM = [0.62, 0.42, 0.26, 0.14, 0.06];
/** A deeper flood takes several steps in one band, so that none lasts more than about 0.6 s. */
const MOST_BANDS = 30;
const EXTRA_MS = 160;
const MS_PER_BAND = 13;

/** The line around the held area: light on dark, so that it shows on any colour. */
export function Shore({ path }: { path: string }): ReactElement {
  return (
    <g className="gm-shore">
      <path d={path} />
      <path d={path} />
    </g>
  );
}

interface WaterfallProps {
  before: FloodItView;
  view: FloodItView;
  /** Each held cell's steps from the corner. */
  distances: readonly number[];
  onEnd: () => void;
}

/** Lies over the new board, and keeps the old colour on the cells that the front has yet to reach. */
export function Waterfall({ before, view, distances, onEnd }: WaterfallProps): ReactElement {
  const depth = Math.max(...distances) + 1;
  const stepsPerBand = Math.ceil(depth / MOST_BANDS);
  const bands = Math.ceil(depth / stepsPerBand) + FOAM.length;
  const [front, setFront] = useState(0);

  const latestOnEnd = useLatest(onEnd);
  useEffect(() => {
    let start: number | undefined;
    let frame = requestAnimationFrame(function flow(now) {
      const share = (now - (start ??= now)) / (EXTRA_MS + bands * MS_PER_BAND);
      if (share >= 1) {
        latestOnEnd()();
        return;
      }
      setFront(Math.floor(share * bands));
      frame = requestAnimationFrame(flow);
    });
    return () => {
      cancelAnimationFrame(frame);
    };
  }, [bands, latestOnEnd]);

  // A cell that is not held has a band of -1.
  const bandOf = (cell: number): number => Math.floor((distances[cell] as number) / stepsPerBand);
  const wasHeld = (cell: number): boolean => before.cells[cell] !== view.cells[cell];
  const isReached = (cell: number): boolean => bandOf(cell) >= 0 && bandOf(cell) <= front;

  return (
    <>
      <path
        className="gm-cells"
        data-paint={before.cells[0]}
        d={fill(view, (cell) => wasHeld(cell) && !isReached(cell))}
      />
      {FOAM.slice(0, front + 1).map((opacity, behind) => (
        <path
          key={behind}
          className="gm-foam"
          opacity={opacity}
          d={fill(view, (cell) => bandOf(cell) === front - behind)}
        />
      ))}
      <Shore path={outline(view, (cell) => wasHeld(cell) || isReached(cell))} />
    </>
  );
}
