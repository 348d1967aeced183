import { checkChoice, checkInteger } from '@games/core/engine';
import type { Stats } from './props.js';

const VERSION = 1;

/** What is kept under a `storageKey`. */
export interface StoredGame<Options, Memo> {
  game: string;
  /** A hash of the host's options, so that a game of other options is not resumed. */
  fingerprint: number;
  /** The options in play, with the seed and the player's settings. */
  options: Options;
  save: string;
  stats: Stats;
  memo: Memo;
}

export function writeRecord(record: StoredGame<unknown, unknown>): string {
  return JSON.stringify({ version: VERSION, ...record });
}

/** Throws for anything but a record of this game. Its options, save and memo are still unchecked. */
export function readRecord(text: string, game: string): StoredGame<unknown, unknown> {
  const record = JSON.parse(text) as StoredGame<unknown, unknown> & { version: unknown };
  checkChoice('version', record.version, [VERSION]);
  checkChoice('game', record.game, [game]);
  const { undos, hints, restarts, elapsedMs } = record.stats;
  for (const count of [record.fingerprint, undos, hints, restarts, elapsedMs]) {
    checkInteger('count', count, 0, Infinity);
  }
  return record;
}
