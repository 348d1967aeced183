import type { AnyGame } from './game.js';
import { deepCopy, frozenCopy } from './json.js';

export const MAX_MOVES = 100_000;
// Only every so many states are kept, so a long game on a large board stays small.
const CHECKPOINT_EVERY = 32;

interface Entry {
  readonly move: unknown;
  readonly events: readonly unknown[];
}

type Verdict = { ok: true; events: unknown[] } | { ok: false; reason: string };

/** The moves of a match, and the state that they lead to. */
export interface Timeline {
  readonly setup: unknown;
  readonly entries: readonly Entry[];
  state(): unknown;
  play(move: unknown): Verdict;
  /** Takes back the last move and returns it. */
  takeBack(): Entry | undefined;
}

export function createTimeline(game: AnyGame, settled: unknown): Timeline {
  const setup = frozenCopy(settled);
  const entries: Entry[] = [];
  let state = game.start(setup);
  const checkpoints = [state];

  function play(move: unknown): Verdict {
    const outcome = game.play(state, move);
    if (entries.length >= MAX_MOVES && (outcome.ok || outcome.reason !== 'game-over')) {
      return { ok: false, reason: 'too-long' };
    }
    if (!outcome.ok) return outcome;
    entries.push({ move: frozenCopy(move), events: deepCopy(outcome.events) });
    state = outcome.state;
    if (entries.length % CHECKPOINT_EVERY === 0) checkpoints.push(state);
    return { ok: true, events: outcome.events };
  }

  function takeBack(): Entry | undefined {
    const last = entries.pop();
    const checkpoint = Math.floor(entries.length / CHECKPOINT_EVERY);
    checkpoints.length = checkpoint + 1;
    state = checkpoints[checkpoint];
    // The entries that remain stay the same objects, so a list of them need not be drawn again.
    for (const { move } of entries.slice(checkpoint * CHECKPOINT_EVERY)) {
      const outcome = game.play(state, move);
      if (outcome.ok) state = outcome.state;
    }
    return last;
  }

  return { setup, entries, state: () => state, play, takeBack };
}
