'use client';

import { forwardRef } from 'react';
import { Card } from '../kit/parts/card.js';
import type { RobotRaceProps } from './context.js';
import {
  Board,
  Header,
  Help,
  Log,
  LogPanel,
  Pad,
  Result,
  Review,
  Root,
  Scores,
  Settings,
  Status,
  Tools,
} from './parts/index.js';

/** A whole Robot Race, to watch or to drive. It opens on a set-up form, unless given `robots`. */
export const RobotRace = forwardRef<HTMLDivElement, RobotRaceProps>(function RobotRace(props, ref) {
  return (
    <Root {...props} ref={ref}>
      <Card
        header={<Header />}
        board={<Board />}
        aside={<Log />}
        pad={
          <div className="gm-cockpit">
            <Scores />
            <Pad />
          </div>
        }
        result={<Result />}
        review={<Review />}
        status={<Status />}
        tools={<Tools />}
        help={<Help />}
        settings={
          <>
            <Settings />
            <LogPanel />
          </>
        }
      />
    </Root>
  );
});
RobotRace.displayName = 'RobotRace';
