import type {
  AdventureCommand,
  AdventureEntry,
  AdventureOutcome,
  AdventureReplied,
  AdventureRun,
  AdventureSessionSettings,
} from '../adventure/session/types.js';
import type { LocalSession } from '../session/types.js';
import type { snowQuest } from './game.js';
import type { SnowQuestReply } from './types.js';

/** What came of a `save` or a `restore`. Each is a key of the wording table. */
export type SnowQuestOutcome = AdventureOutcome;

/** One exchange of the transcript. */
export type SnowQuestEntry = AdventureEntry;

/** What SnowQuest's parts need besides the view. */
export type SnowQuestRun = AdventureRun;

/** The commands that SnowQuest adds: a typed line, and the player's choice of volume. */
export type SnowQuestCommand = AdventureCommand;

/** The answer to a typed line. It follows the events of any moves that the line made. */
export type SnowQuestReplied = AdventureReplied<SnowQuestReply>;

/** How to run a session of SnowQuest. */
export type SnowQuestSessionSettings = AdventureSessionSettings<typeof snowQuest>;

/** A run of SnowQuest. Its `hint`, `undo` and other common commands are told in the transcript too. */
export type SnowQuestSession = LocalSession<
  typeof snowQuest,
  SnowQuestRun,
  SnowQuestCommand,
  SnowQuestReplied
>;
