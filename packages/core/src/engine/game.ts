import type { Seed } from './random.js';
import type { Scoring } from './scoring.js';
import type { Seats } from './seats.js';

/** The option that every game takes. */
export interface SeedOptions {
  /** Decides everything random. `7` and `'7'` are the same seed. Random when left out. */
  seed?: Seed | undefined;
}

/** What every game's view has. */
export interface GameView {
  /** Anything but `'playing'` is an ending. */
  readonly status: string;
}

/** What a game's rules make of a move. */
export type Outcome<State, Event, Reason extends string> =
  { ok: true; state: State; events: Event[] } | { ok: false; reason: Reason | 'game-over' };

/** The rules of one game, as pure functions. Undo, saves and subscription come from `createMatch`. */
export interface Game<
  Options,
  Setup,
  State,
  Move,
  View extends GameView,
  Event,
  Reason extends string = string,
> {
  /** Names the game in saves, so it never changes. */
  readonly id: string;
  /** Checks the options and settles everything random, as plain JSON. Throws `GameError`. */
  setup(options?: Options): Setup;
  /** Checks a set-up read from a save, which may hold anything. Throws `GameError`. */
  checkSetup(setup: unknown): Setup;
  /** The state before the first move. */
  start(setup: Setup): State;
  /** Never mutates or throws, whatever `move` holds. Refuses with `'game-over'` after the end. */
  play(state: State, move: Move): Outcome<State, Event, Reason>;
  /** What a player may see, as plain JSON. */
  view(state: State): View;
  /** The legal moves; none once the game has ended. */
  moves(state: State): Move[];
  /** A good legal move, or `undefined` once the game has ended. */
  hint(state: State): Move | undefined;
  /** How it is played in a room. With none, one plays and the rest watch. */
  readonly seats?: Seats<Options, Setup, State, Move, View>;
  /** How its players are ranked in a contest. */
  readonly scoring?: Scoring<View>;
}

/** Any game at all, for code that serves every game. */
export type AnyGame = Game<unknown, unknown, unknown, unknown, GameView, unknown>;

/** A game's options, as in `OptionsOf<typeof floodIt>`. */
export type OptionsOf<G extends AnyGame> = NonNullable<Parameters<G['setup']>[0]>;
/** A game's settled set-up. */
export type SetupOf<G extends AnyGame> = ReturnType<G['setup']>;
/** One move of a game. */
export type MoveOf<G extends AnyGame> = Parameters<G['play']>[1];
/** What a player of a game may see. */
export type ViewOf<G extends AnyGame> = ReturnType<G['view']>;
/** Something that a move made happen. */
export type EventOf<G extends AnyGame> = Extract<
  ReturnType<G['play']>,
  { ok: true }
>['events'][number];
/** Why a game's rules may refuse a move. */
export type ReasonOf<G extends AnyGame> = Extract<ReturnType<G['play']>, { ok: false }>['reason'];
