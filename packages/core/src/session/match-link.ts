import type { AnyGame } from '../engine/game.js';
import { holderOf } from '../engine/inside.js';
import type { Match } from '../engine/match-types.js';
import { openMatch } from '../engine/match.js';
import type { Timeline } from '../engine/timeline.js';
import type { Effect, Input } from './model.js';

type MatchInput = Extract<Input, { type: 'match' }>;

/** Keeps the match that a host sees in step with the model, whichever of the two moves. */
export interface MatchLink {
  /** The host's own match, or else one for the game in play, made when it is first asked for. */
  matchOf(timeline: Timeline): Match;
  /** Passes a step's changes on to the match, and returns what its listeners threw. */
  show(changes: readonly Extract<Effect, { type: 'match' }>[]): unknown[];
  /** A change that was made while nobody listened, if there was one. */
  missed(): MatchInput | undefined;
  /** A host's own match outlives the session, which must let go of it when stopped. */
  listen(isOn: boolean): void;
}

export function linkMatch(
  game: AnyGame,
  hosts: Match | undefined,
  onChange: (input: MatchInput) => void,
): MatchLink {
  let match = hosts;
  let seen = hosts && holderOf(hosts).get();
  let unwatch: (() => void) | undefined;

  function unseen(change: MatchInput['change']): MatchInput | undefined {
    const timeline = match && holderOf(match).get();
    if (!timeline || timeline === seen) return undefined;
    seen = timeline;
    return { type: 'match', change, timeline };
  }

  function watch(watched: Match | undefined): void {
    unwatch?.();
    unwatch =
      watched &&
      holderOf(watched).watch(({ type }) => {
        const input = unseen(type);
        if (input) onChange(input);
      });
  }

  return {
    matchOf(timeline) {
      if (match && (hosts || seen?.setup === timeline.setup)) return match;
      [match, seen] = [openMatch(game, timeline), timeline];
      watch(match);
      return match;
    },
    show(changes) {
      const faults: unknown[] = [];
      for (const { change, timeline } of changes) {
        if (!match || timeline === seen) continue;
        if (change === 'deal' && !hosts) {
          match = undefined;
          watch(undefined);
          continue;
        }
        seen = timeline;
        try {
          holderOf(match).set(timeline, change === 'deal' ? 'load' : change);
        } catch (fault) {
          faults.push(fault);
        }
        // A listener has moved the match on, and the model has followed it.
        if (seen !== timeline) break;
      }
      return faults;
    },
    missed: () => unseen('missed'),
    listen: (isOn) => hosts && watch(isOn ? hosts : undefined),
  };
}
