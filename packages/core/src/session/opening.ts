import { isRecord, rejectValue } from '../engine/check.js';
import { GameError } from '../engine/error.js';
import { countMoves, lineOf, movesOf, startTimeline, type Timeline } from '../engine/timeline.js';
import { replace } from './attempts.js';
import { closureOf, firstDay } from './calendar.js';
import { factsOf, latestGame, open, reopen } from './games.js';
import { inherit } from './inherit.js';
import {
  emit,
  notify,
  playOf,
  recordOf,
  request,
  setClock,
  type InPlay,
  type Model,
} from './model.js';
import { moveTo } from './play.js';
import { isFixed, puzzleOf } from './puzzle.js';
import { isEqual, startsWith, type KeptGame, type Options } from './record.js';
import { withDate } from './seeds.js';
import { follow } from './turn.js';

/** Stands in for a date that is not known, or whose puzzle may not be shown. */
const ANY_DATE = '2000-01-01';

function dayOptions({ rules, settings }: Model, date: string, given: Options = {}): Options {
  const { day = withDate } = rules;
  const { seed } = given;
  return { ...day({ ...settings.options, ...given }, date), ...(seed !== undefined && { seed }) };
}

function dealFirst(model: Model, options: Options): InPlay {
  const { rules, seed } = model;
  // A fixed puzzle is the same on a server and in a browser. The games after it follow from a seed.
  const setup = rules.game.setup({
    ...options,
    seed: options.seed ?? (isFixed(rules, options) ? 0 : seed),
  });
  const timeline = startTimeline(rules.game, setup);
  return { game: factsOf(model, { ...options, seed: options.seed ?? seed }, timeline), timeline };
}

/** Lays out what a session shows while it loads, which is the same on a server and in a browser. */
export function preview(model: Model): Model {
  const { rules, settings, puzzle, status } = model;
  const { daily, options, storageKey, record } = settings;
  const { date } = puzzle;
  const isSettled = daily
    ? !!date && !daily.puzzle && !closureOf(model, date)
    : options.seed !== undefined || isFixed(rules, options);
  const mayResume = storageKey !== undefined || !!record;
  const isReal = status === 'unread' && isSettled && (!!settings.preview || !mayResume);
  const wanted = daily ? dayOptions(model, (isReal && date) || ANY_DATE) : options;
  const seeded = { ...wanted, seed: wanted.seed ?? 0 };
  const play = dealFirst(model, isReal ? wanted : (rules.standIn?.(seeded) ?? seeded));
  const last = { serial: model.last.serial + 1, type: 'start' as const };
  const shown = follow(model, { ...model, play, last, isPlaceholder: !isReal });
  return { ...model, play: shown.play, last, isPlaceholder: !isReal };
}

/** Follows a match that changed while nobody listened. */
export function catchUp(model: Model, timeline: Timeline): Model {
  const known = playOf(model).timeline;
  const isSameLine =
    isEqual(known.setup, timeline.setup) && startsWith(movesOf(timeline), movesOf(known));
  const last = { serial: model.last.serial + 1, type: 'load' as const };
  const next = isSameLine
    ? emit(moveTo({ ...model, last }, timeline), { type: 'load' })
    : replace(model, 'load', timeline);
  return follow(model, { ...next, isHostDriven: true });
}

export const isShowing = ({ play }: Model, { setup, moves, cursor }: KeptGame): boolean =>
  !!play &&
  countMoves(play.timeline) === cursor &&
  isEqual(play.timeline.setup, setup) &&
  isEqual(lineOf(play.timeline), moves);

/** Opens the puzzle's kept game, if it has one. A damaged one throws. */
export function resume(before: Model, dealt?: InPlay): Model | undefined {
  const shown = before.isPlaceholder ? undefined : before.play?.timeline;
  const hosts = before.puzzle.isHosts ? shown : undefined;
  const model = inherit(before, hosts ? before.play : dealt);
  const kept = latestGame(model);
  if (!kept) return undefined;
  const { game, timeline } = reopen(model, kept);
  const play = { game, timeline: shown && isShowing(model, kept) ? shown : timeline };
  // A host's match that has moves gives way only to a later point of the same game.
  if (!hosts || startsWith(movesOf(timeline), movesOf(hosts))) {
    return open({ ...model, isHostDriven: model.isHostDriven && !kept.cursor }, play, 'load');
  }
  const caughtUp = catchUp(
    { ...open(model, play, 'load'), events: model.events, effects: model.effects },
    hosts,
  );
  return request(caughtUp, { type: 'match', change: 'deal', timeline: hosts });
}

function begin(model: Model, options: Options): Model {
  const { puzzle, record, play: shown, isPlaceholder } = model;
  const { game, timeline } = shown && !isPlaceholder ? shown : dealFirst(model, options);
  const inherited = resume(model, { game, timeline });
  if (inherited) return inherited;

  const play = { game: factsOf(model, game.options, timeline), timeline };
  const started = request(follow(model, open(model, play, 'start')), { type: 'write' });
  const [name] = puzzle.id.split('@');
  const isEdited = record.games.some(
    (other) => other.moves.length && other.puzzle.startsWith(`${name}@`),
  );
  return isEdited ? notify(started, 'editedGame') : started;
}

/** Puts a game in play: the kept one, or a new one. A day may have to wait, or have none. */
export function openPuzzle(model: Model): Model {
  const { date, options } = model.puzzle;
  const closure = date && closureOf(model, date);
  const waiting = { ...model, ...(closure && !model.isPlaceholder && { play: undefined }) };
  if (closure) return { ...waiting, status: closure };
  const resumed = resume(model);
  if (resumed) return resumed;
  if (!date) return begin(model, options);
  if (!model.settings.daily?.puzzle) return begin(model, dayOptions(model, date));
  return request({ ...model, status: 'loading' }, { type: 'fetch', date });
}

/** The model with its first day chosen, which depends on what was played. */
export function withFirstDay(model: Model): Model {
  if (!model.settings.daily) return model;
  const date = firstDay(model);
  return { ...model, firstDate: date, puzzle: puzzleOf(model.rules, model.settings, date) };
}

export function turnToDay(model: Model, date: string): Model {
  const left = setClock(model);
  const puzzle = puzzleOf(model.rules, model.settings, date);
  const waiting: Model = {
    ...left,
    record: recordOf(left),
    puzzle,
    status: 'loading',
    error: undefined,
    play: undefined,
  };
  return request(openPuzzle(setClock(waiting, 0)), { type: 'write' });
}

/** Deals a day's puzzle, unless the player has left that day. No other is ever dealt in its place. */
export function receivePuzzle(model: Model, date: string, options: unknown, error?: string): Model {
  if (model.status !== 'loading' || date !== model.puzzle.date) return model;
  if (error !== undefined) return { ...model, status: 'failed', error };
  try {
    if (!isRecord(options)) rejectValue(`The puzzle of ${date}`, options, 'an object of options');
    return begin(model, dayOptions(model, date, options));
  } catch (fault) {
    if (!(fault instanceof GameError)) throw fault;
    return { ...model, status: 'failed', error: fault.message };
  }
}
