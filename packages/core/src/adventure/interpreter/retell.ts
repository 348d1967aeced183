import { GameError } from '../../engine/error.js';
import { insideOf } from '../../engine/inside.js';
import type { HistoryEntry, Match } from '../../engine/match-types.js';
import { perform } from '../actions/play.js';
import type { AdventureGame } from '../game.js';
import type { State } from '../rules/state.js';

type Entry = HistoryEntry<AdventureGame>;

/** Finds the state that an entry of the history led to. Entries asked for in order cost one move each. */
export function statesAfter(match: Match<AdventureGame>): (entry: Entry) => State {
  const inside = insideOf(match);
  let last: { entry: Entry; state: State } | undefined;

  return (entry) => {
    if (entry === inside.latest(1)[0]) return inside.state();
    const entries = inside.entries();
    const from =
      last &&
      entries[last.state.turns - 1] === last.entry &&
      entries.includes(entry, last.state.turns)
        ? last.state
        : match.game.start(match.setup);
    const index = entries.indexOf(entry, from.turns);
    if (index < 0)
      throw new GameError('invalid-option', "entry must be one of this match's history.");

    const moves = entries.slice(from.turns, index + 1);
    const state = moves.reduce((before, { move }) => perform(before, move).state, from);
    last = { entry, state };
    return state;
  };
}
