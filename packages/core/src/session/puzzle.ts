import { holderOf } from '../engine/inside.js';
import { hashOf, type Options } from './record.js';
import type { SessionRules } from './rules.js';
import type { Settings } from './settings.js';

/** The game that the host asked for. */
export interface Puzzle {
  /** Tells its games from the others under the key. */
  readonly id: string;
  /** The same, as it would be with the first, the first two, … all of the editable options left out. */
  readonly families: readonly string[];
  readonly options: Options;
  readonly date: string | undefined;
  readonly isHosts: boolean;
}

export function sift(options: Options, keep: (name: string, value: unknown) => boolean): Options {
  return Object.fromEntries(Object.entries(options).filter(([name, value]) => keep(name, value)));
}

export function hashOptions(options: Options): string {
  const { seed } = options;
  return hashOf({ ...options, seed: typeof seed === 'number' ? String(seed) : seed });
}

export const isDefault = ({ defaults = {} }: SessionRules, name: string, value: unknown): boolean =>
  value === (defaults as Options)[name];

/** Whether these options leave nothing to the seed. */
export const isFixed = ({ fixedBy }: SessionRules, options: Options): boolean =>
  !!fixedBy && options[fixedBy] !== undefined;

/** A day is named by its date alone, so that it keeps its game whatever is edited. */
export function puzzleOf(rules: SessionRules, { match, options }: Settings, date?: string): Puzzle {
  const edition = rules.edition ? `@${rules.edition}` : '';
  if (match) {
    const id = hashOptions(holderOf(match).get().setup as Options) + edition;
    return { id, families: [], options: {}, date, isHosts: true };
  }
  if (date) return { id: date + edition, families: [], options, date, isHosts: false };

  const meant = sift(options, (name, value) => !isDefault(rules, name, value));
  const editable = rules.editable?.options ?? [];
  const families = editable.map((_, index) =>
    hashOptions(sift(meant, (name) => !editable.slice(0, index + 1).includes(name))),
  );
  return { id: hashOptions(meant) + edition, families, options, date, isHosts: false };
}

/** Options as a game stores them. */
export const withoutLists = (puzzle: Puzzle, options: Options): Options =>
  sift(options, (name, value) => !Array.isArray(value) || value !== puzzle.options[name]);

export const withLists = (puzzle: Puzzle, stored: Options): Options => ({
  ...sift(puzzle.options, (_, value) => Array.isArray(value)),
  ...stored,
});
