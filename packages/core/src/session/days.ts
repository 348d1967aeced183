import * as v from 'valibot';
import { checkChoice, isRecord, rejectValue } from '../engine/check.js';
import { parseJson } from '../engine/save.js';
import { checkDate } from './dates.js';
import type { DayResult, DayResults } from './state.js';

export const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

const Row = v.tuple([
  Count,
  v.boolean(),
  v.nullable(v.number()),
  Count,
  Count,
  Count,
  Count,
  v.nullish(Count),
  v.nullish(Count),
  v.nullish(v.string()),
]);

/** Each day is a short list, so that years of them stay small. */
export function packDays(days: DayResults): object {
  const rows = Object.entries(days).map(([date, { at, won, score = null, stats, picture }]) => {
    const { undos, hints, restarts, elapsedMs, restores } = stats;
    const row = [at, won, score, undos, hints, restarts, elapsedMs, restores, undefined, picture];
    return [date, row.slice(0, row.findLastIndex((cell) => cell !== undefined) + 1)];
  });
  return Object.fromEntries(rows) as object;
}

function unpackDay(date: string, row: unknown): DayResult {
  const read = v.safeParse(Row, row);
  if (!read.success) rejectValue(date, row, 'a day’s result');
  // Where `presses` is given, `undos` counted the moves that they took back.
  const [at, won, score, undos, hints, restarts, elapsedMs, restores, presses, picture] =
    read.output;
  return {
    won,
    ...(score !== null && { score }),
    ...(picture && { picture }),
    stats: { undos: presses ?? undos, hints, restarts, elapsedMs, ...(restores && { restores }) },
    at,
  };
}

/** Throws `GameError` for anything that `packDays` did not write. */
export function unpackDays(packed: unknown): DayResults {
  if (!isRecord(packed)) rejectValue('days', packed, 'an object');
  return Object.fromEntries(
    Object.entries(packed).map(([date, row]) => [checkDate('date', date), unpackDay(date, row)]),
  );
}

/** The text of a file that carries a player's results to another browser. `merge` reads it. */
export function writeDays(game: string, days: DayResults): string {
  return JSON.stringify({ version: 1, game, days: packDays(days) });
}

/** Throws `GameError` for anything that `writeDays` did not write for this game. */
export function readDays(game: string, text: unknown): DayResults {
  const file = parseJson(text);
  if (!isRecord(file)) rejectValue('it', file, 'an object');
  checkChoice('version', file.version, [1]);
  checkChoice('game', file.game, [game]);
  return unpackDays(file.days);
}
