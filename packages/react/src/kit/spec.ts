import type { AnyGame, HistoryEntry, Match, OptionsOf, ViewOf } from '@games/core/engine';
import type { Stats } from './props.js';
import type { StorageProblem } from './storage.js';

/** What happened last. A new object each time, so an effect can act it out. */
export type Change<G extends AnyGame> =
  ({ type: 'play' | 'redo' } & HistoryEntry<G>) | { type: 'deal' | 'undo' | 'restart' | 'load' };

/** Everything that a screen draws from. */
export interface SessionState<G extends AnyGame, Memo = undefined> {
  match: Match<G>;
  view: ViewOf<G>;
  /** Whether the host owns the match. */
  isHosted: boolean;
  /** The options in play, with the seed and the player's settings. */
  options: OptionsOf<G>;
  aids: Omit<Stats, 'elapsedMs'>;
  /** What the screen keeps beside the match, such as a streak or a transcript. */
  memo: Memo;
  last: Change<G>;
  notice: StorageProblem | 'badFile' | undefined;
}

/** What the kit needs to know about a game. */
export interface GameSpec<G extends AnyGame, Memo = undefined> {
  game: G;
  /** The props that are options of the game, besides `seed`. */
  optionNames: readonly (keyof OptionsOf<G> & string)[];
  /** Whether these options leave nothing to the seed, so "Play again" restarts. */
  isFixed?(options: OptionsOf<G>): boolean;
  /** The options of the game after this one. By default, the same with the next seed. */
  next?(options: OptionsOf<G>, memo: Memo): OptionsOf<G>;
  /** Options that are quick to deal and look the same size, for the placeholder. */
  standIn?(options: OptionsOf<G>): OptionsOf<G>;
  /** Gives the first memo for `undefined`, and checks a stored one, throwing if it is damaged. */
  readMemo?(stored: unknown): Memo;
  /** The memo after `state.last`. It is not called when a stored game is resumed. */
  updateMemo?(state: SessionState<G, Memo>): Memo;
  /** Calls any callback of the component's own, right after `onEnd`. */
  afterEnd?(state: SessionState<G, Memo>, props: object): void;
}

/** The same options with the seed that follows theirs. */
export function withNextSeed<Options extends { seed?: unknown }>(options: Options): Options {
  const [, first, count = 0] = /^(.*?)(?:~(\d{1,9}))?$/s.exec(String(options.seed)) as string[];
  return { ...options, seed: `${first}~${Number(count) + 1}` };
}
