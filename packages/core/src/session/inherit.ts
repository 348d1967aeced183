import { holderOf } from '../engine/inside.js';
import { openMatch } from '../engine/match.js';
import { quietly } from './quietly.js';
import { choose, factsOf, gamesOf, reopen } from './games.js';
import { mergeRecords } from './merge.js';
import { keptGameOf, type InPlay, type Model } from './model.js';
import { hashOptions, isDefault, sift, withLists } from './puzzle.js';
import { valuesOf } from './record-text.js';
import {
  EMPTY_RECORD,
  EMPTY_SERIES,
  hashOf,
  isEqual,
  type KeptGame,
  type SessionRecord,
} from './record.js';
import { withDate } from './seeds.js';
import { lastStamp } from './stamps.js';

const add = (model: Model, more: Partial<SessionRecord>): Model => ({
  ...model,
  record: mergeRecords(model.record, { ...EMPTY_RECORD, ...more }),
});

/** Whether a game that was stored under another name is of this puzzle, which deals `dealt`. */
function isRenamed({ rules, puzzle }: Model, game: KeptGame, dealt?: InPlay): boolean {
  const { isSameSetup = isEqual } = rules;
  if (game.date || (!puzzle.isHosts && !game.isVersion1)) return false;
  const matches = (setup: unknown): boolean =>
    !!quietly(() => isSameSetup(rules.game.checkSetup(game.setup), setup));
  // A newer solver settles the same puzzle with another par, and so another hash.
  if (puzzle.isHosts) return matches(dealt?.timeline.setup);
  if (puzzle.date) {
    // A day was once a match of the host's, from the date's own seed.
    const { seed } = withDate(puzzle.options, puzzle.date);
    return (
      !!dealt &&
      (matches(dealt.timeline.setup) ||
        matches(rules.game.setup({ ...withLists(puzzle, dealt.game.options), seed })))
    );
  }
  const storedDefaults = sift(game.options, (name, value) => isDefault(rules, name, value));
  const meant = sift(puzzle.options, (name, value) => !isDefault(rules, name, value));
  return [puzzle.options, { ...storedDefaults, ...meant }].some(
    (written) => hashOptions(written) === game.puzzle,
  );
}

function carryOver(model: Model, kept: KeptGame): Model | undefined {
  const { rules, puzzle, record } = model;
  const { results, notes } = record.series[kept.series] ?? EMPTY_SERIES;
  const match = openMatch(rules.game, reopen(model, kept).timeline);
  const earlier = {
    options: kept.options,
    match,
    stats: kept.stats,
    results,
    notes: valuesOf(notes),
  };
  const carried = rules.editable?.carryOver(earlier, puzzle.options);
  if (!carried) return undefined;

  const timeline = holderOf(carried.match).get();
  const series = `${puzzle.id}.${hashOf(kept.series)}`;
  const { stamps, playedAt, memo, origin = kept.puzzle } = kept;
  const facts = factsOf(model, withLists(puzzle, carried.options), timeline, series);
  const game = keptGameOf({
    game: { ...facts, origin, stamps, playedAt, memo, stats: carried.stats },
    timeline,
  });
  const noted = Object.entries(carried.notes).map(([key, value]: [string, unknown]) => ({
    key,
    at: playedAt,
    value,
  }));
  return add(model, {
    games: [game],
    series: { [series]: { results: carried.results, notes: noted } },
  });
}

/** Gives the puzzle a game from before the host edited its options, or from before it had this name. */
export function inherit(model: Model, dealt?: InPlay): Model {
  const { puzzle, record } = model;
  const own = gamesOf(model).find(({ stamps }) => stamps.length);
  const others = record.games.filter((game) => game.puzzle !== puzzle.id);

  const renamed = !own && others.find((game) => isRenamed(model, game, dealt));
  if (renamed) {
    const { id, date, families } = puzzle;
    const [next, facts] = choose(model, { ...renamed, puzzle: id, date, family: families.at(-1) });
    return add(next, { games: [{ ...renamed, ...facts, isVersion1: undefined }] });
  }

  const originOf = (game: KeptGame): string => game.origin ?? game.puzzle;
  for (const game of others) {
    const isInPlay = others.find((other) => other.puzzle === game.puzzle) === game;
    const isKin = isInPlay && !!game.family && puzzle.families.includes(game.family);
    // Once the puzzle has been played, only later play at another version of it takes over.
    const isAhead =
      !own || (originOf(game) === originOf(own) && lastStamp(game).to > lastStamp(own).to);
    const carried = isKin && isAhead && quietly(() => carryOver(model, game));
    if (carried) return carried;
  }
  return model;
}
