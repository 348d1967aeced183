'use client';

import { surveyBoard } from '@games/core/flood-it';
import { useMemo } from 'react';
import { definePart } from '../kit/parts/part.js';
import { StatusLine } from '../kit/parts/status.js';
import { useFloodIt, type FloodItRoot } from './context.js';
import { describeFlooded } from './words.js';

/** What came of the last move. Screen readers announce it, with what each colour would absorb. */
export const Status = definePart(function Status(host) {
  const root = useFloodIt();
  const { state, isPractice, t } = root;
  const { absorbs } = useMemo(() => surveyBoard(state.view), [state.view]);

  return (
    <StatusLine
      data-reviewing={root.panel?.name === 'review' || undefined}
      spoken={describeBoard(root, absorbs)}
      {...host}
    >
      {isPractice ? `${t('practising')} ${describe(root)}` : describe(root)}
    </StatusLine>
  );
});

function describe(root: FloodItRoot): string {
  const { state, colorName, t } = root;
  const { status, movesUsed, moveLimit, par } = state.view;
  if (status !== 'playing') {
    const watched = status === 'won' ? 'watchedWon' : 'watchedLost';
    return t(state.room?.seat === null ? watched : status, { count: movesUsed, par });
  }
  if (state.hinted !== undefined) return t('hinted', { color: colorName(state.hinted) });
  if (moveLimit === null) return describeChange(root);
  return `${describeChange(root)} ${t('movesLeft', { count: moveLimit - movesUsed })}`;
}

function describeChange({ state: { view, last }, colorName, t }: FloodItRoot): string {
  const [event] = 'events' in last ? last.events : [];
  if (event) {
    const played = t('played', { color: colorName(event.color) });
    return `${played} ${t('absorbed', { count: event.absorbed })}`;
  }
  if (last.type === 'undo') return t('undone');
  return view.movesUsed ? t('resumed', { count: view.movesUsed }) : t('welcome');
}

/** What a sighted player gets from the board and the buttons, with the largest catch first. */
function describeBoard(
  { state: { view, hinted }, colorName, t }: FloodItRoot,
  absorbs: readonly (readonly number[])[],
): string | undefined {
  if (view.status !== 'playing' || hinted !== undefined) return undefined;
  const choices = absorbs
    .map(({ length }, color) => ({ length, color }))
    .filter(({ length }) => length > 0)
    .sort((first, second) => second.length - first.length)
    .map(({ length, color }) => `${colorName(color)} ${length}`)
    .join(', ');
  return `${describeFlooded(view, t)}. ${t('choices', { choices })}`;
}
