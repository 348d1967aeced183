'use client';

import { forwardRef } from 'react';
import { Card } from '../kit/parts/card.js';
import type { FloodItProps } from './context.js';
import {
  Board,
  DailyPanel,
  Header,
  Help,
  Pad,
  Result,
  Review,
  Root,
  Settings,
  Status,
  Tools,
} from './parts/index.js';

/** A whole game of Flood-It, with a par, hints and the best solution. It works with no props. */
export const FloodIt = forwardRef<HTMLDivElement, FloodItProps>(function FloodIt(props, ref) {
  return (
    <Root {...props} ref={ref}>
      <Card
        header={<Header />}
        board={<Board />}
        pad={<Pad />}
        result={<Result />}
        review={<Review />}
        status={<Status />}
        tools={<Tools />}
        help={<Help />}
        daily={<DailyPanel />}
        settings={<Settings />}
      />
    </Root>
  );
});
FloodIt.displayName = 'FloodIt';
