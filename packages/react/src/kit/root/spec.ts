import type { AnyGame, OptionsOf } from '@games/core/engine';
import type { LocalSession, SessionSettings } from '@games/core/session';
import type { ComponentType, ReactNode } from 'react';

/** What a root needs to know about its game. */
export interface RootSpec<G extends AnyGame, Table, Props> {
  game: G;
  /** Names its parts and their styles, if it shares them with other games. */
  partsId?: string;
  labels: Table;
  createSession(settings: SessionSettings<G>): { state: unknown } & Pick<LocalSession, 'record'>;
  /** The props that are options of the game, besides `seed`. */
  optionNames: readonly (keyof OptionsOf<G> & string)[];
  /** The option that leaves nothing to the seed, and so turns the settings off by default. */
  fixedBy?: keyof OptionsOf<G> & string;
  /** The game's own props, which are neither options nor `div` attributes. */
  propNames?: readonly (keyof Props & string)[];
  /** Throws `GameError` for a bad one of those. */
  checkProps?(props: Props): void;
  /** Calls any callback of the game's own for an event, after the common ones. */
  report?(event: { type: string }, props: Props): void;
  /** Wraps the parts, to hear keys, run timers and hold the view state that they share. */
  Provider?: ComponentType<{ children: ReactNode }>;
}
