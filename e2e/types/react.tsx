// Compiled against the built packages, and never run.
import {
  createMatch,
  floodIt,
  hangman,
  type FloodItEvent,
  type FloodItView,
  type Match,
} from '@games/core';
import { FloodIt, Hangman, RobotRace, SnowQuest, useGame, type Stats } from '@games/react';
import { expectTypeOf } from 'expect-type';
import { createRef } from 'react';

export const right = [
  <Hangman />,
  <FloodIt />,
  <RobotRace />,
  <SnowQuest />,
  <Hangman words={['snow', { word: 'ice', clue: 'Frozen' }]} labels={{ title: 'Le pendu' }} />,
  <Hangman ref={createRef<HTMLDivElement>()} className="wide" aria-describedby="rules" />,
  <Hangman seed={undefined} theme={undefined} controls={{ hint: undefined }} />,
  <RobotRace robots={[{ name: 'Bolt', driver: 'perfect' }, {}]} />,
  <FloodIt
    match={createMatch(floodIt)}
    onMove={({ move, events, view }) => {
      expectTypeOf(move).toEqualTypeOf<number>();
      expectTypeOf(events).toEqualTypeOf<readonly FloodItEvent[]>();
      expectTypeOf(view).toEqualTypeOf<FloodItView>();
    }}
    onEnd={({ match, stats }) => {
      expectTypeOf(match).toEqualTypeOf<Match<typeof floodIt>>();
      expectTypeOf(stats).toEqualTypeOf<Stats>();
    }}
  />,
];

export const wrong = [
  // @ts-expect-error A size is a number.
  <FloodIt size="14" />,
  // @ts-expect-error `word` is Hangman's.
  <FloodIt word="snow" />,
  // @ts-expect-error This is another game's match.
  <FloodIt match={createMatch(hangman)} />,
  // @ts-expect-error There is no such driver.
  <RobotRace robots={[{ driver: 'reckless' }, {}]} />,
  // @ts-expect-error There is no such theme.
  <SnowQuest theme="sepia" />,
  // @ts-expect-error There is no such label.
  <Hangman labels={{ tittle: 'Le pendu' }} />,
  // @ts-expect-error There is no such control.
  <Hangman controls={{ cheat: false }} />,
  // @ts-expect-error A game takes no children.
  <Hangman>snow</Hangman>,
];

export function useOwnView() {
  // @ts-expect-error `word` is Hangman's.
  useGame(floodIt, { word: 'snow' });

  const { match, view } = useGame(floodIt, { size: 6 });
  expectTypeOf(view).toEqualTypeOf<FloodItView | undefined>();
  // Checking either one narrows both.
  if (match) expectTypeOf(view).toEqualTypeOf<FloodItView>();
  if (view) expectTypeOf(match).toEqualTypeOf<Match<typeof floodIt>>();
}
