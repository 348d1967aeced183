import type { AnyGame } from '../engine/game.js';
import { canOf, offersOf, without } from './abilities.js';
import { assemble } from './assemble.js';
import { connectStorage } from './connect.js';
import { createDailyReporter } from './daily.js';
import { commit, keep, markChanged, updateClock } from './live.js';
import { createOpening, showFirst } from './opening.js';
import { writeRecord } from './record.js';
import type { SessionRules } from './rules.js';
import { send } from './send.js';
import { checkAllow, checkSettings } from './settings.js';
import type { SessionState } from './state.js';
import type { LocalSession, SessionSettings } from './types.js';

/** A session of a game that has session rules of its own. */
export function createRuledSession<G extends AnyGame, Memo, Extra, Command = never, Event = never>(
  ownRules: SessionRules<G, Memo, Extra>,
  ownSettings: SessionSettings<G>,
): LocalSession<G, Extra, Command, Event> {
  const rules = ownRules as unknown as SessionRules;
  const settings = { ...ownSettings } as SessionSettings<AnyGame>;
  checkSettings(rules, settings);
  const live = assemble(rules, settings);
  const { table, shelf, clock, actions } = live;
  const { id } = rules.game;
  const { storage, storageKey } = settings;
  const opening = createOpening(live);
  const reportDaily = createDailyReporter();
  let disconnect: (() => void) | undefined;

  if (storage && storageKey !== undefined) {
    live.store = connectStorage(storage, storageKey, { id, table, shelf }, opening);
  }
  if (rules.check) rules.check(table.puzzle.options);
  else if (!live.store) showFirst(live);

  function present(): SessionState {
    showFirst(live);
    const { match, run, last, puzzle } = table;
    const { phase, isPlaceholder, notice, today } = live;
    const offers = offersOf(rules, table, live.allow);
    const isReady = phase === 'ready';
    const date = isReady || settings.daily !== true ? puzzle.date : undefined;
    return {
      phase,
      isPlaceholder,
      view: match.view,
      stats: run.stats,
      can: isReady ? canOf(rules, table, offers) : without(offers, Object.keys(offers)),
      offers,
      last,
      game: rules.present(actions),
      ...(run.hinted !== undefined && { hinted: run.hinted }),
      ...(notice && { notice }),
      ...(match.view.status !== 'playing' && { save: match.save() }),
      ...(date && { daily: reportDaily(shelf.days, date, run.resultAt, today) }),
    };
  }

  /** Starts or stops the clock and the listening, and has storage keep the time. */
  async function setStarted(isStarted: boolean): Promise<void> {
    const { store } = live;
    const wasStarted = live.isStarted;
    live.isStarted = isStarted;
    disconnect?.();
    disconnect = isStarted ? store?.connect(() => void store.exchange()) : undefined;
    updateClock(live);
    if (live.phase === 'ready') {
      table.watchHost(isStarted);
      keep(live, 'time');
      live.isUnsaved = false;
    } else if (!isStarted && !wasStarted) return;
    await (store ? store.exchange() : opening.settled(false));
  }

  const session: LocalSession = {
    get state() {
      return (live.state ??= present());
    },
    get match() {
      showFirst(live);
      return table.match;
    },
    start: () => setStarted(true),
    stop: () => setStarted(false),
    send: (command) => send(live, command),
    subscribe: live.outbox.subscribe,
    elapsed: clock.read,
    complete: (text) => (live.phase === 'ready' && rules.complete?.(actions, text)) || [],
    allow(allow) {
      const before = JSON.stringify(live.allow);
      live.allow = checkAllow(allow);
      if (JSON.stringify(live.allow) !== before) markChanged(live);
      commit(live);
    },
    record() {
      if (live.phase === 'loading') return settings.record ?? '';
      return writeRecord(id, { games: [shelf.current()], days: shelf.days });
    },
  };
  return session as unknown as LocalSession<G, Extra, Command, Event>;
}

/** A player's run of any game, with aids, a clock, daily play and storage. Throws `GameError` for a bad setting. */
export function createSession<G extends AnyGame>(
  game: G,
  settings: SessionSettings<G> = {},
): LocalSession<G, null> {
  return createRuledSession({ game, present: () => null }, settings);
}
