import type { FloodItReview } from '@games/core/flood-it';
import type { ReactElement } from 'react';
import { MoveChart } from '../kit/review/review-chart.js';
import { useFloodIt } from './context.js';
import { blamedMoves } from './review-words.js';

interface ChartProps {
  review: FloodItReview;
  chosen: number | undefined;
  onChoose: (index: number) => void;
}

/** The shortest win still possible after each move: a line that steps up at each costly one. */
export function ReviewChart({ review, chosen, onChoose }: ChartProps): ReactElement {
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

  const x = (move: number): number => (100 * move) / lastMove;
  const y = (length: number): number => (100 * (high - length)) / (high - low + 0.5);
  // A step blames its move, so the line slopes evenly across the moves that are not judged.
  const steps = review.moves.map(({ proved, blamed, shortest }, index) => {
    if (!proved && !blamed) return '';
    return `L${x(index)} ${y(lengths[index] as number)}H${x(index + 1)}V${y(shortest)}`;
  });
  const line = `M0 ${y(review.shortest)}${steps.join('')}L100 ${y(longest)}`;

  const marks = blamedMoves(review).map((index) => ({
    index,
    x: x(index + 1),
    y: y(lengths[index + 1] as number),
    number: index + 1,
    name: t('moveNumber', { move: index + 1 }),
  }));

  return (
    <MoveChart
      caption={`${t('shortestWin')}: ${review.proved ? range : t('estimate', { figure: range })}`}
      line={line}
      goal={y(goal)}
      marks={marks}
      marksLabel={t('costlyMoves')}
      chosen={chosen}
      onChoose={onChoose}
    >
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
    </MoveChart>
  );
}
