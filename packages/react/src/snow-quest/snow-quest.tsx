'use client';

import { rejectValue } from '@games/core/engine';
import { snowQuest, snowQuestLabels, type SnowQuestOptions } from '@games/core/snow-quest';
import { createGame } from '../kit/create-game.js';
import type { GameProps } from '../kit/props.js';
import { readBook, type Book } from './book.js';
import { followMatch } from './narrator.js';
import { SnowQuestScreen } from './screen.js';

/** The props of `<SnowQuest/>`. */
export interface SnowQuestProps
  extends SnowQuestOptions, GameProps<typeof snowQuest, typeof snowQuestLabels> {
  /** The music's volume, from 0 to 1; 0.5 by default. It is silent until the player turns it on. */
  volume?: number | undefined;
}

/** A whole text adventure in the snow, with a map, art and music. It works with no props. */
export const SnowQuest = createGame<typeof snowQuest, typeof snowQuestLabels, Book, SnowQuestProps>(
  {
    name: 'SnowQuest',
    game: snowQuest,
    labels: snowQuestLabels,
    optionNames: ['difficulty'],
    propNames: ['volume'],
    checkProps({ volume = 0 }) {
      const isInRange = typeof volume === 'number' && volume >= 0 && volume <= 1;
      if (!isInRange) rejectValue('volume', volume, 'a number from 0 to 1');
    },
    readMemo: readBook,
    updateMemo: followMatch,
    Screen: SnowQuestScreen,
  },
);
