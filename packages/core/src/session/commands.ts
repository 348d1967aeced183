import { isRecord, rejectValue } from '../engine/check.js';
import { GameError } from '../engine/error.js';
import type { AnyGame, MoveOf, OptionsOf } from '../engine/game.js';
import { loadMatch } from '../engine/match.js';
import { reasonsOf } from './abilities.js';
import { quietly } from './quietly.js';
import { hasDay } from './calendar.js';
import { checkDate } from './dates.js';
import { readDays } from './days.js';
import { earlierGames, goBack } from './games.js';
import { uniteDays } from './merge.js';
import { emit, notify, request, setClock, type Model } from './model.js';
import { turnToDay } from './opening.js';
import type { Handler, Kept, Turn } from './rules.js';
import type { SessionAction } from './state.js';
import { follow, situationOf, withTurn } from './turn.js';
import type { SessionRefusal } from './types.js';

type Command = Record<string, unknown>;

export function playMove<G extends AnyGame, K extends Kept>(
  turn: Turn<G, K>,
  move: MoveOf<G>,
): void {
  const result = turn.match.play(move);
  if (!result.ok) turn.emit({ type: 'refused', command: 'play', reason: result.reason, move });
}

/** The `options` of a `deal` command, which may hold anything. */
export function optionsIn<G extends AnyGame>({ options }: Command): OptionsOf<G> {
  if (!isRecord(options)) rejectValue('options', options, 'an object');
  return options as OptionsOf<G>;
}

/** What the commands that act on a match do, in a game that has no way of its own. */
const matchCommands: Record<string, Handler> = {
  play: (turn, { move }) => playMove(turn, move),
  hint: (turn) => turn.hint(),
  undo: ({ match }) => void match.undo(),
  redo: ({ match }) => void match.redo(),
  restart: ({ match }) => match.restart(),
  next: (turn) => turn.deal(turn.withNextSeed()),
  deal(turn, command) {
    // Dice that have been seen are not dealt again.
    const isSeen = turn.match.canUndo || turn.match.canRedo;
    turn.deal({ ...(isSeen ? turn.withNextSeed() : turn.options), ...optionsIn(command) });
  },
  load(turn, { save }) {
    const { match, puzzle } = turn;
    if (!puzzle.date) return match.load(save as string);
    // A day has one puzzle, and a save wipes no aid from its record.
    loadMatch(match.game, save as string, { setup: match.setup });
    turn.restore(save as string);
  },
};

function setPaused(model: Model, reason: unknown, isPaused: boolean): Model {
  const others = model.pauses.filter((other) => other !== reason);
  const next = setClock({ ...model, pauses: isPaused ? [...others, reason] : others });
  return model.status === 'unread' ? next : request(next, { type: 'write' });
}

/** The commands that are about the run, and so are the same in every game. */
const runCommands: Record<string, (model: Model, command: Command) => Model> = {
  pause: (model, { reason }) => setPaused(model, reason, true),
  resume: (model, { reason }) => setPaused(model, reason, false),
  dismiss: (model) => notify(model, undefined),
  back(model) {
    for (const game of earlierGames(model)) {
      const opened = quietly(() => goBack(model, game, 'load'));
      if (opened) return follow(model, { ...opened, isHostDriven: false }, 'back');
    }
    throw new GameError('invalid-save', 'No earlier game could be opened.');
  },
  day(model, command) {
    const date = checkDate('date', command.date);
    if (!hasDay(model, date)) rejectValue('date', date, 'a day that has come, and has a puzzle');
    const isOpen = date === model.puzzle.date && model.status !== 'failed';
    return isOpen ? model : turnToDay(model, date);
  },
  merge(model, { file }) {
    const { record, rules } = model;
    const days = uniteDays(record.days, readDays(rules.game.id, file));
    const changed = Object.keys(days)
      .filter((date) => days[date]?.at !== record.days[date]?.at)
      .sort();
    return emit(request({ ...model, record: { ...record, days } }, { type: 'write' }), {
      type: 'merge',
      added: changed.filter((date) => !record.days[date]),
      replaced: changed.filter((date) => record.days[date]),
    });
  },
};

function reasonToRefuse(model: Model, type: string): SessionRefusal | false {
  if (type === 'pause' || type === 'resume') return false;
  if (model.status === 'unread') return 'loading';
  if (type === 'day' || type === 'merge') return !model.puzzle.date && 'not-allowed';
  if (model.status !== 'ready') return type !== 'dismiss' && 'loading';
  // The rules give their own reasons for a move.
  if (type === 'play') return false;
  return reasonsOf(model, situationOf(model))[type as SessionAction] || false;
}

export function carryOut(model: Model, command: Command): Model {
  const type = typeof command.type === 'string' ? command.type : '';
  const refuse = (from: Model, reason: SessionRefusal, more?: object): Model =>
    emit(from, { type: 'refused', command: type, reason, ...more });
  const find = <Run>(table: Record<string, Run> = {}): Run | undefined =>
    Object.hasOwn(table, type) ? table[type] : undefined;
  const handler = find(model.rules.commands) ?? find(matchCommands);
  const run: (typeof runCommands)[string] | undefined = handler
    ? () => withTurn(model, (turn) => handler(turn, command), type)
    : find(runCommands);
  if (!run) return refuse(model, 'unknown-command');
  const reason = reasonToRefuse(model, type);
  if (reason) return refuse(model, reason);

  try {
    const next = run(model, command);
    return type === 'load' ? notify(next, model.isFailing ? 'cannotSave' : undefined) : next;
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    return refuse(type === 'load' ? notify(model, 'badFile') : model, error.code, {
      message: error.message,
    });
  }
}
