import type { AnyGame, GameView } from './game.js';
import { deepCopy, frozenCopy } from './json.js';

export const MAX_MOVES = 100_000;
// Only every so many states are kept, so a long game on a large board stays small.
const CHECKPOINT_EVERY = 32;

interface Entry {
  readonly move: unknown;
  readonly events: readonly unknown[];
}

interface Played {
  readonly entry: Entry;
  /** How many moves have been made, with this one. */
  readonly count: number;
  readonly before: Played | undefined;
  readonly checkpoint: { readonly state: unknown } | undefined;
}

interface Undone {
  readonly move: unknown;
  readonly after: Undone | undefined;
}

/** A match as a value. Its lists are linked, so a move shares all that came before it. */
export interface Timeline {
  readonly setup: unknown;
  readonly state: unknown;
  readonly played?: Played | undefined;
  readonly undone?: Undone | undefined;
}

type Verdict = { ok: true; timeline: Timeline; events: unknown[] } | { ok: false; reason: string };

export function startTimeline(game: AnyGame, settled: unknown): Timeline {
  const setup = frozenCopy(settled);
  return { setup, state: game.start(setup) };
}

export const countMoves = ({ played }: Timeline): number => played?.count ?? 0;

export function playOn(game: AnyGame, timeline: Timeline, move: unknown): Verdict {
  const outcome = game.play(timeline.state, move);
  const count = countMoves(timeline) + 1;
  if (count > MAX_MOVES && (outcome.ok || outcome.reason !== 'game-over')) {
    return { ok: false, reason: 'too-long' };
  }
  if (!outcome.ok) return outcome;
  const { state, events } = outcome;
  const played = {
    entry: { move: frozenCopy(move), events: deepCopy(events) },
    count,
    before: timeline.played,
    checkpoint: count % CHECKPOINT_EVERY ? undefined : { state },
  };
  return { ok: true, timeline: { setup: timeline.setup, state, played }, events };
}

function stateAfter(game: AnyGame, setup: unknown, played: Played | undefined): unknown {
  if (!played) return game.start(setup);
  if (played.checkpoint) return played.checkpoint.state;
  const state = stateAfter(game, setup, played.before);
  const outcome = game.play(state, played.entry.move);
  return outcome.ok ? outcome.state : state;
}

/** One move back, or `undefined` at the start. */
export function undoOn(game: AnyGame, { setup, played, undone }: Timeline): Timeline | undefined {
  if (!played) return undefined;
  const { before, entry } = played;
  const state = stateAfter(game, setup, before);
  return { setup, state, played: before, undone: { move: entry.move, after: undone } };
}

/** One undone move forward, or `undefined` if there is none. */
export function redoOn(game: AnyGame, timeline: Timeline): Timeline | undefined {
  const { undone } = timeline;
  const verdict = undone && playOn(game, timeline, undone.move);
  return verdict?.ok ? { ...verdict.timeline, undone: undone?.after } : undefined;
}

/** The same timeline, with these moves to redo. */
export function withUndone(timeline: Timeline, moves: readonly unknown[]): Timeline {
  const link = (after: Undone | undefined, move: unknown): Undone => ({ move, after });
  return { ...timeline, undone: moves.reduceRight(link, undefined) };
}

/** The latest entries, or all of them, in the order in which they were played. */
export function entriesOf({ played }: Timeline, most = Infinity): Entry[] {
  const entries: Entry[] = [];
  for (let at = played; at && entries.length < most; at = at.before) entries.push(at.entry);
  return entries.reverse();
}

export const movesOf = (timeline: Timeline): unknown[] =>
  entriesOf(timeline).map(({ move }) => move);

/** The moves that were played, and then those that were undone. */
export function lineOf(timeline: Timeline): unknown[] {
  const moves = movesOf(timeline);
  for (let at = timeline.undone; at; at = at.after) moves.push(at.move);
  return moves;
}

/** Each of these is made when first asked for, and is then always the same object. */
const views = new WeakMap<Timeline, GameView>();
const histories = new WeakMap<Timeline, readonly Entry[]>();

export function viewOf(game: AnyGame, timeline: Timeline): GameView {
  let view = views.get(timeline);
  if (!view) views.set(timeline, (view = game.view(timeline.state)));
  return view;
}

export function historyOf(timeline: Timeline): readonly Entry[] {
  let history = histories.get(timeline);
  if (!history) histories.set(timeline, (history = Object.freeze(entriesOf(timeline))));
  return history;
}
