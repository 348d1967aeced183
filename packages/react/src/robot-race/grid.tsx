import type { ReactElement } from 'react';
import { inPercent, isFine, onSquare, SIDE } from './layout.js';

const linesOf = (size: number): number[] => [...Array(size).keys()];

/** The chequered squares and the flag. */
export function Grid({ size, isGoalTaken }: { size: number; isGoalTaken: boolean }): ReactElement {
  // Where a row's stripe crosses a column's, the even-odd rule leaves the square clear.
  const stripes = linesOf(size).map((line) =>
    line % 2 ? `M${line} 0h1V${size}h-1zM0 ${line}v1H${size}v-1z` : '',
  );

  return (
    <>
      <path
        className="gm:fill-tint"
        transform={`scale(${SIDE / size})`}
        fillRule="evenodd"
        d={stripes.join('')}
      />
      <rect className="gm:stroke-line" width={SIDE} height={SIDE} rx={2} fill="none" />
      <g className="gm:fill-good gm:stroke-good" transform={onSquare({ x: size, y: size }, size)}>
        <path d="M-20-20h40v40h-40z" opacity={0.16} stroke="none" />
        <g transform={isGoalTaken ? 'translate(0 -11) scale(.5)' : undefined}>
          <path d="M-9 14v-27h20v15H-9" fill="none" strokeWidth={1.5} strokeLinejoin="round" />
          <path d="M-9-13h5V2h-5zm10 0h5V2H1zM-9-8h20v5H-9z" fillRule="evenodd" stroke="none" />
        </g>
      </g>
    </>
  );
}

/** The numbers of the columns and the rows, outside the grid. */
export function Axes({ size }: { size: number }): ReactElement {
  return (
    <g className="gm-axes gm:fill-current gm:text-xs" data-fine={isFine(size) || undefined}>
      {linesOf(size).map((line) => {
        const { x, y } = inPercent({ x: line + 1, y: line + 1 }, size);
        return (
          <g key={line}>
            <text x={x} y="100%" dy=".8em">
              {line + 1}
            </text>
            <text x="-.8em" y={y}>
              {line + 1}
            </text>
          </g>
        );
      })}
    </g>
  );
}
