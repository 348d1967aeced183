import type { SessionAllow, SessionStorage } from '@games/core/session';
import type { Controls } from '@games/react';
import type { ComponentType } from 'react';
import type { GameId } from '../site/catalog.js';

/** Each field's value by its name, as the address writes it. Those names are kept for good. */
export type Values = Readonly<Record<string, string>>;

/** One control of a playground. */
export type Field = { name: string; label: string; initial: string; isHidden?: boolean } & (
  | { kind: 'range'; min: number; max: number; unit?: string }
  | { kind: 'choice'; choices: Readonly<Record<string, string>> }
  // Text with a `longest` may not be empty.
  | { kind: 'text'; placeholder?: string; longest?: number }
  | { kind: 'switch' }
  | { kind: 'color'; light: string; dark?: string }
  // Edited by the game's own panel.
  | { kind: 'own' }
);

export interface PanelProps {
  values: Values;
  /** Makes the changes, or returns why the game refuses them. */
  change: (changes: Values) => string | undefined;
}

/** Something about the set-up that its controls do not show. */
export interface Note {
  text: string;
  /** The fields that have no effect meanwhile. */
  overrules?: readonly string[];
  /** A button that ends it. */
  undo?: { label: string; changes: Values };
  /** Whether the code would give a player's secret away. */
  isSecret?: boolean;
}

/** As much of a session as a playground uses, whatever its game. */
export interface Runnable {
  start(): Promise<void>;
  stop(): Promise<void>;
  send(command: { type: 'pause' | 'resume' | 'back' } | { type: 'deal'; options: object }): void;
  subscribe(listener: (event: { type: string }) => void): () => void;
  allow(allow: SessionAllow): void;
  readonly options: object;
}

/** What one game brings to its playground. */
export interface PlaygroundSpec<Props, Run extends Runnable = Runnable> {
  id: GameId;
  Game: ComponentType<Props>;
  createSession(settings: { options: Props; storage: SessionStorage; storageKey: string }): Run;
  fields: readonly Field[];
  /** The fields that deal another game when they change, besides the seed. */
  dealtBy: readonly string[];
  /**
   * For a game of many rounds: the field of its list, the one that names an edited list as it was
   * named before, and the values that begin at the top.
   */
  list?: { name: string; id: string; top: Values };
  /** The values that a link for players has in place of those on screen. */
  forPlayers?(values: Values): Values;
  /** The aids that the game has. */
  aids: readonly (keyof Controls)[];
  /** Its own name for the player's settings, if they are to be on from the start. */
  settingsLabel?: string;
  /** The game's own `--games-color-*`, in order. */
  palette?: readonly string[];
  panel?: { title: string; Panel: ComponentType<PanelProps> };
  /** The game's options. `values` holds only what differs from the fields' initial values. */
  toOptions(values: Values): Props;
  /** Its other props, likewise. */
  toProps?(values: Values): Props;
  /** The values of the game on screen, as far as a player can change them from inside it. */
  readGame(options: Props, session: Run): Values;
  /** Passes on changes to what a player can also choose, since that choice outranks a prop. */
  tell?(session: Run, changes: Values): void;
  /** The language of the game's words, which its wording follows unless another is chosen. */
  localeOf?: (values: Values) => string;
  notes?(values: Values): (Note | false)[];
  /** Throws for props that the game would refuse, and that the fields' own limits let through. */
  check?(props: Props): unknown;
  /** Props as a tag's attributes, where the usual way of writing them does not do. */
  toAttributes?(props: Props): Record<string, string | undefined>;
}

export const DIFFICULTY: Field = {
  name: 'difficulty',
  label: 'Difficulty',
  initial: 'normal',
  kind: 'choice',
  choices: { easy: 'Easy', normal: 'Normal', hard: 'Hard' },
};

export function numberOf(value: string | undefined): number | undefined {
  return value === undefined ? undefined : Number(value);
}
