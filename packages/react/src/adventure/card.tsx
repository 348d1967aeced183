import type { ReactElement } from 'react';
import { Card } from '../kit/parts/card.js';
import { Backpack } from './backpack.js';
import { Board } from './board.js';
import { Header } from './header.js';
import { Help } from './help.js';
import { Journal } from './journal.js';
import { Pad } from './pad.js';
import { Prompt } from './prompt.js';
import { Result } from './result.js';
import { Settings } from './settings.js';
import { Status } from './status.js';
import { Tools } from './tools.js';
import { Transcript } from './transcript.js';

/** The arrangement of an adventure's parts, inside its root. */
export function AdventureCard(): ReactElement {
  return (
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
      help={<Help />}
      settings={<Settings />}
    />
  );
}
