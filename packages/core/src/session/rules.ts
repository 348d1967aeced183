import type { AnyGame, OptionsOf, SetupOf, ViewOf } from '../engine/game.js';
import type { Match } from '../engine/match-types.js';
import type { Run, SavedRun } from './run.js';
import type { GameResult, SessionAction, SessionChange, Stats } from './state.js';

/** The game that the host asked for. */
export interface Puzzle<G extends AnyGame> {
  /** The host's options, with a day's seed. There are none with the host's own match. */
  readonly options: OptionsOf<G>;
  readonly hostMatch: Match<G> | undefined;
  readonly date: string | undefined;
}

/** How storage stands. With no key it is `'none'`. */
type StorageStatus = 'none' | 'working' | 'failed';

/** A session as it is now, for a game's own session rules to read. */
export interface Situation<G extends AnyGame, Memo> {
  readonly puzzle: Puzzle<G>;
  readonly match: Match<G>;
  readonly run: Run<G, Memo>;
  readonly last: SessionChange<G>;
  /** Whether the host's own calls on the match brought it to this position. */
  readonly isHostDriven: boolean;
  readonly storageStatus: StorageStatus;
  /** The memo as storage last had it. */
  readonly storedMemo: Memo | undefined;
}

export type Abilities = Record<SessionAction, boolean>;

/** What a game's own commands may do. Moves are made on the match itself. */
export interface Actions<G extends AnyGame, Memo> extends Situation<G, Memo> {
  /** Starts a new game. Bad options throw `GameError`, and change nothing. */
  deal(options: OptionsOf<G>, changes?: Partial<Run<G, Memo>>): void;
  /** Goes back to a save of this run, keeping the aids and the time. A bad one throws `GameError`. */
  restore(save: string): void;
  /** Counts a hint, once for each position, and shows it. */
  hint(): void;
  /** The aids, and the live time. */
  stats(): Stats;
  remember(memo: Memo): void;
  /** Writes to storage now, as a move would. */
  store(): void;
  emit(event: { type: string } & Record<string, unknown>): void;
  offers(): Abilities;
}

export type Handler<G extends AnyGame, Memo> = (
  session: Actions<G, Memo>,
  command: Record<string, unknown>,
) => void;

/** How one game's run differs from any game's. */
export interface SessionRules<G extends AnyGame = AnyGame, Memo = unknown, Extra = unknown> {
  game: G;
  /** Options that mean the same whether they are written out or not. */
  defaults?: OptionsOf<G>;
  /** Throws `GameError` for bad options, without the cost of a deal. */
  check?(options: OptionsOf<G>): void;
  /** Options that are quick to deal and look the same size, for the placeholder. */
  standIn?(options: OptionsOf<G>): OptionsOf<G>;
  /** The option that leaves nothing to the seed, so that there is no next game. */
  fixedBy?: string;
  /** A day's options, given the host's. By default the date joins the seed. */
  daily?(options: OptionsOf<G>, date: string): OptionsOf<G>;
  /** Whether two set-ups are one puzzle, though another release may have settled one of them. */
  isSameSetup?(first: SetupOf<G>, second: SetupOf<G>): boolean;
  /** A list that the host may edit in mid-run, and how a game goes on under the new one, if it can. */
  editable?: {
    option: string;
    carryOver(saved: SavedRun<G, Memo>, options: OptionsOf<G>): SavedRun<G, Memo> | undefined;
  };
  result?(view: ViewOf<G>): GameResult;
  /** Whether an ending counts. By default, it does. */
  isScored?(session: Situation<G, Memo>): boolean;
  /** Gives the first memo for `undefined`, and checks a stored one, throwing if it is damaged. */
  readMemo?(stored: unknown): Memo;
  /** The memo after `session.last`. It is not asked when a stored game is opened. */
  follow?(session: Actions<G, Memo>): Memo;
  /** The memo once `back` has opened a game, given the memo of the game just left. */
  bringBack?(session: Actions<G, Memo>, left: Memo): Memo;
  afterEnd?(session: Actions<G, Memo>): void;
  /** Commands that this run does not have. */
  withholds?(session: Situation<G, Memo>): SessionAction[];
  /** Commands that it has, but would not accept now. */
  refuses?(session: Situation<G, Memo>): SessionAction[];
  /** Commands to add, or to carry out in another way. */
  commands?: Record<string, Handler<G, Memo>>;
  complete?(session: Actions<G, Memo>, text: string): string[];
  /** What becomes `state.game`. */
  present(session: Actions<G, Memo>): Extra;
}
