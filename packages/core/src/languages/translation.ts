import type { adventureLabels } from '../adventure/labels.js';
import type { commonLabels, historyLabels } from '../engine/common-labels.js';
import type { Label } from '../engine/wording.js';
import type { floodItLabels } from '../flood-it/labels.js';
import type { hangmanLabels } from '../hangman/labels.js';
import type { robotRaceLabels } from '../robot-race/labels.js';
import type { snowQuestLabels } from '../snow-quest/labels.js';

/** Every entry that `defineGame` adds to a game's own, in another language. */
export type CommonTranslation = Record<
  keyof typeof commonLabels | keyof typeof historyLabels | 'won' | 'lost' | 'over',
  Label
>;

/** Every entry of Hangman's wording table, in another language. */
export type HangmanTranslation = Record<keyof typeof hangmanLabels, Label>;

/** Every entry of Flood-It's wording table, in another language. */
export type FloodItTranslation = Record<keyof typeof floodItLabels, Label>;

/** Every entry of Robot Race's wording table, in another language. */
export type RobotRaceTranslation = Record<keyof typeof robotRaceLabels, Label>;

/** Every entry of an adventure's wording table, in another language. */
export type AdventureTranslation = Record<keyof typeof adventureLabels, Label>;

/** Every entry of SnowQuest's wording table, in another language. */
export type SnowQuestTranslation = Record<keyof typeof snowQuestLabels, Label>;
