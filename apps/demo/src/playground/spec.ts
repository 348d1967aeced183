import type { Controls } from '@games/react';
import type { ComponentType } from 'react';
import type { GameId } from '../site/catalog.js';

/** Each field's value by its name, as the address writes it. Those names are kept for good. */
export type Values = Readonly<Record<string, string>>;

/** One control of a playground. */
export type Field = { name: string; label: string; initial: string } & (
  | { kind: 'range'; min: number; max: number; unit?: string }
  | { kind: 'choice'; choices: Readonly<Record<string, string>> }
  | { kind: 'text'; placeholder?: string }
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

/** What one game brings to its playground. */
export interface PlaygroundSpec<Props> {
  id: GameId;
  Game: ComponentType<Props>;
  fields: readonly Field[];
  /** The aids that the game has. */
  aids: readonly (keyof Controls)[];
  /** The game's own `--games-color-*`, in order. */
  palette?: readonly string[];
  panel?: { title: string; Panel: ComponentType<PanelProps> };
  /** The game's props. `values` holds only what differs from the fields' initial values. */
  toProps(values: Values): Props;
  /** Throws for props that the game would refuse, and that the fields' own limits let through. */
  check?(props: Props): unknown;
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
