import type { FloodItReview } from '@games/core/flood-it';
import type { MouseEvent, ReactElement } from 'react';
import { useFloodIt } from './context.js';

interface ChartProps {
  review: FloodItReview;
  /** The indexes of the costly moves. */
  costly: readonly number[];
  chosen: number | undefined;
  onChoose: (index: number) => void;
}

/** The shortest win still possible after each move: a line that steps up at each costly one. */
export function ReviewChart({ review, costly, chosen, onChoose }: ChartProps): ReactElement {
  const { state, t } = useFloodIt();
  const { par, moveLimit } = state.view;
  const lengths = [review.shortest, ...review.moves.map(({ shortest }) => shortest)];
  const lastMove = review.moves.length;
  const longest = lengths[lastMove] as number;
  // The line to beat: the limit in a lost game, and otherwise par.
  const [goalName, goal] =
    state.view.status === 'lost' && moveLimit ? [t('limit'), moveLimit] : [t('par'), par];
  const low = Math.min(review.shortest, goal);
  const high = Math.max(longest, goal);
  const isOver = longest > goal;
  const range = longest > review.shortest ? `${review.shortest} → ${longest}` : longest;

  // In percent, so that dots and words keep their shape at any width.
  const x = (move: number): number => (100 * move) / lastMove;
  const y = (length: number): number => (100 * (high - length)) / (high - low + 0.5);
  const steps = lengths.map((length, move) => `H${x(move)}V${y(length)}`).join('');
  const line = `M0 ${y(review.shortest)}${steps}`;

  function chooseNearest({ clientX, currentTarget }: MouseEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    const distance = (index: number): number =>
      Math.abs(x(index + 1) - (100 * (clientX - left)) / width);
    const [nearest] = [...costly].sort((first, second) => distance(first) - distance(second));
    if (nearest !== undefined) onChoose(nearest);
  }

  return (
    <div className="gm-steps" dir="ltr" aria-hidden>
      <p>{`${t('shortestWin')}: ${range}`}</p>
      <svg onClick={chooseNearest}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" overflow="visible">
          <path className="gm-under" d={`${line}V100H0z`} />
          <path className="gm-goal" d={`M0 ${y(goal)}H100`} />
          <path d={line} />
        </svg>
        {/* On the side of the goal's line that the steps leave free. */}
        <text
          x={isOver ? '100%' : 0}
          y={`${y(goal)}%`}
          dx={isOver ? -4 : 4}
          dy={isOver ? -4 : 14}
          textAnchor={isOver ? 'end' : 'start'}
        >
          {`${goalName} ${goal}`}
        </text>
        {costly.map((index) => (
          <circle
            key={index}
            cx={`${x(index + 1)}%`}
            cy={`${y(lengths[index + 1] as number)}%`}
            r={index === chosen ? 7 : 4}
          />
        ))}
      </svg>
    </div>
  );
}
