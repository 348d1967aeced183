import type { AnyGame } from '../engine/game.js';
import { deepCopy } from '../engine/json.js';
import { announceEnd, recordDay } from './endings.js';
import { commit, keep, markChanged, updateClock, type Live } from './live.js';
import type { Step } from './run.js';
import type { SessionEvent } from './types.js';

function eventOf({ table }: Live, step: Step<AnyGame, unknown>): SessionEvent | undefined {
  const { last, match } = table;
  if (step.type === 'hint') return step;
  if (step.type === 'undo' && !step.isNewPress) return undefined;
  if (!('move' in last)) return { type: last.type };
  return { type: last.type, move: last.move, events: deepCopy(last.events), view: match.view };
}

/** Does all that follows from a step on the table: the clock, the day, events and storage. */
export function afterStep(live: Live, step: Step<AnyGame, unknown>): void {
  updateClock(live);
  // An ended game's clock reads exactly what its stats say.
  live.clock.set(live.table.run.stats.elapsedMs);
  markChanged(live);
  keep(live, step.type === 'hint' ? 'aid' : 'play');
  const event = eventOf(live, step);
  if (event) live.outbox.add(event);
  const isDaysResult = recordDay(live);
  if (step.type === 'move' && step.isEnding) announceEnd(live, isDaysResult);
  commit(live);
}

/** The same for a game that was opened, or dealt because there was none to open. */
export function afterOpening(live: Live, type: 'start' | 'load' | 'change'): void {
  updateClock(live);
  recordDay(live);
  markChanged(live);
  live.outbox.add({ type });
}
