import type { AnyGame, EventOf, Labels, Match, MoveOf, ViewOf } from '@games/core/engine';
import type {
  DailySettings,
  Session,
  SessionEvent,
  SessionState,
  SessionStorage,
  Stats,
} from '@games/core/session';
import type { HTMLAttributes } from 'react';

/** The aids and extras that a host can turn off. A game ignores those that it does not have. */
export interface Controls {
  /** Undo and redo. */
  undo?: boolean | undefined;
  /** The hint button. */
  hint?: boolean | undefined;
  /** The player's settings. Off by default with `seed`, `board` or `word`, and always with `match`. */
  settings?: boolean | undefined;
  /** The best solution, shown after the end. */
  solution?: boolean | undefined;
  /** The clock. */
  timer?: boolean | undefined;
  /** "Copy result", and "Share" on a device with a share sheet. */
  share?: boolean | undefined;
  /** Beginning the same game again. */
  restart?: boolean | undefined;
  /** Dealing another game. */
  next?: boolean | undefined;
  /** The review, offered after the end. */
  review?: boolean | undefined;
}

export type { Stats };

/** Tells `onEvent` that the player shared a result. */
export interface ShareEvent {
  /** The kind of event. */
  readonly type: 'share';
  /** What was shared. */
  readonly text: string;
}

/** Tells `onEvent` that the player went to another day's puzzle. */
export interface DayEvent {
  /** The kind of event. */
  readonly type: 'day';
  /** The day now in play, as `'YYYY-MM-DD'`. */
  readonly date: string;
}

/** The props that every game takes. Any other `div` attribute goes to the root. */
export interface GameProps<
  G extends AnyGame,
  Table,
  Extra = unknown,
  Command = never,
  Event = never,
> extends Omit<HTMLAttributes<HTMLDivElement>, 'children' | 'dangerouslySetInnerHTML'> {
  /** Called once for each move, never for a restored game's past. */
  onMove?:
    | ((turn: { move: MoveOf<G>; events: readonly EventOf<G>[]; view: ViewOf<G> }) => void)
    | undefined;
  /** Called once for each ending, never for a restored game's past. Practice has `scored: false`. */
  onEnd?:
    | ((ending: { view: ViewOf<G>; match: Match<G>; stats: Stats; scored?: boolean }) => void)
    | undefined;
  /** Called with every event of the session, and when the player shares a result or changes day. */
  onEvent?: ((event: SessionEvent<G> | Event | ShareEvent | DayEvent) => void) | undefined;
  /** A session that the host owns, starts and stops, in place of the options. */
  session?: Session<G, Extra, Command, Event> | undefined;
  /** Plays the puzzle of a date, `'YYYY-MM-DD'`. `true` is today's, and an object a schedule. */
  daily?: string | boolean | DailySettings<G> | undefined;
  /** Tells the time, in milliseconds since 1970, as for a preview of a day to come. The default is `Date.now`. */
  calendar?: (() => number) | undefined;
  /** Where `storageKey` keeps the game. The default is `localStorage`. */
  storage?: SessionStorage | undefined;
  /** Holds a copy of what goes to a `storage` that answers later. The default is `localStorage`. */
  backup?: SessionStorage | null | undefined;
  /** Returns the text to share, given the usual one. */
  share?: ((text: string, state: SessionState<G, Extra>) => string) | undefined;
  /** Fills the height of a parent that has one, as well as its width. */
  fit?: boolean | undefined;
  /** A match that the host owns and may drive, in place of the options. */
  match?: Match<G> | undefined;
  /** Keeps the game under this key. Without one, storage is never touched. */
  storageKey?: string | undefined;
  /** Turns off any aid, as in `{ hint: false }`. */
  controls?: Controls | undefined;
  /** Replaces any entries of the game's wording table. */
  labels?: Labels<Table> | undefined;
  /** The language of `labels`, which picks their plural forms. */
  lang?: string | undefined;
  /** By default a game follows the host's `color-scheme`. */
  theme?: 'light' | 'dark' | 'system' | undefined;
  /** Takes the keyboard's focus once the game is dealt. */
  autoFocus?: boolean | undefined;
}
