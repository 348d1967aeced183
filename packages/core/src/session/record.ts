import { checkChoice, checkInteger, checkList, isRecord, rejectValue } from '../engine/check.js';
import { packDays, unpackDays } from './days.js';
import type { SavedRun } from './run.js';
import type { DayResults } from './state.js';
import { checkStats } from './stats.js';

const VERSION = 2;
// Far deeper than any record, and far less than would overflow the stack when it is written again.
const DEEPEST = 32;

/** A run, less any list that the host passed, since a word list may not fit. Those are only named. */
export interface PackedRun extends SavedRun {
  readonly hostLists: readonly string[];
  readonly replaced?: PackedRun | undefined;
}

export interface StoredGame extends PackedRun {
  /** A hash of the host's options, so that a game of other options is not resumed. */
  readonly fingerprint: number;
  /** The same, without the list that the host may edit. */
  readonly family?: number | undefined;
  /** Rises with each change. It is 0 for a game that nobody has touched. */
  readonly revision: number;
  readonly date?: string | undefined;
  /** Marks a game from a record of version 1, whose fingerprint hashed the options as written. */
  readonly isVersion1?: boolean | undefined;
}

/** What is kept under a key. The game last played comes first. */
export interface StoredRecord {
  readonly games: readonly StoredGame[];
  readonly days: DayResults;
}

export function packRun(run: SavedRun, given: object): PackedRun {
  const options: Record<string, unknown> = { ...run.options };
  const hostLists = Object.entries(given)
    .filter(([name, value]) => Array.isArray(value) && value === options[name])
    .map(([name]) => name);
  for (const name of hostLists) options[name] = undefined;
  return { ...run, options, hostLists, replaced: run.replaced && packRun(run.replaced, given) };
}

/** Throws for a damaged run. Its options, save and memo are the game's to check. */
export function unpackRun(packed: PackedRun, given: object): SavedRun {
  const { options, hostLists, save, stats, memo, hinted, resultAt, replaced, isRetry } = packed;
  if (!isRecord(options)) rejectValue('options', options, 'an object');
  const lists = Object.entries(given).filter(([name]) => hostLists.includes(name));
  return {
    options: { ...options, ...Object.fromEntries(lists) },
    save,
    stats: checkStats(stats),
    memo,
    hinted,
    resultAt,
    replaced: replaced && unpackRun(replaced, given),
    isRetry,
  };
}

export function writeRecord(
  game: string,
  { games: [first, ...others], days }: StoredRecord,
): string {
  return JSON.stringify({ version: VERSION, game, ...first, others, days: packDays(days) });
}

function isShallow(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((part) => isShallow(part, depth - 1));
}

function checkGame(stored: unknown): StoredGame {
  const game = stored as StoredGame;
  checkInteger('fingerprint', game.fingerprint, 0, Infinity);
  checkInteger('revision', game.revision, 0, Infinity);
  if (typeof game.save !== 'string') rejectValue('save', game.save, 'text');
  return game;
}

/** Throws for anything but a record of this game. */
export function readRecord(game: string, text: string): StoredRecord {
  const record = JSON.parse(text) as Record<string, unknown>;
  if (!isShallow(record, DEEPEST)) rejectValue('record', record, 'less deeply nested');
  const { version, game: id, others = [], days = {}, ...first } = record;
  checkChoice('game', id, [game]);
  const isVersion1 = checkChoice('version', version, [1, VERSION]) === 1;
  const migrated = isVersion1 ? { ...first, revision: 1, isVersion1 } : first;
  return {
    games: [migrated, ...checkList('others', others, 0)].map(checkGame),
    days: unpackDays(days),
  };
}
