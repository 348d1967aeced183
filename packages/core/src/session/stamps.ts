import {
  compare,
  isSameAttempt,
  type GameFacts,
  type SessionRecord,
  type Stamp,
} from './record.js';

const NEVER: Stamp = { device: '', from: 0, to: 0 };

const isSameSpell = (a: Stamp, b: Stamp): boolean => a.device === b.device && a.from === b.from;
const byTime = (a: Stamp, b: Stamp): number => a.to - b.to || compare(a.device, b.device);

export const lastStamp = ({ stamps }: GameFacts): Stamp => stamps.at(-1) ?? NEVER;

/** A game's stamps after one more change. `time` must be later than all of them. */
export function addStamp(
  { stamps }: GameFacts,
  device: string,
  time: number,
  others: readonly GameFacts[],
): Stamp[] {
  const last = stamps.at(-1);
  const wentOn = (stamp: Stamp): boolean =>
    !!last && isSameSpell(stamp, last) && stamp.to > last.to;
  // A spell that went on in another copy cannot go on here too, or this one would claim that copy's moves.
  return last?.device === device && !others.some((other) => other.stamps.some(wentOn))
    ? [...stamps.slice(0, -1), { ...last, to: time }]
    : [...stamps, { device, from: time, to: time }];
}

export function uniteStamps(a: readonly Stamp[], b: readonly Stamp[]): Stamp[] {
  const all = [...a, ...b].sort(byTime);
  return all.filter(
    (stamp, index) => all.findLastIndex((other) => isSameSpell(stamp, other)) === index,
  );
}

/** Whether `game` is `other`, or came of it by further play, undos included. */
export function descendsFrom(game: GameFacts, other: GameFacts): boolean {
  const hasSeen = (seen: Stamp): boolean =>
    game.stamps.some((stamp) => isSameSpell(stamp, seen) && stamp.to >= seen.to);
  return isSameAttempt(game, other) && other.stamps.every(hasSeen);
}

/** Sorts the game with the later stamp first. Of two that nobody has played, the one that was dealt first stands. */
export function latestFirst(a: GameFacts, b: GameFacts): number {
  return (
    byTime(lastStamp(b), lastStamp(a)) ||
    b.edits - a.edits ||
    a.playedAt - b.playedAt ||
    compare(a.deal, b.deal)
  );
}

/** The latest time in a record. A new stamp comes after it, whatever the device's clock says. */
export function latestTime({ games, series, preferences }: SessionRecord): number {
  const entries = Object.values(series).flatMap(({ results, notes }) => [...results, ...notes]);
  const times = [
    ...games.flatMap((game) => [game.playedAt, lastStamp(game).to]),
    ...[...entries, ...preferences].map(({ at }) => at),
  ];
  return times.reduce((latest, time) => Math.max(latest, time), 0);
}
