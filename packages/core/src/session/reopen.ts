import { unpackRun, type StoredGame } from './record.js';
import type { SessionRules } from './rules.js';
import type { SavedRun } from './run.js';
import type { Table } from './table.js';

/** A save's moves as text, which begins with that of any earlier point of the game. */
export const movesIn = (save: string): string =>
  JSON.stringify((JSON.parse(save) as { moves: unknown }).moves).slice(0, -1);

/** A stored game as a run of the table's puzzle. A damaged one throws. */
export function readRun(rules: SessionRules, { puzzle }: Table, stored: StoredGame): SavedRun {
  const saved = unpackRun(stored, puzzle.options);
  // Neither of these has settings, and the first release stored a seed of no meaning for them.
  if (puzzle.hostMatch || puzzle.date) return { ...saved, options: puzzle.options };
  rules.check?.(stored.options);
  return saved;
}

/** Opens a run for the first time. A host's match that has moves gives way only to a later point of it. */
export function openFirst(table: Table, saved: SavedRun): void {
  const { hostMatch } = table.puzzle;
  if (!hostMatch?.canUndo) return table.open(saved);
  const save = hostMatch.save();
  if (movesIn(saved.save).startsWith(movesIn(save))) return table.open(saved);
  const isSameLine = movesIn(save).startsWith(movesIn(saved.save));
  if (isSameLine) table.open({ ...saved, save });
  table.take({ type: 'missed' });
}
