import { isRecord, rejectValue } from '../engine/check.js';
import { GameError } from '../engine/error.js';
import { canOf, offersOf } from './abilities.js';
import { commonCommands } from './commands.js';
import { checkDate, dateOf } from './dates.js';
import { readDays, uniteDays } from './days.js';
import { commit, keep, markChanged, notify, updateClock, type Live } from './live.js';
import { withSeed } from './seeds.js';
import { puzzleOf } from './settings.js';
import type { SessionAction } from './state.js';
import { afterOpening } from './steps.js';

type Command = Record<string, unknown>;

function setPaused(live: Live, isPaused: boolean): void {
  live.isPaused = isPaused;
  updateClock(live);
  if (live.phase === 'ready') keep(live, 'time');
}

/** The commands that are about the run, and so are the same in every game. */
const runCommands: Record<string, (live: Live, command: Command) => void> = {
  pause: (live) => setPaused(live, true),
  resume: (live) => setPaused(live, false),
  dismiss: (live) => notify(live, undefined),
  back(live) {
    const { table, rules } = live;
    const { replaced, isRetry, memo } = table.run;
    if (!replaced) return;
    table.open({ ...replaced, replaced: table.leaving(), isRetry });
    if (rules.bringBack) table.run = { ...table.run, memo: rules.bringBack(live.actions, memo) };
    keep(live, 'play');
    afterOpening(live, 'load');
  },
  day(live, command) {
    const { table, shelf, rules, settings } = live;
    const date = checkDate('date', command.date);
    const isOut = date <= dateOf(live.calendar()) || date === settings.daily;
    if (!isOut) rejectValue('date', date, 'today or a day before');
    if (date === table.puzzle.date) return;
    shelf.putAside();
    const isFound = shelf.turnTo(puzzleOf(rules, settings, date));
    if (!isFound) table.begin(withSeed(table.puzzle.options));
    keep(live, 'visit');
    afterOpening(live, isFound ? 'load' : 'start');
  },
  merge(live, { file }) {
    const { shelf, rules } = live;
    shelf.days = uniteDays(shelf.days, readDays(rules.game.id, file));
    keep(live, 'visit');
    markChanged(live);
  },
};

function reasonToRefuse(live: Live, type: string): string | undefined {
  const { rules, table, allow } = live;
  if (live.phase === 'loading')
    return type === 'pause' || type === 'resume' ? undefined : 'loading';
  if (type === 'day' || type === 'merge') return table.puzzle.date ? undefined : 'not-allowed';
  // The rules give their own reasons for a move.
  if (type === 'play') return undefined;
  const offers = offersOf(rules, table, allow);
  if (offers[type as SessionAction] === false) return 'not-allowed';
  return canOf(rules, table, offers)[type as SessionAction] === false ? 'not-now' : undefined;
}

function carryOut(live: Live, command: Command): void {
  const { rules, table, outbox, actions } = live;
  const type = typeof command.type === 'string' ? command.type : '';
  const refuse = (reason: string, more?: object): void =>
    outbox.add({ type: 'refused', command: type, reason, ...more });
  const gameCommands = { ...commonCommands, ...rules.commands };
  const isKnown = Object.hasOwn(runCommands, type) || Object.hasOwn(gameCommands, type);
  const reason = isKnown ? reasonToRefuse(live, type) : 'unknown-command';
  if (reason) return refuse(reason);

  const { last } = table;
  try {
    runCommands[type]?.(live, command);
    gameCommands[type]?.(actions, command);
    if (type === 'load') notify(live, table.storageStatus === 'failed' ? 'cannotSave' : undefined);
  } catch (error) {
    // Bad input is found before anything changes. After a change, a listener on the match threw.
    const isBadInput = error instanceof GameError && table.last === last;
    if (!isBadInput) return outbox.addFault(error);
    if (type === 'load') notify(live, 'badFile');
    refuse(error.code, { message: error.message });
  }
}

/** Adopts what another tab has played, and notices midnight. */
function catchUp(live: Live): void {
  if (live.store?.isImmediate) void live.store.exchange();
  const today = live.today && dateOf(live.calendar());
  if (!today || today === live.today) return;
  live.today = today;
  markChanged(live);
}

export function send(live: Live, command: unknown): void {
  const { table } = live;
  const given = isRecord(command) ? command : {};
  // A listener on the match may send a command in the middle of another.
  if (table.commandSerial !== undefined) return carryOut(live, given);
  if (live.phase === 'loading') {
    carryOut(live, given);
    return live.outbox.flush();
  }

  table.commandSerial = table.last.serial;
  try {
    if (!live.isStarted) table.watchHost(true);
    catchUp(live);
    carryOut(live, given);
  } finally {
    if (!live.isStarted) table.watchHost(false);
    table.commandSerial = undefined;
  }
  commit(live);
}
