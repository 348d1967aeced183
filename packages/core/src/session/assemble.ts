import { rejectValue } from '../engine/check.js';
import type { AnyGame } from '../engine/game.js';
import { offersOf } from './abilities.js';
import { keep, markChanged, write, type Live } from './live.js';
import { givenDate } from './opening.js';
import { createOutbox } from './outbox.js';
import { readRecord, type StoredRecord } from './record.js';
import type { Actions, SessionRules } from './rules.js';
import { checkAllow, puzzleOf } from './settings.js';
import { createShelf } from './shelf.js';
import { afterStep } from './steps.js';
import { createStopwatch } from './stopwatch.js';
import { createTable, type Table } from './table.js';
import type { SessionEvent } from './types.js';

declare const performance: { now(): number };

function readHandedRecord(
  id: string,
  { record, match }: Live['settings'],
): StoredRecord | undefined {
  // A new match of the host's is a new game, whatever came before it.
  if (!record || match) return undefined;
  try {
    return readRecord(id, record);
  } catch {
    rejectValue('record', record, `the record() of a session of ${id}`);
  }
}

function createActions(table: Table, getLive: () => Live): Actions<AnyGame, unknown> {
  const own: Omit<Actions<AnyGame, unknown>, keyof Table> = {
    hint() {
      const { hinted } = table.run;
      // Asking twice about one position is one hint.
      if (hinted !== undefined) return getLive().outbox.add({ type: 'hint', move: hinted });
      const move = table.match.hint();
      if (move !== undefined) table.take({ type: 'hint', move });
    },
    stats: () => ({ ...table.run.stats, elapsedMs: getLive().clock.read() }),
    remember(memo) {
      table.run = { ...table.run, memo };
      keep(getLive(), 'aid');
      markChanged(getLive());
    },
    store() {
      keep(getLive(), 'play');
      write(getLive());
    },
    emit: (event) => getLive().outbox.add(event as SessionEvent),
    offers: () => offersOf(getLive().rules, table, getLive().allow),
  };
  // They join the table itself, so what a game's command reads is never out of date.
  return Object.assign(table, own);
}

/** Joins the pieces of a session. It touches nothing outside them. */
export function assemble(rules: SessionRules, settings: Live['settings']): Live {
  const { now = () => performance.now(), calendar = () => Date.now() } = settings;
  const clock = createStopwatch(now);
  const outbox = createOutbox<SessionEvent>({ type: 'change' });
  const table = createTable(rules, clock, {
    stepped: (step) => afterStep(live, step),
    faulted: outbox.addFault,
    follow: () => (rules.follow ? rules.follow(live.actions) : table.run.memo),
  });
  table.puzzle = puzzleOf(rules, settings, givenDate(settings));
  const live: Live = {
    rules,
    settings,
    table,
    actions: createActions(table, () => live),
    shelf: createShelf(rules, table, readHandedRecord(rules.game.id, settings)),
    clock,
    outbox,
    calendar,
    allow: checkAllow(settings.allow),
    phase: 'loading',
    isPlaceholder: false,
    isStarted: false,
    isPaused: false,
    isUnsaved: false,
  };
  return live;
}
