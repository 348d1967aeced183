import type { AdventureAction, AdventureEvent } from '../types.js';

/** Something that can be done here, for a button. */
export interface AdventureSuggestion {
  /** A few words to show. */
  readonly label: string;
  /** The text to `send`. */
  readonly command: string;
}

/** The interpreter's answer to a line of text. */
export interface AdventureReply<Event = AdventureEvent> {
  /** Plain prose, never empty. A blank line parts paragraphs, and a single `\n` the lines of a list. */
  text: string;
  /** ASCII to set in monospace: a picture of at most 34 columns by 7 rows, or the map. It is never repeated in `text`. */
  art?: string;
  /** Stands in for `art`, and is present whenever it is. */
  artDescription?: string;
  /** Whether `art` is a picture or the map; present whenever it is. */
  artKind?: 'scene' | 'map';
  /** What the front end should now do, since the core has no I/O. */
  request?: 'save' | 'restore';
  /**
   * Present with `request`, for a front end that says in its own words how that went: all of `text`
   * but the paragraph that announces the request. It may be empty.
   */
  story?: string;
  /** Present when the player asks for the music to be turned on or off, for a front end that has any. */
  music?: 'on' | 'off';
  /** Present when the player asks for it louder or softer. */
  volume?: 'up' | 'down';
  /** What the line's moves made happen, in order. Absent when it made no move. */
  events?: readonly Event[];
  /** Why the command, or the last of a chain, was not carried out. */
  problem?: 'unknown-word' | 'incomplete' | 'ambiguous' | 'not-here' | 'refused';
  /** Plain commands that the player may have meant, the likeliest first. `yes` takes the first. */
  offers?: readonly AdventureSuggestion[];
  /** Present when the reply gives a hint, so that a front end can count aids. */
  hinted?: true;
  /** Present when a typo was corrected, or a correction offered. */
  corrected?: true;
}

/** A move of the match, told as if the player had typed it. */
export interface AdventureTelling<Event = AdventureEvent> extends AdventureReply<Event> {
  /** What a player would type for the move. */
  command: string;
  /** What the move made happen, in order. */
  events: readonly Event[];
}

/** What an interpreter remembers between commands, as plain JSON. */
export interface AdventureMemory {
  /** What "it" means. */
  readonly it?: string;
  /** Who "him" and "her" mean. */
  readonly person?: string;
  /** The command that "again" repeats. */
  readonly last?: string;
  /** A command that waits for a noun, with `_` in its place. */
  readonly question?: string;
  /** The commands on offer, one to a line. "Yes" takes the first. */
  readonly confirm?: string;
  /** The square, such as `'A1'`, that a paused journey is bound for. */
  readonly journey?: string;
  /** The words of the last few replies given in this place, which can be examined. */
  readonly recent?: string;
  /** The sights that have been examined, and so are no longer suggested. */
  readonly examined?: string;
}

/** What a host allows and offers. It is read afresh at each command. */
export interface AdventureAids {
  /** The `undo` and `redo` commands, which are on unless this is `false`. */
  undo?: boolean | undefined;
  /** The `hint` command, which is on unless this is `false`. */
  hint?: boolean | undefined;
  /** The `restart` command, which is on unless this is `false`. */
  restart?: boolean | undefined;
  /** `true` when there is a saved game, so that `restore` is offered after a death. */
  restore?: boolean | undefined;
  /** Called as a hint is given, before any later command of the same line. */
  onHint?: (() => void) | undefined;
}

/** Plays a match in English. Its functions need no `this`, and it needs no disposing of. */
export interface AdventureInterpreter<Move = AdventureAction, Event = AdventureEvent> {
  /** The opening, or where a resumed game stands. */
  readonly intro: () => AdventureReply<Event>;
  /** Carries out a line of text. Any text gets a reply. */
  readonly send: (text: string) => AdventureReply<Event>;
  /** Up to 10 things to do here, any offers first. With the compass, they can win the game. */
  readonly suggestions: () => AdventureSuggestion[];
  /** Whole commands that finish a partly typed one, the likeliest first. */
  readonly complete: (text: string) => string[];
  /**
   * Tells an entry of `match.history`, and changes nothing. The latest is told at once, even from a
   * listener, and an earlier one by replaying up to it. Throws `GameError` for any other object.
   */
  readonly describe: (entry: {
    readonly move: Move;
    readonly events: readonly Event[];
  }) => AdventureTelling<Event>;
  /** Pronouns, any open question and any paused journey. A change made directly to the match clears them. */
  readonly memory: AdventureMemory;
}
