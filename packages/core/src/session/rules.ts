import type { GenericSchema } from 'valibot';
import type { AnyGame, OptionsOf, SetupOf } from '../engine/game.js';
import type { Match } from '../engine/match-types.js';
import type { Entry } from './record.js';
import type { GameResult, SessionAction, SessionChange, Stats } from './state.js';

/** What a game keeps beside its matches. All of it is plain JSON. */
export interface Kept {
  /** One game's own, such as its transcript. An old game's is dropped to make room. */
  memo?: unknown;
  /** One of a series' results, such as a word's. */
  result?: unknown;
  /** A series' notes, such as a save slot, and the player's preferences, by name. */
  notes?: object | undefined;
}

export type Abilities = Record<SessionAction, boolean>;

/** A session as it is now, for a game's hooks to read. */
export interface Situation<G extends AnyGame = AnyGame, K extends Kept = Kept> {
  /** What the host asked for. There are no options with a match of its own. */
  readonly puzzle: {
    readonly options: OptionsOf<G>;
    readonly date: string | undefined;
    readonly isHosts: boolean;
  };
  readonly match: Match<G>;
  /** The options in play, with the seed and the player's settings. */
  readonly options: OptionsOf<G>;
  /** The aids, and the time as of the last change. */
  readonly stats: Stats;
  readonly memo: K['memo'] | undefined;
  /** Those of this game's series, the first first. The list is replaced when it changes. */
  readonly results: readonly Entry<K['result']>[];
  /** The series' notes, and the player's preferences. */
  readonly notes: Partial<NonNullable<K['notes']>>;
  /** Whether storage has those notes. With no key it is `'none'`. */
  readonly storage: 'none' | 'stored' | 'pending' | 'failed';
  /** Whether the host's own calls on the match brought it to this position. */
  readonly isHostDriven: boolean;
  offers(): Abilities;
}

/** A game of this puzzle that is not in play. */
interface EarlierGame<G extends AnyGame> {
  readonly options: OptionsOf<G>;
  readonly setup: SetupOf<G>;
  readonly isOver: boolean;
  readonly isSameSeries: boolean;
}

type Event = { type: string } & Record<string, unknown>;

/** What a hook may do during one input. Moves are made on `match`, which lasts no longer. */
export interface Turn<G extends AnyGame = AnyGame, K extends Kept = Kept> extends Situation<G, K> {
  /** Starts a new game. Bad options throw `GameError`. */
  deal(
    options: OptionsOf<G>,
    how?: { isNewSeries?: boolean; isPractice?: boolean; stats?: Stats | undefined },
  ): void;
  /** The options in play, with the first seed after theirs that no kept game was dealt from. */
  withNextSeed(): OptionsOf<G>;
  /** Starts the latest earlier game that passes the test, where it was left. Returns whether there was one. */
  resume(test: (game: EarlierGame<G>) => boolean): boolean;
  /** Goes back to a save, keeping the aids and the time. A bad one throws `GameError`. */
  restore(save: string): void;
  /** Counts a hint, once for each position, and shows it. */
  hint(): void;
  remember(memo: K['memo'] | undefined): void;
  /** Adds to the series, unless it has a result with this key. */
  addResult(key: string, result: K['result']): void;
  /** Keeps notes with the series. */
  note(notes: Partial<NonNullable<K['notes']>>): void;
  /** Keeps them for every game under the key. */
  prefer(notes: Partial<NonNullable<K['notes']>>): void;
  /** Tells of an event. One that is made by a function is made once storage has been tried. */
  emit(event: Event | ((situation: Situation<G, K>) => Event)): void;
}

export type Handler<G extends AnyGame = AnyGame, K extends Kept = Kept> = (
  turn: Turn<G, K>,
  command: Record<string, unknown>,
) => void;

export interface Change<G extends AnyGame, K extends Kept> {
  /** `'back'` is any return to an earlier game. */
  readonly type: SessionChange<G>['type'] | 'back';
  /** The command that caused it, if any. */
  readonly command: string | undefined;
  /** The memo from before it. A new game starts with this one. */
  readonly left: K['memo'] | undefined;
}

/** A game with its series, as it passes from one version of the host's options to the next. */
export interface Carried<G extends AnyGame, K extends Kept> extends Pick<
  Situation<G, K>,
  'options' | 'match' | 'results' | 'notes'
> {
  readonly stats: Stats;
}

/** How one game's session differs from any game's. Every hook is pure. */
export interface SessionRules<G extends AnyGame = AnyGame, K extends Kept = Kept, Extra = unknown> {
  game: G;
  /** Options that mean the same whether they are written out or not. */
  defaults?: OptionsOf<G>;
  /** The option that leaves nothing to the seed, so that there is no next game. */
  fixedBy?: string;
  /** Names rules that their author may edit. A game of another edition is kept, and never opened. */
  edition?: string;
  /** The shapes of what the game keeps. A record that does not fit them is damaged. */
  stored?: { [Part in keyof Kept]?: GenericSchema };
  /** Options that are quick to deal and look the same size. Throws `GameError` for bad ones. */
  standIn?(options: OptionsOf<G>): OptionsOf<G>;
  /** A day's options, given the host's. By default the date joins the seed. */
  day?(options: OptionsOf<G>, date: string): OptionsOf<G>;
  /** How a game counts, once that is settled, which may be before its end. */
  result?(match: Match<G>): GameResult | undefined;
  /** Whether two set-ups are one puzzle, though another release may have settled one of them. */
  isSameSetup?(first: SetupOf<G>, second: SetupOf<G>): boolean;
  /** Options that the host may edit, and how a game goes on under the new ones, if it can. */
  editable?: {
    options: readonly string[];
    carryOver(earlier: Carried<G, K>, options: OptionsOf<G>): Carried<G, K> | undefined;
  };
  /** Sorts out the memo of a record of version 1 or 2. Throws for a damaged one. */
  migrate?(old: { memo: unknown; options: OptionsOf<G>; setup: unknown }): {
    memo?: K['memo'];
    results?: Omit<Entry<K['result']>, 'at'>[];
    notes?: object;
    preferences?: object;
  };
  /** Follows each change of the match, but not the opening of a stored game. */
  follow?(turn: Turn<G, K>, change: Change<G, K>): void;
  /** Commands that this run does not have, or would not accept now. */
  limits?(
    situation: Situation<G, K>,
  ): Partial<Record<SessionAction, 'not-allowed' | 'not-now' | false>>;
  /** Commands to add, or to carry out in another way. */
  commands?: Record<string, Handler<G, K>>;
  complete?(situation: Situation<G, K>, text: string): string[];
  /** What becomes `state.game`. */
  present(situation: Situation<G, K>): Extra;
}
