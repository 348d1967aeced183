import {
  isSameAttempt,
  sharesAids,
  startsWith,
  type KeptGame,
  type SessionRecord,
} from './record.js';
import { lastStamp, latestFirst, uniteStamps } from './stamps.js';
import type { DayResults } from './state.js';

const MOST_PLAYED = 20;
/** Puzzles whose game in play outlasts those, so that a long word list does not push out last week's. */
const MOST_PUZZLES = 6;
/** Games that are in play, each for its own puzzle, but that nobody has begun. */
const MOST_UNPLAYED = 5;
const MOST_MEMOS = 5;
const MOST_PICTURES = 100;

/** Two copies of one game as one, if one's line goes on from the other's. */
function join(later: KeptGame, earlier: KeptGame): KeptGame | undefined {
  if (!isSameAttempt(later, earlier)) return undefined;
  const moves = later.moves.length < earlier.moves.length ? earlier.moves : later.moves;
  if (!startsWith(moves, later.moves) || !startsWith(moves, earlier.moves)) return undefined;
  const stamps = uniteStamps(later.stamps, earlier.stamps);
  if (later.cursor >= earlier.cursor) return { ...later, moves, stamps };
  // An undo takes back no move that its player never saw, so both copies stay.
  if (later.cursor < later.moves.length) return undefined;
  return { ...earlier, stamps, playedAt: Math.max(earlier.playedAt, later.playedAt) };
}

function joinLines(games: readonly KeptGame[]): KeptGame[] {
  const joined: KeptGame[] = [];
  for (const game of games.toSorted(latestFirst)) {
    const index = joined.findIndex((later) => join(later, game));
    if (index < 0) joined.push(game);
    else joined[index] = join(joined[index] as KeptGame, game) as KeptGame;
  }
  return joined;
}

/** Whether it has a move, or a hint that no game with a move has counted. */
function isPlayed(game: KeptGame, games: readonly KeptGame[]): boolean {
  if (game.moves.length) return true;
  return (
    game.stats.hints > 0 && !games.some((other) => other.moves.length && sharesAids(game, other))
  );
}

function dropOldPictures(days: DayResults): DayResults {
  const old = Object.entries(days)
    .filter(([, { picture }]) => picture)
    .sort(([, a], [, b]) => b.at - a.at)
    .slice(MOST_PICTURES)
    .map(([date, result]) => [date, { ...result, picture: undefined }] as const);
  return old.length ? { ...days, ...Object.fromEntries(old) } : days;
}

/** What is worth keeping. It is the same on every device, so none writes back what another dropped. */
export function prune(record: SessionRecord): SessionRecord {
  const all = joinLines(record.games);
  const seenAt = (game: KeptGame): number => Math.max(game.playedAt, lastStamp(game).to);
  const isInPlay = (game: KeptGame): boolean =>
    all.find(({ puzzle }) => puzzle === game.puzzle) === game;
  const isOpenDay = ({ date }: KeptGame): boolean => !!date && !record.days[date];

  const recent = all.toSorted((a, b) => seenAt(b) - seenAt(a));
  const played = recent.filter((game) => isPlayed(game, all));
  const current = played.filter(isInPlay).slice(0, MOST_PUZZLES);
  const unplayed = recent.filter((game) => !played.includes(game) && isInPlay(game));
  const games = [
    ...played
      .filter((game, index) => index < MOST_PLAYED || isOpenDay(game) || current.includes(game))
      .map((game, index) =>
        index < MOST_MEMOS || !game.memo ? game : { ...game, memo: undefined },
      ),
    ...unplayed.slice(0, MOST_UNPLAYED),
  ].sort(latestFirst);

  const series = Object.entries(record.series).filter(([id]) =>
    games.some((game) => game.series === id),
  );
  return {
    ...record,
    games,
    series: Object.fromEntries(series),
    days: dropOldPictures(record.days),
  };
}
