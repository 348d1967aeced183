'use client';

import { forwardRef } from 'react';
import { Card } from '../kit/parts/card.js';
import type { HangmanProps } from './context.js';
import { Board, Header, Pad, Result, Root, Settings, Status, Tools } from './parts/index.js';

/** A whole game of Hangman, with your own words in any alphabet. It works with no props. */
export const Hangman = forwardRef<HTMLDivElement, HangmanProps>(function Hangman(props, ref) {
  return (
    <Root {...props} ref={ref}>
      <Card
        header={<Header />}
        board={<Board />}
        pad={<Pad />}
        result={<Result />}
        status={<Status />}
        tools={<Tools />}
        settings={<Settings />}
      />
    </Root>
  );
});
Hangman.displayName = 'Hangman';
