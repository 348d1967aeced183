import { matchOver } from '../engine/match.js';
import type { MatchChange } from '../engine/match-types.js';
import { readSave } from '../engine/save.js';
import type { Timeline } from '../engine/timeline.js';
import { offersOf } from './abilities.js';
import { deal, gamesOf, goBack, replace } from './games.js';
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

/**
 * Lends a model to a game's hook as a `Turn`. The hook writes plain statements; each of them makes
 * the next model, and `finish` gives the last.
 */
function lend(first: Model, command?: string): { turn: Turn; finish: () => Model } {
  const { rules } = first;
  let model = first;

  function change(next: Model, type: ChangeType = next.last.type): void {
    const left = playOf(model).game.memo;
    model = { ...next, isHostDriven: false };
    rules.follow?.(turn, { type, command, left });
  }

  const turn: Turn = {
    puzzle: first.puzzle,
    match: matchOver(rules.game, {
      get: () => playOf(model).timeline,
      set: (timeline, type) =>
        change(
          request(changeMatch(model, type, timeline), { type: 'match', change: type, timeline }),
        ),
      subscribe: noListener,
      watch: noListener,
    }),
    get options() {
      return withLists(model.puzzle, playOf(model).game.options);
    },
    get stats() {
      return playOf(model).game.stats;
    },
    get memo() {
      return playOf(model).game.memo;
    },
    get results() {
      return seriesOf(model).results;
    },
    get notes() {
      return valuesOf(
        [...model.record.preferences, ...seriesOf(model).notes].filter(
          ({ value }) => value !== null,
        ),
      );
    },
    get storage() {
      if (model.settings.storageKey === undefined) return 'none';
      if (model.unsavedNoteAt === undefined) return 'stored';
      return model.isFailing ? 'failed' : 'pending';
    },
    get isHostDriven() {
      return model.isHostDriven;
    },
    offers: () => offersOf(model, turn),

    deal(options, { isNewSeries, ...how } = {}) {
      const { series } = playOf(model).game;
      const isTaken = (name: string): boolean => name in model.record.series;
      change(
        deal(model, options, { ...how, series: isNewSeries ? nameAfter(series, isTaken) : series }),
      );
    },
    withNextSeed() {
      const { seed = model.seed } = playOf(model).game.options as { seed?: string };
      const isTaken = (name: string): boolean =>
        gamesOf(model).some(({ options }) => options.seed === name);
      return { ...turn.options, seed: nameAfter(String(seed), isTaken) };
    },
    resume(test) {
      const { series } = playOf(model).game;
      const kept = gamesOf(model).find((game) =>
        test({ ...game, isSameSeries: game.series === series }),
      );
      if (kept) change(goBack(model, kept, 'start'), 'back');
      return !!kept;
    },
    restore(save) {
      const timeline = readSave(rules.game, save);
      change(
        request(replace(model, 'restore', timeline), { type: 'match', change: 'load', timeline }),
      );
    },
    hint() {
      model = giveHint(model);
    },
    remember(memo) {
      model = edit(model, { memo });
    },
    addResult(key, value) {
      model = tick(model);
      const added = { key, at: model.stampedAt, value };
      model = withSeries(model, {
        results: uniteEntries(seriesOf(model).results, [added], 'first'),
      });
    },
    note(values) {
      model = tick(model);
      const notes = uniteEntries(seriesOf(model).notes, entriesAt(model, values), 'last');
      model = withSeries({ ...model, unsavedNoteAt: model.stampedAt }, { notes });
    },
    prefer(values) {
      model = tick(model);
      const preferences = uniteEntries(model.record.preferences, entriesAt(model, values), 'last');
      model = request({ ...model, record: { ...model.record, preferences } }, { type: 'write' });
    },
    emit(event) {
      model =
        typeof event === 'function'
          ? request(model, { type: 'report', make: event })
          : emit(model, event as SessionEvent);
    },
  };
  return { turn, finish: () => model };
}

export const situationOf = (model: Model): Situation => lend(model).turn;

/** The model after a hook has had its turn. */
export function withTurn(model: Model, hook: (turn: Turn) => void, command?: string): Model {
  const { turn, finish } = lend(model, command);
  hook(turn);
  return finish();
}

/** Lets the game follow a change that none of its own hooks made. */
export function follow(before: Model, after: Model, type: ChangeType = after.last.type): Model {
  const left = before.status === 'ready' ? before.play?.game.memo : undefined;
  return withTurn(after, (turn) => after.rules.follow?.(turn, { type, command: undefined, left }));
}
