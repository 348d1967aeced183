import type { Session, SessionEvent } from '../session/types.js';
import type { ContestConnection } from './contest-http.js';

/** How to join a contest. */
export interface ContestSettings extends ContestConnection {
  /** The name to show in the standings. */
  name?: string | undefined;
  /** The key of the contest's owner, who may `begin` a race. */
  ownerKey?: string | undefined;
  /** A secret of 22 to 64 letters, digits, `-` or `_` that names the player. By default, the browser's own. */
  token?: string | undefined;
}

/** The commands that a contest adds: to give a name, and for its owner to start a race. */
export type ContestCommand =
  { readonly type: 'name'; readonly name: string } | { readonly type: 'begin' };

/** The session of a contest that serves `Local`, as in `ContestSession<HangmanSession>`. */
export type ContestSession<Local = Session> =
  Local extends Session<infer G, infer Extra, infer Command, infer Event>
    ? Session<G, Extra, Command | ContestCommand, Exclude<Event, SessionEvent<G>>>
    : never;
