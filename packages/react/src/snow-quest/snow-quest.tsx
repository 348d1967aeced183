'use client';

import { forwardRef } from 'react';
import { Card } from '../kit/parts/card.js';
import type { SnowQuestProps } from './context.js';
import {
  Backpack,
  Board,
  Header,
  Journal,
  Pad,
  Prompt,
  Result,
  Root,
  Settings,
  Status,
  Tools,
  Transcript,
} from './parts/index.js';

/** A whole text adventure in the snow, with a map, art and music. It works with no props. */
export const SnowQuest = forwardRef<HTMLDivElement, SnowQuestProps>(function SnowQuest(props, ref) {
  return (
    <Root {...props} ref={ref}>
      <Card
        header={<Header />}
        board={
          <>
            <Board />
            <Transcript />
            <Prompt />
          </>
        }
        aside={
          <>
            <Backpack />
            <Journal />
          </>
        }
        pad={<Pad />}
        result={<Result />}
        status={<Status />}
        tools={<Tools />}
        settings={<Settings />}
      />
    </Root>
  );
});
SnowQuest.displayName = 'SnowQuest';
