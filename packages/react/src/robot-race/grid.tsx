import type { ReactElement } from 'react';
import { MARGIN, middleOf, onSquare, SIDE } from './layout.js';

/** The chequered squares, their numbers and the flag. */
export function Grid({ size, isGoalTaken }: { size: number; isGoalTaken: boolean }): ReactElement {
  const lines = Array.from({ length: size }, (_, index) => index);
  // Where a row's stripe crosses a column's, the even-odd rule leaves the square clear.
  const stripes = lines.map((line) =>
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
      {lines.map((line) => {
        const [x, y] = middleOf({ x: line + 1, y: line + 1 }, size);
        return (
          <g key={line} fontSize={11} fill="currentColor">
            <text x={x} y={SIDE + MARGIN / 2 + 1}>
              {line + 1}
            </text>
            <text x={-MARGIN / 2 - 1} y={y}>
              {line + 1}
            </text>
          </g>
        );
      })}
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
