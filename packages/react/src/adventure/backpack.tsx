'use client';

import { definePart, Part } from '../kit/parts/part.js';
import { useAdventure } from './context.js';
import { ENGLISH } from './english.js';

/** What the player carries. */
export const Backpack = definePart(function Backpack(host) {
  const { state, t } = useAdventure();
  // The best gear comes last in the view, and a phone has room for only a line or two.
  const names = state.view.backpack.map(({ name }) => name).reverse();

  return (
    <Part name="backpack" role="group" aria-label={t('backpack')} tabIndex={0} {...host}>
      <b className="gm:font-bold">{`${t('backpack')} `}</b>
      {names.length > 0 ? (
        <span {...ENGLISH}>{names.join(', ')}</span>
      ) : (
        <span className="gm:text-muted">{t('emptyBackpack')}</span>
      )}
    </Part>
  );
});
