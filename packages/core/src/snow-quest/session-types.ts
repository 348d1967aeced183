import type { LocalSession, SessionSettings } from '../session/types.js';
import type { snowQuest } from './game.js';
import type { SnowQuestReply, SnowQuestSuggestion } from './types.js';

/** What came of a `save` or a `restore`. Each is a key of the wording table. */
export type SnowQuestOutcome =
  | 'saved'
  | 'savedForNow'
  | 'saving'
  | 'notStored'
  | 'tooLateToSave'
  | 'restored'
  | 'nothingSaved'
  | 'cannotRestore';

/** One exchange of the transcript. */
export interface SnowQuestEntry {
  /** Never used twice in a run, so that an entry is drawn once and announced once. */
  readonly id: number;
  /** What the player typed. */
  readonly command?: string | undefined;
  /** The story's reply, in English. Pictures are left out, since the scene shows them. */
  readonly text: string;
  /** The map, if the reply drew it. */
  readonly map?: string | undefined;
  /** Stands in for `map`. */
  readonly mapDescription?: string | undefined;
  /** What came of a `save` or a `restore`. It follows the write to storage. */
  readonly outcome?: SnowQuestOutcome | undefined;
  /** The same in words, in an entry that the first release stored. */
  readonly note?: string | undefined;
}

/** What SnowQuest's parts need besides the view. */
export interface SnowQuestRun {
  /** The last 100 exchanges. There is always one. */
  readonly transcript: readonly SnowQuestEntry[];
  /** Things to do here, the most useful first. */
  readonly chips: readonly SnowQuestSuggestion[];
  /** Whether there is a save to restore. */
  readonly hasSave: boolean;
  /** The music's volume as the player set it, from 0 to 1. Absent until they do. */
  readonly volume?: number;
}

/** The commands that SnowQuest adds: a typed line, and the player's choice of volume. */
export type SnowQuestCommand =
  | { readonly type: 'say'; readonly text: string }
  | { readonly type: 'volume'; readonly volume: number };

/** The answer to a typed line. It follows the events of any moves that the line made. */
export interface SnowQuestReplied {
  /** The kind of event. */
  readonly type: 'reply';
  /** The interpreter's whole reply, with its picture. */
  readonly reply: SnowQuestReply;
  /** What came of a `save` or a `restore`, if the session dealt with it. */
  readonly outcome?: SnowQuestOutcome;
}

/** How to run a session of SnowQuest. */
export interface SnowQuestSessionSettings extends SessionSettings<typeof snowQuest> {
  /** `false` leaves a reply's `request` to the host, which may keep saves in files. */
  slot?: boolean | undefined;
}

/** A run of SnowQuest. Its `hint`, `undo` and other common commands are told in the transcript too. */
export type SnowQuestSession = LocalSession<
  typeof snowQuest,
  SnowQuestRun,
  SnowQuestCommand,
  SnowQuestReplied
>;
