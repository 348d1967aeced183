import { replay } from '../engine/save.js';
import type { Timeline } from '../engine/timeline.js';
import { mergeRecords } from './merge.js';
import {
  emit,
  isOver,
  keptGameOf,
  playOf,
  recordOf,
  request,
  setClock,
  tick,
  type InPlay,
  type Model,
} from './model.js';
import { recordDay } from './play.js';
import { prune } from './prune.js';
import { withoutLists } from './puzzle.js';
import {
  compare,
  dealOf,
  EMPTY_RECORD,
  isSameAttempt,
  startsWith,
  type GameFacts,
  type KeptGame,
  type Options,
  type SessionRecord,
} from './record.js';
import { addStamp, descendsFrom } from './stamps.js';
import { NO_STATS } from './stats.js';

type Opening = 'start' | 'load' | 'restart';

/** The games of this puzzle that are not in play, the one with the latest stamp first. */
export const gamesOf = ({ record, puzzle }: Model): KeptGame[] =>
  record.games.filter((game) => game.puzzle === puzzle.id);

/** The games that `back` steps through, in its order: the latest first, and round again. */
export function earlierGames(model: Model): KeptGame[] {
  const play = playOf(model);
  const games = gamesOf(model).sort((a, b) => b.playedAt - a.playedAt || byLine(a, b));
  const newer = games.filter(
    (game) => (play.game.playedAt - game.playedAt || byLine(game, keptGameOf(play))) < 0,
  );
  return [...games.slice(newer.length), ...newer];
}

/** Two devices may play in one millisecond, and going back changes a game's stamps but not its line. */
function byLine(a: KeptGame, b: KeptGame): number {
  const lineOf = ({ deal, attempt, cursor, moves }: KeptGame): string =>
    JSON.stringify([deal, attempt, cursor, moves]);
  return compare(lineOf(a), lineOf(b));
}

/** The game in play by the record, with the longest line that goes on from its own to redo. */
export function latestGame(model: Model): KeptGame | undefined {
  const [latest, ...others] = gamesOf(model);
  if (!latest) return undefined;
  const lines = others.filter((other) => isSameAttempt(other, latest)).map(({ moves }) => moves);
  const moves = lines.reduce(
    (line, other) => (startsWith(other, line) ? other : line),
    latest.moves,
  );
  return { ...latest, moves };
}

/** Replays a kept game. A damaged one throws. */
export function reopen({ rules }: Model, kept: KeptGame): InPlay {
  const { setup, moves, cursor, ...game } = kept;
  rules.standIn?.(game.options);
  return { game, timeline: replay(rules.game, rules.game.checkSetup(setup), moves, cursor) };
}

export const without = (record: SessionRecord, game: GameFacts): SessionRecord => ({
  ...record,
  games: record.games.filter((other) => !descendsFrom(game, other)),
});

/** Puts a game in play, and keeps the one that was. */
export function switchTo(model: Model, play: InPlay, type: Opening): Model {
  const all = mergeRecords(recordOf(setClock(model)), {
    ...EMPTY_RECORD,
    games: [keptGameOf(play)],
  });
  const { stats, isSpent } = all.games.find((game) => descendsFrom(game, play.game)) as KeptGame;
  const pruned = prune(all);
  // The series of a game that is only looked at must outlast the pruning of that game.
  const own = all.series[play.game.series];
  const series = own ? { ...pruned.series, [play.game.series]: own } : pruned.series;
  const isShown = play.timeline === model.play?.timeline && model.status !== 'ready';
  const next: Model = {
    ...model,
    status: 'ready',
    isPlaceholder: false,
    record: without({ ...pruned, series }, play.game),
    play: { game: { ...play.game, stats, isSpent }, timeline: play.timeline },
    last: isShown ? model.last : { serial: model.last.serial + 1, type },
  };
  return recordDay(emit(setClock(next, stats.elapsedMs), { type }));
}

/** The same for a game that the host's match has yet to be given. */
export const open = (model: Model, play: InPlay, type: Opening): Model =>
  request(switchTo(model, play, type), { type: 'match', change: 'deal', timeline: play.timeline });

/** The facts of a game that nobody has played, or chosen. */
export function factsOf(
  model: Model,
  options: Options,
  timeline: Timeline,
  series = model.puzzle.id,
): GameFacts {
  const { puzzle, play } = model;
  const isEnded = isOver(model, timeline);
  return {
    puzzle: puzzle.id,
    family: puzzle.families.at(-1),
    origin: model.status === 'ready' ? play?.game.origin : undefined,
    date: puzzle.date,
    series,
    deal: dealOf(series, options, timeline.setup),
    attempt: 0,
    aidsFrom: 0,
    options: withoutLists(puzzle, options),
    stats: NO_STATS,
    stamps: [],
    edits: 0,
    playedAt: Math.max(model.at.calendar, model.stampedAt),
    isOver: isEnded,
    isSpent: isEnded,
  };
}

/** Stamps a game that the player chose, so that it is the one in play on every device. */
export function choose(before: Model, game: GameFacts): [Model, GameFacts] {
  const model = request(tick(before), { type: 'write' });
  const { device, stampedAt, record, play } = model;
  const others = play ? [play.game, ...record.games] : record.games;
  return [model, { ...game, stamps: addStamp(game, device, stampedAt, others) }];
}

export function goBack(before: Model, kept: KeptGame, type: Opening): Model {
  const { game, timeline } = reopen(before, kept);
  const [model, chosen] = choose(before, game);
  return open(model, { game: chosen, timeline }, type);
}
