import { canonicalJson } from '../engine/json.js';
import {
  compare,
  sharesAids,
  type Entry,
  type KeptGame,
  type Series,
  type SessionRecord,
} from './record.js';
import { descendsFrom, latestFirst } from './stamps.js';
import type { DayResults } from './state.js';
import { mostOf } from './stats.js';

/** Settles a tie in the same way on every device. */
const byText = (a: unknown, b: unknown): number =>
  a === b ? 0 : compare(canonicalJson(a), canonicalJson(b));

/** One entry for each key, in the order of their times. */
export function uniteEntries(
  a: readonly Entry[],
  b: readonly Entry[],
  stands: 'first' | 'last',
): readonly Entry[] {
  const all = [...a, ...b].sort((x, y) => x.at - y.at || compare(x.key, y.key) || byText(x, y));
  const weakestFirst = stands === 'last' ? all : all.toReversed();
  const standing = new Map(weakestFirst.map((entry) => [entry.key, entry]));
  return all.filter((entry) => standing.get(entry.key) === entry && standing.delete(entry.key));
}

/** Gives `a` itself if `b` adds nothing. */
function uniteBy<Value>(
  a: Readonly<Record<string, Value>>,
  b: Readonly<Record<string, Value>>,
  unite: (ours: Value, theirs: Value) => Value,
): Readonly<Record<string, Value>> {
  const changes = Object.entries(b)
    .map(([key, theirs]) => [key, a[key] ? unite(a[key], theirs) : theirs] as const)
    .filter(([key, value]) => value !== a[key]);
  return changes.length ? { ...a, ...Object.fromEntries(changes) } : a;
}

/** Of two results for a date, the earlier stands. Gives `a` itself if `b` adds nothing. */
export const uniteDays = (a: DayResults, b: DayResults): DayResults =>
  uniteBy(a, b, (ours, theirs) =>
    (theirs.at - ours.at || byText(theirs, ours)) < 0 ? theirs : ours,
  );

const uniteSeries = (a: Series, b: Series): Series => ({
  results: uniteEntries(a.results, b.results, 'first'),
  notes: uniteEntries(a.notes, b.notes, 'last'),
});

/** A game, less what it shares with others. */
const ownPart = (game: KeptGame): object => ({ ...game, stats: undefined, isSpent: undefined });

/** A game that another descends from is in that other. Any two that parted both stay. */
function uniteGames(games: readonly KeptGame[]): KeptGame[] {
  const all = games.toSorted((a, b) => latestFirst(a, b) || byText(ownPart(a), ownPart(b)));

  return all.flatMap((game, index) => {
    const deal = all.filter((other) => other.deal === game.deal);
    if (deal.length === 1) return [game];
    const descendants = deal.filter((other) => descendsFrom(other, game));
    const areCopies = descendants.every((other) => descendsFrom(game, other));
    if (!areCopies || all.indexOf(descendants[0] as KeptGame) !== index) return [];

    const aids = deal.filter((other) => sharesAids(game, other)).map(({ stats }) => stats);
    const elapsedMs = Math.max(...descendants.map(({ stats }) => stats.elapsedMs));
    const isSpent = deal.some((other) => other.isSpent);
    return [{ ...game, stats: { ...aids.reduce(mostOf), elapsedMs }, isSpent }];
  });
}

/** Drops nothing. The order of the two does not matter, and merging twice changes nothing. */
export function mergeRecords(a: SessionRecord, b: SessionRecord): SessionRecord {
  return {
    ids: [...new Set([...a.ids, ...b.ids])].sort(),
    games: uniteGames([...a.games, ...b.games]),
    series: uniteBy(a.series, b.series, uniteSeries),
    preferences: uniteEntries(a.preferences, b.preferences, 'last'),
    days: uniteDays(a.days, b.days),
  };
}
