import type { AnyGame, commonLabels, Formatter } from '@games/core/engine';
import type { KeyboardEvent, Ref } from 'react';
import type { Controls } from './props.js';
import type { Session } from './session.js';
import type { SessionState } from './spec.js';

/** The entries that the frame needs in a game's wording table. */
export type FrameLabels = typeof commonLabels & { title: string; rules: string };

export type KeyHandler = (event: KeyboardEvent) => void;

/** What the kit hands to a game's screen, and the screen hands on to the kit's parts. */
export interface Screen<G extends AnyGame, Table, Memo = undefined> extends SessionState<G, Memo> {
  session: Session<G, Memo>;
  t: Formatter<Table>;
  controls: Record<keyof Controls, boolean>;
  /** False for the placeholder that stands in until the browser deals. */
  isDealt: boolean;
  /** Where the root finds the frame's key handler. */
  keysRef: Ref<KeyHandler>;
}
