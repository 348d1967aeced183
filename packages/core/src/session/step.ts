import { holderOf } from '../engine/inside.js';
import { finishExchange, receiveBackup, receiveRecord } from './arrival.js';
import { closureOf } from './calendar.js';
import { carryOut } from './commands.js';
import { factsOf } from './games.js';
import { request, setClock, type Effect, type Input, type Model, type Moment } from './model.js';
import { catchUp, openPuzzle, preview, receivePuzzle } from './opening.js';
import { puzzleOf } from './puzzle.js';
import { EMPTY_RECORD, isEqual } from './record.js';
import type { SessionRules } from './rules.js';
import { checkAllow, type Settings } from './settings.js';
import { latestTime } from './stamps.js';
import { changeMatch, follow } from './turn.js';
import type { SessionEvent } from './types.js';

export interface Step {
  readonly model: Model;
  readonly events: readonly SessionEvent[];
  readonly effects: readonly Effect[];
}

export function createModel(
  rules: SessionRules,
  settings: Settings,
  {
    record = EMPTY_RECORD,
    ...given
  }: Pick<Model, 'device' | 'seed' | 'at'> & Partial<Pick<Model, 'record'>>,
): Model {
  const { match, daily } = settings;
  const model: Model = {
    ...given,
    rules,
    settings,
    allow: checkAllow(settings.allow),
    stampedAt: latestTime(record),
    status: 'unread',
    puzzle: puzzleOf(rules, settings, daily?.date),
    isPlaceholder: false,
    last: { serial: match ? 1 : 0, type: 'start' },
    isHostDriven: !!match,
    isStarted: false,
    pauses: [],
    clock: { ms: 0 },
    record,
    setAside: [],
    isFirstWriter: false,
    isFailing: false,
    events: [],
    effects: [],
  };
  const timeline = match && holderOf(match).get();
  return timeline ? { ...model, play: { game: factsOf(model, {}, timeline), timeline } } : model;
}

function setStarted(before: Model, isStarted: boolean): Model {
  const model = setClock({ ...before, isStarted });
  const { status, puzzle } = model;
  if (status === 'unread') return model;
  const isAwaited = isStarted && !before.isStarted && status === 'loading';
  return request(
    model,
    isAwaited && puzzle.date ? { type: 'fetch', date: puzzle.date } : { type: 'write' },
  );
}

function followHost(model: Model, { change, timeline }: Extract<Input, { type: 'match' }>): Model {
  if (model.status !== 'ready')
    return { ...model, play: model.play && { ...model.play, timeline } };
  if (change === 'missed') return catchUp(model, timeline);
  return follow(model, { ...changeMatch(model, change, timeline), isHostDriven: true });
}

function acceptWrite(model: Model, { ids, stampedAt }: Extract<Input, { type: 'written' }>): Model {
  const { record, unsavedNoteAt = 0 } = model;
  const saved = unsavedNoteAt <= stampedAt ? { ...model, unsavedNoteAt: undefined } : model;
  if (record.ids.length) return saved;
  return request({ ...saved, record: { ...record, ids }, isFirstWriter: true }, { type: 'backup' });
}

function take(model: Model, input: Input): Model {
  switch (input.type) {
    case 'command':
      return carryOut(model, input.command);
    case 'start':
    case 'stop':
      return setStarted(model, input.type === 'start');
    case 'preview':
      return model.play ? model : preview(model);
    case 'allow':
      return isEqual(input.allow, model.allow) ? model : { ...model, allow: input.allow };
    case 'record':
      return receiveRecord(model, input.record);
    case 'backup':
      return receiveBackup(model, input.records);
    case 'written':
      return acceptWrite(model, input);
    case 'synced':
      return finishExchange(model, input.outcome);
    case 'puzzle':
      return receivePuzzle(model, input.date, input.options, input.error);
    case 'match':
      return followHost(model, input);
  }
}

/** All of a model that its state is drawn from. */
function shownOf({ status, puzzle, play, record, allow, at, unsavedNoteAt }: Model): unknown[] {
  const { games, days, series, preferences } = record;
  const kept =
    status === 'unread' ? [] : [games, days, series, preferences, at.today, unsavedNoteAt];
  return [status, puzzle, play, allow, ...kept];
}

/** The whole behaviour of a session. It reads no clock and no store, and calls no listener. */
export function step(before: Model, input: Input, at: Moment = before.at): Step {
  const timed = { ...before, at };
  const { date } = timed.puzzle;
  const hasOpened =
    (timed.status === 'early' || timed.status === 'off') && !closureOf(timed, date as string);
  const next = take(hasOpened ? openPuzzle(timed) : timed, input);

  const shown = shownOf(before);
  const isChanged =
    input.type !== 'preview' && shownOf(next).some((part, index) => part !== shown[index]);
  const isTold = next.events.some(({ type }) => type !== 'refused');
  const events = isChanged && !isTold ? [{ type: 'change' } as const, ...next.events] : next.events;
  return { model: { ...next, events: [], effects: [] }, events, effects: next.effects };
}
