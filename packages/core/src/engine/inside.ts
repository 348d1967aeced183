import type { AnyGame } from './game.js';
import type { HistoryEntry, Match, MatchChange } from './match-types.js';

// Registered, so that the ES and CommonJS copies of this package read each other's matches.
export const INSIDE = Symbol.for('@games/core/match');

/** What the core's own layers may ask of a match, at a cost that does not grow with its length. */
export interface Inside<G extends AnyGame> {
  /** The moves so far. Unlike `history` this is no copy, so it changes with the match. */
  entries: () => readonly HistoryEntry<G>[];
  /** The state of the rules as it is now. */
  state: () => ReturnType<G['start']>;
  /** Like `subscribe`, but called before any listener of the host's can change the match again. */
  watch: (watcher: (change: MatchChange) => void) => () => void;
}

export function insideOf<G extends AnyGame>(match: Match<G>): Inside<G> {
  return (match as { [INSIDE]?: Inside<G> })[INSIDE] ?? fromOutside(match);
}

/** A host may wrap a match in an object of its own, which offers only the public members. */
function fromOutside<G extends AnyGame>(match: Match<G>): Inside<G> {
  function state(): ReturnType<G['start']> {
    let reached = match.game.start(match.setup);
    for (const { move } of match.history) {
      const outcome = match.game.play(reached, move);
      if (outcome.ok) reached = outcome.state;
    }
    return reached as ReturnType<G['start']>;
  }
  return { entries: () => match.history, state, watch: match.subscribe };
}
