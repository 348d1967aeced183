import * as v from 'valibot';
import { parseJson, readSave } from '../engine/save.js';
import { viewOf } from '../engine/timeline.js';
import { quietly } from './quietly.js';
import { Count } from './days.js';
import { mergeRecords } from './merge.js';
import {
  dealOf,
  EMPTY_RECORD,
  hashOf,
  type Entry,
  type KeptGame,
  type SessionRecord,
} from './record.js';
import type { SessionRules } from './rules.js';
import type { Stats } from './state.js';

/** Version 2 counted the moves that were taken back as `undos`, and the presses as `takebacks`. */
export const StoredStats = v.pipe(
  v.object({
    undos: Count,
    hints: Count,
    restarts: Count,
    elapsedMs: Count,
    restores: v.optional(Count),
    takebacks: v.optional(Count),
  }),
  v.transform(({ takebacks, ...stats }): Stats => ({ ...stats, undos: takebacks ?? stats.undos })),
);

const Run = v.object({
  options: v.record(v.string(), v.unknown()),
  save: v.string(),
  stats: StoredStats,
  memo: v.optional(v.unknown()),
  hinted: v.optional(v.unknown()),
  resultAt: v.optional(Count),
});
const Game = v.object({
  ...Run.entries,
  fingerprint: Count,
  family: v.optional(Count),
  date: v.optional(v.string()),
  revision: v.optional(Count, 1),
  isVersion1: v.optional(v.boolean()),
  replaced: v.optional(Run),
  isRetry: v.optional(v.boolean()),
});
const Released = v.object({
  ...Game.entries,
  version: v.picklist([1, 2]),
  others: v.optional(v.array(Game), []),
});
const Save = v.object({ setup: v.unknown(), moves: v.array(v.unknown()) });

type Sorted = ReturnType<NonNullable<SessionRules['migrate']>>;

/** A released game and the one that it replaced. They had no times, so `at` only gives their order. */
function migrateGame(
  rules: SessionRules,
  old: v.InferOutput<typeof Game>,
  at: number,
): SessionRecord {
  const { date, replaced, isVersion1 } = old;
  const puzzle = date ?? String(old.fingerprint);

  function open(
    run: v.InferOutput<typeof Run>,
    playedAt: number,
    place: number,
  ): { game: KeptGame } & Sorted {
    const { options, save, stats, hinted, resultAt } = run;
    const { setup, moves } = v.parse(Save, parseJson(save));
    const { memo, ...shared } = rules.migrate?.({ memo: run.memo, options, setup }) ?? {};
    // A save that cannot be replayed is found out when its game is opened.
    const status = quietly(() => viewOf(rules.game, readSave(rules.game, save)).status);
    const isOver = (status ?? 'playing') !== 'playing';
    const stamp = { device: hashOf(save), from: playedAt, to: playedAt };
    const game: KeptGame = {
      puzzle,
      family: old.family?.toString(),
      date,
      series: puzzle,
      deal: dealOf(puzzle, options, setup),
      attempt: place,
      aidsFrom: old.isRetry ? 0 : place,
      options,
      stats,
      stamps: old.revision ? [stamp] : [],
      edits: 0,
      playedAt,
      isOver,
      isSpent: isOver,
      isVersion1,
      hinted,
      resultAt,
      memo,
      setup,
      moves,
      cursor: moves.length,
    };
    return { game, ...shared };
  }

  const { game, results = [], notes = {}, preferences = {} } = open(old, at, replaced ? 1 : 0);
  const toEntries = (values: object): Entry[] =>
    Object.entries(values).flatMap(([key, value]: [string, unknown]) =>
      value === undefined ? [] : [{ key, at, value }],
    );
  return {
    ...EMPTY_RECORD,
    games: replaced ? [game, open(replaced, at - 1, 0).game] : [game],
    series: {
      [puzzle]: {
        results: results.map((result, at) => ({ ...result, at })),
        notes: toEntries(notes),
      },
    },
    preferences: toEntries(preferences),
  };
}

/** A record of version 1 or 2, but for its days. Every device makes the same of it. */
export function migrate(rules: SessionRules, json: unknown): SessionRecord {
  const { version, others, ...first } = v.parse(Released, json);
  const games = [version === 1 ? { ...first, isVersion1: true } : first, ...others];
  return games
    .map((game, index) => migrateGame(rules, game, 2 * (games.length - index)))
    .reduce(mergeRecords, EMPTY_RECORD);
}
