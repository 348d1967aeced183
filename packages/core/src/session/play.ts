import { deepCopy } from '../engine/json.js';
import { openMatch } from '../engine/match.js';
import { writeSave } from '../engine/save.js';
import { viewOf, type Timeline } from '../engine/timeline.js';
import { emit, isOver, playOf, request, setClock, tick, type Model } from './model.js';
import type { GameFacts } from './record.js';
import { addStamp } from './stamps.js';
import type { GameResult } from './state.js';

const LONGEST_PICTURE = 40;

/** The model after a change to the game in play that takes no stamp. */
export function edit(model: Model, changes: Partial<GameFacts>): Model {
  const { game, timeline } = playOf(model);
  const play = { game: { ...game, ...changes, edits: game.edits + 1 }, timeline };
  return request({ ...model, play }, { type: 'write' });
}

/** How the game in play counts, once that is settled. */
export function resultOf(model: Model): GameResult | undefined {
  const { rules, settings } = model;
  const { game, timeline } = playOf(model);
  const view = viewOf(rules.game, timeline);
  const own = rules.result?.(openMatch(rules.game, timeline));
  const atEnd = (): GameResult => settings.result?.(view) ?? own ?? { won: view.status === 'won' };
  const result = game.isOver ? atEnd() : !settings.result && own;
  if (!result) return undefined;
  const { won, score, picture = own?.picture } = result;
  return {
    won: !!won,
    ...(Number.isFinite(score) && { score }),
    ...(picture && { picture: Array.from(picture).slice(0, LONGEST_PICTURE).join('') }),
  };
}

/** Makes a settled game the day's result, unless the day has one. */
export function recordDay(model: Model): Model {
  const { puzzle, record } = model;
  if (!puzzle.date) return model;
  const { game } = playOf(model);
  const result = resultOf(model);
  if (!result) return game.resultAt === undefined ? model : edit(model, { resultAt: undefined });
  if (record.days[puzzle.date]) return model;
  const at = model.at.calendar;
  const days = { ...record.days, [puzzle.date]: { ...result, stats: game.stats, at } };
  return edit({ ...model, record: { ...record, days } }, { resultAt: at });
}

/** The model with the same game at another position. */
export function moveTo(before: Model, timeline: Timeline, undos = 0): Model {
  const model = setClock(tick(before));
  const { game } = playOf(model);
  const { device, stampedAt, clock } = model;
  const isNowOver = isOver(model, timeline);
  const moved = {
    ...game,
    stats: { ...game.stats, undos: game.stats.undos + undos, elapsedMs: Math.round(clock.ms) },
    stamps: addStamp(game, device, stampedAt, model.record.games),
    playedAt: stampedAt,
    isOver: isNowOver,
    isSpent: game.isSpent || isNowOver,
    hinted: undefined,
  };
  return recordDay(
    request(setClock({ ...model, play: { game: moved, timeline } }), { type: 'write' }),
  );
}

function announceEnd(model: Model, wasSpent: boolean): Model {
  const { rules, puzzle, record } = model;
  const { game, timeline } = playOf(model);
  const { won, score } = resultOf(model) as GameResult;
  const isPractice = !!puzzle.date && record.days[puzzle.date]?.at !== game.resultAt;
  return emit(model, {
    type: 'end',
    view: viewOf(rules.game, timeline),
    stats: game.stats,
    result: { won, ...(score !== undefined && { score }) },
    scored: !wasSpent && !isPractice,
    save: writeSave(rules.game, timeline),
  });
}

export function advance(before: Model, type: 'move' | 'redo', timeline: Timeline): Model {
  const { entry } = timeline.played as NonNullable<Timeline['played']>;
  const last = { serial: before.last.serial + 1, type, ...entry };
  const view = viewOf(before.rules.game, timeline);
  const event = { type, move: entry.move, events: deepCopy(entry.events), view };
  const model = emit(moveTo({ ...before, last }, timeline), event);
  const isEnding = type === 'move' && view.status !== 'playing';
  return isEnding ? announceEnd(model, playOf(before).game.isSpent) : model;
}

export function takeBack(before: Model, timeline: Timeline): Model {
  const model = { ...before, last: { serial: before.last.serial + 1, type: 'undo' as const } };
  // One press may take back several moves.
  const isSamePress = before.events.at(-1)?.type === 'undo';
  return isSamePress ? moveTo(model, timeline) : emit(moveTo(model, timeline, 1), { type: 'undo' });
}

/** Asking twice about one position is one hint. */
export function giveHint(before: Model): Model {
  const { game, timeline } = playOf(before);
  if (game.hinted !== undefined) return emit(before, { type: 'hint', move: game.hinted });
  const move = openMatch(before.rules.game, timeline).hint();
  if (move === undefined) return before;
  const model = setClock(tick(before));
  const stats = {
    ...game.stats,
    hints: game.stats.hints + 1,
    elapsedMs: Math.round(model.clock.ms),
  };
  return emit(edit(model, { stats, hinted: move, playedAt: model.stampedAt }), {
    type: 'hint',
    move,
  });
}
