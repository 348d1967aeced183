'use client';

import { definePart } from '../kit/parts/part.js';
import { ResultPanel } from '../kit/parts/result.js';
import { ReviewButton } from '../kit/parts/review.js';
import { Dotted } from '../kit/unseen.js';
import { useRace } from './context.js';
import { describeEnding, finalFigures } from './words.js';

/** The first home, the most points and the figures. It draws nothing during the race. */
export const Result = definePart(function Result(host) {
  const root = useRace();
  const { state, t } = root;
  if (state.view.status === 'playing') return null;

  const ending = describeEnding(root);
  const figures = finalFigures(root).join(' · ');
  const [heading = '', ...details] = ending;

  return (
    <ResultPanel
      heading={heading}
      // "You win!" would be untrue for whoever reads it.
      share={[t('title'), ...ending.slice(-2), figures].join('\n')}
      // `Status` says all this, since a race may end while the focus is elsewhere.
      aria-describedby={undefined}
      actions={<ReviewButton />}
      {...host}
    >
      <p className="gm:font-semibold gm:text-text">{details.join(' ')}</p>
      <p>
        <Dotted>{figures}</Dotted>
      </p>
    </ResultPanel>
  );
});
