'use client';

import { FigureList } from '../kit/parts/figures.js';
import { definePart } from '../kit/parts/part.js';
import { useHangman } from './context.js';

/** The misses left, and the score in a list. */
export const Figures = definePart(function Figures(host) {
  const { state, t } = useHangman();
  const { place, listLength, wins, streak } = state.game;

  return (
    <FigureList
      figures={[
        [t('missesLeft'), state.view.missesLeft],
        place
          ? [t('place'), t('placeInList', { place, length: listLength })]
          : [t('guesses'), state.view.guesses],
        !!place && [t('wins'), wins],
        !!place && [t('streak'), streak],
      ]}
      {...host}
    />
  );
});
