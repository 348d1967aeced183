import type { GameView } from '../engine/game.js';
import { keep, type Live } from './live.js';
import type { GameResult } from './state.js';

function resultOf({ settings, rules }: Live, view: GameView): GameResult {
  const { won, score } = (settings.result ?? rules.result)?.(view) ?? {
    won: view.status === 'won',
  };
  return { won: !!won, ...(Number.isFinite(score) && { score }) };
}

/** Makes an ending the day's result, unless the day has one. Returns whether it did. */
export function recordDay(live: Live): boolean {
  const { table, shelf } = live;
  const { date } = table.puzzle;
  const { view } = table.match;
  if (!date || shelf.days[date] || view.status === 'playing') return false;
  const at = Math.round(live.calendar());
  shelf.days = { ...shelf.days, [date]: { ...resultOf(live, view), stats: table.run.stats, at } };
  table.run = { ...table.run, resultAt: at };
  keep(live, 'play');
  return true;
}

/** Tells of the ending that a move has just reached. */
export function announceEnd(live: Live, isDaysResult: boolean): void {
  const { table, rules, outbox } = live;
  const { view, save } = table.match;
  const scored = table.puzzle.date ? isDaysResult : (rules.isScored?.(table) ?? true);
  const { stats } = table.run;
  outbox.add({ type: 'end', view, stats, result: resultOf(live, view), scored, save: save() });
  rules.afterEnd?.(live.actions);
}
