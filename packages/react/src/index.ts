// Without this, a Server Component that imports one game ships all four under Next.js's webpack.
'use client';

export type { Controls, DayEvent, GameProps, ShareEvent, Stats } from './kit/props.js';
export { useGame } from './kit/use-game.js';
export { Hangman, type HangmanProps, type HangmanResult } from './hangman/index.js';
export { FloodIt, type FloodItProps } from './flood-it/index.js';
export { RobotRace, type RobotRaceProps } from './robot-race/index.js';
export { Adventure, type AdventureLabels, type AdventureProps } from './adventure/index.js';
export { SnowQuest, type SnowQuestProps } from './snow-quest/index.js';
