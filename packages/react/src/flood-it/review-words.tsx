import type { FloodItReview } from '@games/core/flood-it';
import type { ReactElement } from 'react';
import { MoveTable } from '../kit/review/review-table.js';
import { useFloodIt } from './context.js';
import type { Words } from './words.js';

const MOST_LISTED = 4;
const SENTENCES = {
  perfect: 'reviewPerfect',
  'within-par': 'reviewWithinPar',
  'over-par': 'reviewOverPar',
  lost: 'reviewLost',
  unwinnable: 'reviewUnwinnable',
} as const;

/** The numbers of some moves, as in "3, 7 and 12". */
function listMoves(indexes: readonly number[], t: Words): string {
  const numbers = indexes.map((index) => String(index + 1));
  if (numbers.length > MOST_LISTED) {
    const rest = numbers.splice(MOST_LISTED - 1);
    numbers.push(t('moreMoves', { count: rest.length }));
  }
  const last = numbers.pop() ?? '';
  return numbers.length ? t('listEnd', { first: numbers.join(', '), last }) : last;
}

/** The indexes of the moves that are certain to have cost something. */
export function blamedMoves({ moves }: FloodItReview): number[] {
  return moves.flatMap(({ blamed }, index) => (blamed ? [index] : []));
}

/** The sentence that a review leads with. It says only what is proved. */
export function describeReview(review: FloodItReview, t: Words): string {
  const { verdict, decisive, shortest, proved } = review;
  if (proved || (verdict === 'lost' && decisive.length > 0)) {
    const count = verdict === 'unwinnable' ? shortest : decisive.length;
    return t(SENTENCES[verdict], { count, moves: listMoves(decisive, t) });
  }
  const blamed = blamedMoves(review);
  const slots = { count: blamed.length, moves: listMoves(blamed, t) };
  return `${t(blamed.length ? 'reviewBlamed' : 'reviewNoneBlamed', slots)} ${t('estimated')}`;
}

/** The chart, for a screen reader. */
export function ReviewTable({ review }: { review: FloodItReview }): ReactElement {
  const { colorName, t } = useFloodIt();
  const columns = ['moveColumn', 'playedColumn', 'bestColumn', 'shortestWin'] as const;

  return (
    <MoveTable
      label={t('moves')}
      columns={columns.map((column) => t(column))}
      rows={review.moves.map(({ color, best, shortest, proved }, index) => [
        index + 1,
        colorName(color),
        proved ? colorName(best) : '',
        proved ? shortest : t('estimate', { figure: shortest }),
      ])}
    />
  );
}
