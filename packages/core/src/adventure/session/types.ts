import type { AnyGame } from '../../engine/game.js';
import type { LocalSession, SessionSettings } from '../../session/types.js';
import type { AdventureGame } from '../game.js';
import type { AdventureReply, AdventureSuggestion } from '../verbs/types.js';

/** What came of a `save` or a `restore`. Each is a key of the wording table. */
export type AdventureOutcome =
  | 'saved'
  | 'savedForNow'
  | 'saving'
  | 'notStored'
  | 'tooLateToSave'
  | 'restored'
  | 'nothingSaved'
  | 'cannotRestore';

/** One exchange of the transcript. */
export interface AdventureEntry {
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
  readonly outcome?: AdventureOutcome | undefined;
  /** The same in words, in an entry that the first release stored. */
  readonly note?: string | undefined;
}

/** What an adventure's parts need besides the view. */
export interface AdventureRun {
  /** The exchanges so far, up to 1,000 of them and 250,000 characters. There is always one. */
  readonly transcript: readonly AdventureEntry[];
  /** Things to do here, the most useful first. */
  readonly chips: readonly AdventureSuggestion[];
  /** Whether there is a save to restore. */
  readonly hasSave: boolean;
  /** The music's volume as the player set it, from 0 to 1. Absent until they do. */
  readonly volume?: number;
}

/** The commands that an adventure adds: a typed line, and the player's choice of volume. */
export type AdventureCommand =
  | { readonly type: 'say'; readonly text: string }
  | { readonly type: 'volume'; readonly volume: number };

/** The answer to a typed line. It follows the events of any moves that the line made. */
export interface AdventureReplied<Reply = AdventureReply> {
  /** The kind of event. */
  readonly type: 'reply';
  /** The interpreter's whole reply, with its picture. */
  readonly reply: Reply;
  /** What came of a `save` or a `restore`, if the session dealt with it. */
  readonly outcome?: AdventureOutcome;
}

/** How to run a session of an adventure. */
export interface AdventureSessionSettings<
  G extends AnyGame = AdventureGame,
> extends SessionSettings<G> {
  /** `false` leaves a reply's `request` to the host, which may keep saves in files. */
  slot?: boolean | undefined;
}

/** A run of an adventure. Its `hint`, `undo` and other common commands are told in the transcript too. */
export type AdventureSession = LocalSession<
  AdventureGame,
  AdventureRun,
  AdventureCommand,
  AdventureReplied
>;
