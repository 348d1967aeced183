import { checkChoice, checkInteger } from '@games/core/engine';
import type { Stats } from './props.js';

const VERSION = 1;

/** What is kept under a `storageKey`. */
export interface StoredGame {
  game: string;
  /** A hash of the host's options, so that a game of other options is not resumed. */
  fingerprint: number;
  /** The options in play, with the seed and the player's settings. */
  options: object;
  save: string;
  stats: Stats;
  memo: unknown;
}

/** A list that the host passed is stored by its name alone, since a word list may not fit. */
export function writeRecord(record: StoredGame, given: object): string {
  const options: Record<string, unknown> = { ...record.options };
  const hostLists = Object.entries(given)
    .filter(([name, value]) => Array.isArray(value) && value === options[name])
    .map(([name]) => name);
  for (const name of hostLists) options[name] = undefined;
  return JSON.stringify({ version: VERSION, ...record, options, hostLists });
}

/** Throws for anything but a record of this game. Its options, save and memo are still unchecked. */
export function readRecord(text: string, game: string, given: object): StoredGame {
  const record = JSON.parse(text) as StoredGame & { version: unknown; hostLists: string[] };
  checkChoice('version', record.version, [VERSION]);
  checkChoice('game', record.game, [game]);
  const { undos, hints, restarts, elapsedMs } = record.stats;
  for (const count of [record.fingerprint, undos, hints, restarts, elapsedMs]) {
    checkInteger('count', count, 0, Infinity);
  }
  const lists = Object.entries(given).filter(([name]) => record.hostLists.includes(name));
  return { ...record, options: { ...record.options, ...Object.fromEntries(lists) } };
}
