import type { adventureLabels } from '../adventure/labels.js';
import type { AdventureRefusal } from '../adventure/types.js';
import type { commonLabels, historyLabels } from '../engine/common-labels.js';
import type { ReasonOf } from '../engine/game.js';
import type { Label, ReasonKey } from '../engine/wording.js';
import type { floodIt } from '../flood-it/game.js';
import type { floodItLabels } from '../flood-it/labels.js';
import type { hangmanLabels } from '../hangman/labels.js';
import type { hangman } from '../hangman/rules.js';
import type { robotRace } from '../robot-race/game.js';
import type { robotRaceLabels } from '../robot-race/labels.js';
import type { SessionRefusal } from '../session/types.js';
import type { snowQuestLabels } from '../snow-quest/labels.js';

/** Every entry of a table. A reason to refuse that has no entry there is missing from every language too. */
type Translation<Table, Reason extends string> = Record<
  keyof Table | Exclude<Reason | SessionRefusal, ReasonKey<keyof Table>>,
  Label
>;

/** Every entry that `defineGame` adds to a game's own, in another language. */
export type CommonTranslation = Record<
  keyof typeof commonLabels | keyof typeof historyLabels | 'won' | 'lost' | 'over',
  Label
>;

/** Every entry of Hangman's wording table, in another language. */
export type HangmanTranslation = Translation<typeof hangmanLabels, ReasonOf<typeof hangman>>;

/** Every entry of Flood-It's wording table, in another language. */
export type FloodItTranslation = Translation<typeof floodItLabels, ReasonOf<typeof floodIt>>;

/** Every entry of Robot Race's wording table, in another language. */
export type RobotRaceTranslation = Translation<typeof robotRaceLabels, ReasonOf<typeof robotRace>>;

/** Every entry of an adventure's wording table, in another language. */
export type AdventureTranslation = Translation<typeof adventureLabels, AdventureRefusal>;

/** Every entry of SnowQuest's wording table, in another language. */
export type SnowQuestTranslation = Record<keyof typeof snowQuestLabels, Label>;
