'use client';

import { OnDemand } from '../kit/on-demand.js';
import { definePart } from '../kit/parts/part.js';
import { ReviewPanel } from '../kit/parts/review.js';
import { useRace } from './context.js';

/** The review of an ended race, while it is open. Its code loads when it is first opened. */
export const Review = definePart(function Review(host) {
  const { save } = useRace().state;

  return (
    <ReviewPanel {...host}>
      <OnDemand load={() => import('./review-body.js')}>
        {({ ReviewBody }) => save && <ReviewBody key={save} save={save} />}
      </OnDemand>
    </ReviewPanel>
  );
});
