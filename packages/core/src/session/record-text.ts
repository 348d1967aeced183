import * as v from 'valibot';
import { Count, packDays, unpackDays } from './days.js';
import { migrate, StoredStats } from './migrate.js';
import type { Entry, SessionRecord } from './record.js';
import type { SessionRules } from './rules.js';

const VERSION = 3;
// Far deeper than any record, and far less than would overflow the stack when it is written again.
const DEEPEST = 100;

const Game = v.object({
  puzzle: v.string(),
  family: v.optional(v.string()),
  origin: v.optional(v.string()),
  date: v.optional(v.string()),
  series: v.string(),
  deal: v.string(),
  attempt: Count,
  aidsFrom: Count,
  options: v.record(v.string(), v.unknown()),
  stats: StoredStats,
  stamps: v.array(v.object({ device: v.string(), from: Count, to: Count })),
  edits: Count,
  playedAt: Count,
  isOver: v.boolean(),
  isSpent: v.boolean(),
  isRestored: v.optional(v.boolean()),
  isVersion1: v.optional(v.boolean()),
  hinted: v.optional(v.unknown()),
  resultAt: v.optional(Count),
  memo: v.optional(v.unknown()),
  setup: v.unknown(),
  moves: v.array(v.unknown()),
  cursor: Count,
});
const Entries = v.array(v.object({ key: v.string(), at: Count, value: v.unknown() }));
const Stored = v.object({
  version: v.literal(VERSION),
  ids: v.array(v.string()),
  games: v.array(Game),
  series: v.record(v.string(), v.object({ results: Entries, notes: Entries })),
  preferences: Entries,
});

export function writeRecord({ game }: SessionRules, record: SessionRecord): string {
  return JSON.stringify({
    version: VERSION,
    game: game.id,
    ...record,
    days: packDays(record.days),
  });
}

function isShallow(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((part) => isShallow(part, depth - 1));
}

/** Checks the parts whose shape only the game knows. */
function checkOwnParts({ stored = {} }: SessionRules, record: SessionRecord): void {
  const { memo = v.unknown(), result = v.unknown(), notes = v.unknown() } = stored;
  const checkNotes = (entries: readonly Entry[]): void => v.assert(notes, valuesOf(entries));
  for (const game of record.games) v.assert(v.optional(memo), game.memo);
  for (const series of Object.values(record.series)) {
    for (const { value } of series.results) v.assert(result, value);
    checkNotes(series.notes);
  }
  checkNotes(record.preferences);
}

export const valuesOf = (entries: readonly Entry[]): Record<string, unknown> =>
  Object.fromEntries(entries.map(({ key, value }) => [key, value]));

/** Opens a record of any version. Throws for anything but a record of this game. */
export function readRecord(rules: SessionRules, text: string): SessionRecord {
  const Envelope = v.pipe(
    v.looseObject({
      version: Count,
      game: v.literal(rules.game.id),
      days: v.optional(v.unknown(), {}),
    }),
    v.check((json) => isShallow(json, DEEPEST)),
  );
  const json = v.parse(Envelope, JSON.parse(text));
  const { ids, games, series, preferences } =
    json.version < VERSION ? migrate(rules, json) : v.parse(Stored, json);
  const record = { ids, games, series, preferences, days: unpackDays(json.days) };
  checkOwnParts(rules, record);
  return record;
}
