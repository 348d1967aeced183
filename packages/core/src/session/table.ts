import type { AnyGame } from '../engine/game.js';
import { insideOf } from '../engine/inside.js';
import type { HistoryEntry, Match, MatchChange } from '../engine/match-types.js';
import { createMatch, loadMatch } from '../engine/match.js';
import { writeSave } from '../engine/save.js';
import type { SessionRules, Situation } from './rules.js';
import { advance, type Run, type SavedRun, type Step } from './run.js';
import type { SessionChange } from './state.js';
import { NO_STATS } from './stats.js';
import type { Stopwatch } from './stopwatch.js';

type Writable<Fields> = { -readonly [Key in keyof Fields]: Fields[Key] };
type Change = SessionChange<AnyGame>;

/** What the table tells the session around it. */
export interface TableNews {
  /** The match has changed. Returns the memo that follows from that. */
  follow(): unknown;
  /** A step was taken, and the run has followed it. */
  stepped(step: Step<AnyGame, unknown>): void;
  /** A listener on the host's match threw while a saved run was being opened. */
  faulted(fault: unknown): void;
}

/** The game in play: a match, and the run that keeps in step with it whoever moves it. */
export interface Table extends Writable<Situation<AnyGame, unknown>> {
  /** `last.serial` as the present command began; `undefined` between commands. */
  commandSerial: number | undefined;
  /** Starts a run afresh, on the host's match or on one dealt from these options. */
  begin(options: object): void;
  deal(options: object, changes?: Partial<Run>): void;
  /** Opens a saved run. A damaged one throws, and changes nothing. */
  open(saved: SavedRun): void;
  restore(save: string): void;
  take(step: Step<AnyGame, unknown>): void;
  /** The run as it is now, with its save and the live time. */
  saved(): SavedRun;
  /** The game as the table last saw it, if that was in mid-play. */
  leaving(): SavedRun | undefined;
  /** Starts or stops hearing the host's match. A change that it missed is told as a load. */
  watchHost(isOn: boolean): void;
}

export function createTable(rules: SessionRules, clock: Stopwatch, news: TableNews): Table {
  const { game } = rules;
  let serial = 0;
  let unwatch: (() => void) | undefined;
  /** Takes the place of `onChange` for a load that the table itself asked for. */
  let onOwnLoad: (() => void) | undefined;
  // A restart or a load gives the match a new list of entries, and leaves this one as it was.
  let seen: Pick<Match, 'setup' | 'view'> & { entries: readonly HistoryEntry<AnyGame>[] };

  function look(change: Omit<Change, 'serial'>): void {
    const { match } = table;
    seen = { setup: match.setup, view: match.view, entries: insideOf(match).entries() };
    serial += 1;
    table.last = { serial, ...change } as Change;
  }

  function seat(match: Match): void {
    table.match = match;
    unwatch?.();
    // The host's match outlives the session, which must let go of it when stopped.
    if (!table.puzzle.hostMatch) unwatch = insideOf(match).watch(onChange);
  }

  function timed(): Run {
    return { ...table.run, stats: { ...table.run.stats, elapsedMs: clock.read() } };
  }

  function leaving(): SavedRun | undefined {
    if (seen.view.status !== 'playing' || !seen.entries.length) return undefined;
    return { ...timed(), replaced: undefined, save: writeSave(game, seen) };
  }

  function follow(): void {
    table.run = { ...table.run, memo: news.follow() };
  }

  function take(step: Step<AnyGame, unknown>, changes?: Partial<Run>): void {
    table.run = Object.assign(advance(timed(), step), changes);
    clock.set(table.run.stats.elapsedMs);
    if (step.type !== 'hint') {
      table.isHostDriven = table.commandSerial === undefined;
      follow();
    }
    news.stepped(step);
  }

  function replace(type: 'start' | 'load' | 'restart' | 'restore', changes?: Partial<Run>): void {
    const step = { type, left: leaving(), wasOver: seen.view.status !== 'playing' };
    look({ type: type === 'restore' ? 'load' : type });
    take(step, changes);
  }

  function onChange({ type }: MatchChange): void {
    const ownLoad = onOwnLoad;
    onOwnLoad = undefined;
    if (ownLoad) ownLoad();
    else if (type === 'restart' || type === 'load') replace(type);
    else if (type === 'undo') {
      const isNewPress = table.last.type !== 'undo' || serial <= (table.commandSerial ?? serial);
      look({ type });
      take({ type, isNewPress });
    } else {
      const kind = type === 'play' ? 'move' : type;
      look({ type: kind, ...insideOf(table.match).entries().at(-1) });
      take({ type: kind, isEnding: seen.view.status !== 'playing' });
    }
  }

  /** `onLoad` runs before the host's listeners do, so that nothing they do is taken for damage. */
  function loadInPlace(save: string, onLoad: () => void): void {
    onOwnLoad = onLoad;
    try {
      table.match.load(save);
    } catch (error) {
      const isBadSave = onOwnLoad === onLoad;
      if (isBadSave) throw error;
      news.faulted(error);
    } finally {
      onOwnLoad = undefined;
    }
  }

  function open({ save, ...saved }: SavedRun): void {
    const run = { ...saved, memo: rules.readMemo?.(saved.memo) };
    const { hostMatch } = table.puzzle;
    function adopt(): void {
      table.run = run;
      table.isHostDriven &&= !table.match.canUndo;
      clock.set(run.stats.elapsedMs);
      if (table.match.view !== seen?.view) look({ type: 'load' });
    }
    if (hostMatch && save !== hostMatch.save()) return loadInPlace(save, adopt);
    const isShown = table.match && save === table.match.save();
    if (!isShown) seat(loadMatch(game, save));
    adopt();
  }

  const table = {
    storageStatus: 'none',
    begin(options) {
      const { hostMatch } = table.puzzle;
      seat(hostMatch ?? createMatch(game, options));
      table.run = { options, stats: NO_STATS, memo: rules.readMemo?.(undefined) };
      table.isHostDriven = !!hostMatch;
      clock.set(0);
      look({ type: 'start' });
      follow();
    },
    deal(options, changes) {
      seat(createMatch(game, options));
      replace('start', { options, ...changes });
    },
    open,
    restore(save) {
      loadInPlace(save, () => replace('restore'));
    },
    take,
    saved: () => ({ ...timed(), save: table.match.save() }),
    leaving,
    watchHost(isOn) {
      const { hostMatch } = table.puzzle;
      if (!hostMatch) return;
      unwatch?.();
      unwatch = isOn ? insideOf(hostMatch).watch(onChange) : undefined;
      if (!isOn || hostMatch.view === seen.view) return;
      look({ type: 'load' });
      take({ type: 'missed' });
    },
  } as Table;
  return table;
}
