import type { AdventureGame } from '../adventure/game.js';
import { sessionOf } from '../adventure/session/rules.js';
import type { AdventureSessionSettings } from '../adventure/session/types.js';
import { snowQuest } from './game.js';
import type { SnowQuestSession, SnowQuestSessionSettings } from './session-types.js';

/** A run of SnowQuest, with its transcript and save. A day's score is the points. Throws `GameError` for a bad setting. */
export const createSnowQuestSession = (settings?: SnowQuestSessionSettings): SnowQuestSession =>
  sessionOf(snowQuest as AdventureGame, settings as AdventureSessionSettings) as SnowQuestSession;
