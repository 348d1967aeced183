import { HeldMatch } from '../engine/match.js';
import type { Match, MatchChange } from '../engine/match-types.js';
import { readSave } from '../engine/save.js';
import type { Timeline } from '../engine/timeline.js';
import { offersOf } from './abilities.js';
import { deal, replace } from './attempts.js';
import { gamesOf, goBack } from './games.js';
import { uniteEntries } from './merge.js';
import { emit, playOf, request, tick, type Model } from './model.js';
import { advance, edit, giveHint, takeBack } from './play.js';
import { withLists } from './puzzle.js';
import { valuesOf } from './record-text.js';
import { EMPTY_SERIES, type Entry, type Series } from './record.js';
import type { Change, Kept, Situation, Turn } from './rules.js';
import { nameAfter } from './seeds.js';
import type { SessionEvent } from './types.js';
import type { AnyGame } from '../engine/game.js';

type ChangeType = Change<AnyGame, Kept>['type'];

/** The model after its match has changed, whoever changed it. */
export function changeMatch(model: Model, type: MatchChange['type'], timeline: Timeline): Model {
  if (type === 'undo') return takeBack(model, timeline);
  if (type === 'play' || type === 'redo')
    return advance(model, type === 'play' ? 'move' : type, timeline);
  return replace(model, type, timeline);
}

const seriesOf = (model: Model): Series =>
  model.record.series[playOf(model).game.series] ?? EMPTY_SERIES;

function withSeries(model: Model, changes: Partial<Series>): Model {
  const { record } = model;
  const series = {
    ...record.series,
    [playOf(model).game.series]: { ...seriesOf(model), ...changes },
  };
  return request({ ...model, record: { ...record, series } }, { type: 'write' });
}

const entriesAt = ({ stampedAt: at }: Model, values: object): Entry[] =>
  Object.entries(values).map(([key, value]: [string, unknown]) => ({
    key,
    at,
    value: value ?? null,
  }));

const noListener = (): (() => void) => () => undefined;

/** Lends a model to a game's hook, which writes plain statements. Each of them makes the next model. */
class ModelTurn implements Turn {
  model: Model;
  private readonly command: string | undefined;
  private held: Match | undefined;

  constructor(model: Model, command?: string) {
    this.model = model;
    this.command = command;
  }

  private change(next: Model, type: ChangeType = next.last.type): void {
    const left = playOf(this.model).game.memo;
    this.model = next.isHostDriven ? { ...next, isHostDriven: false } : next;
    next.rules.follow?.(this, { type, command: this.command, left });
  }

  get match(): Match {
    return (this.held ??= new HeldMatch(this.model.rules.game, {
      get: () => playOf(this.model).timeline,
      set: (timeline, change) =>
        this.change(
          request(changeMatch(this.model, change, timeline), { type: 'match', change, timeline }),
        ),
      subscribe: noListener,
      watch: noListener,
    }));
  }
  get puzzle(): Turn['puzzle'] {
    return this.model.puzzle;
  }
  get options(): Turn['options'] {
    return withLists(this.model.puzzle, playOf(this.model).game.options);
  }
  get stats(): Turn['stats'] {
    return playOf(this.model).game.stats;
  }
  get memo(): unknown {
    return playOf(this.model).game.memo;
  }
  get results(): Turn['results'] {
    return seriesOf(this.model).results;
  }
  get notes(): Turn['notes'] {
    const entries = [...this.model.record.preferences, ...seriesOf(this.model).notes];
    return valuesOf(entries.filter(({ value }) => value !== null));
  }
  get storage(): Turn['storage'] {
    const { settings, unsavedNoteAt, isFailing } = this.model;
    if (settings.storageKey === undefined) return 'none';
    if (unsavedNoteAt === undefined) return 'stored';
    return isFailing ? 'failed' : 'pending';
  }
  get isHostDriven(): boolean {
    return this.model.isHostDriven;
  }

  offers: Turn['offers'] = () => offersOf(this.model, this);

  deal: Turn['deal'] = (options, { isNewSeries, ...how } = {}) => {
    const { series } = playOf(this.model).game;
    const isTaken = (name: string): boolean => name in this.model.record.series;
    this.change(
      deal(this.model, options, {
        ...how,
        series: isNewSeries ? nameAfter(series, isTaken) : series,
      }),
    );
  };

  withNextSeed: Turn['withNextSeed'] = () => {
    const { seed = this.model.seed } = playOf(this.model).game.options as { seed?: string };
    const isTaken = (name: string): boolean =>
      gamesOf(this.model).some(({ options }) => options.seed === name);
    return { ...this.options, seed: nameAfter(String(seed), isTaken) };
  };

  resume: Turn['resume'] = (test) => {
    const { series } = playOf(this.model).game;
    const kept = gamesOf(this.model).find((game) =>
      test({ ...game, isSameSeries: game.series === series }),
    );
    if (kept) this.change(goBack(this.model, kept, 'start'), 'back');
    return !!kept;
  };

  restore: Turn['restore'] = (save) => {
    const timeline = readSave(this.model.rules.game, save);
    this.change(
      request(replace(this.model, 'restore', timeline), {
        type: 'match',
        change: 'load',
        timeline,
      }),
    );
  };

  hint: Turn['hint'] = () => {
    this.model = giveHint(this.model);
  };

  remember: Turn['remember'] = (memo) => {
    this.model = edit(this.model, { memo });
  };

  addResult: Turn['addResult'] = (key, value) => {
    this.model = tick(this.model);
    const added = { key, at: this.model.stampedAt, value };
    this.model = withSeries(this.model, {
      results: uniteEntries(seriesOf(this.model).results, [added], 'first'),
    });
  };

  note: Turn['note'] = (values) => {
    this.model = tick(this.model);
    const notes = uniteEntries(seriesOf(this.model).notes, entriesAt(this.model, values), 'last');
    this.model = withSeries({ ...this.model, unsavedNoteAt: this.model.stampedAt }, { notes });
  };

  prefer: Turn['prefer'] = (values) => {
    this.model = tick(this.model);
    const preferences = uniteEntries(
      this.model.record.preferences,
      entriesAt(this.model, values),
      'last',
    );
    this.model = request(
      { ...this.model, record: { ...this.model.record, preferences } },
      { type: 'write' },
    );
  };

  emit: Turn['emit'] = (event) => {
    this.model =
      typeof event === 'function'
        ? request(this.model, { type: 'report', make: event })
        : emit(this.model, event as SessionEvent);
  };
}

export const situationOf = (model: Model): Situation => new ModelTurn(model);

/** The model after a hook has had its turn. */
export function withTurn(model: Model, hook: (turn: Turn) => void, command?: string): Model {
  const turn = new ModelTurn(model, command);
  hook(turn);
  return turn.model;
}

/** Lets the game follow a change that none of its own hooks made. */
export function follow(before: Model, after: Model, type: ChangeType = after.last.type): Model {
  const left = before.status === 'ready' ? before.play?.game.memo : undefined;
  return withTurn(after, (turn) => after.rules.follow?.(turn, { type, command: undefined, left }));
}
