import type { AdventureGame } from '../adventure/game.js';
import { createInterpreter as createAnyInterpreter } from '../adventure/interpreter.js';
import type { Match } from '../engine/match-types.js';
import type { snowQuest } from './game.js';
import type { SnowQuestAids, SnowQuestMemory, SnowQuestNarrator } from './types.js';

/**
 * Plays a match of SnowQuest in English. `memory` goes on from an earlier interpreter's, and `aids`
 * turns off the `undo`, `hint` and `restart` commands.
 */
export const createInterpreter = (
  match: Match<typeof snowQuest>,
  memory?: SnowQuestMemory,
  aids?: SnowQuestAids,
): SnowQuestNarrator =>
  createAnyInterpreter(match as Match<AdventureGame>, memory, aids) as SnowQuestNarrator;
