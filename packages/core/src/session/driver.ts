import { createListeners } from '../engine/listeners.js';
import { recordToStore } from './arrival.js';
import { openBackup } from './backup.js';
import { fetchPuzzle, type PuzzleRequest } from './fetch-puzzle.js';
import { linkMatch } from './match-link.js';
import { playOf, recordOf, type Effect, type Input, type Model, type Moment } from './model.js';
import { stateOf } from './present.js';
import { prune } from './prune.js';
import { readRecord, writeRecord } from './record-text.js';
import type { SessionState } from './state.js';
import { step } from './step.js';
import { openStore, type StoreClient } from './store.js';
import { situationOf } from './turn.js';
import type { LocalSession, SessionEvent } from './types.js';

export interface Driver extends Pick<LocalSession, 'subscribe' | 'start' | 'stop'> {
  model(): Model;
  /** The same, with a game to show. */
  shown(): Model;
  state(): SessionState;
  match(): LocalSession['match'];
  send(input: Input): void;
}

/** The one mutable part of a session: it feeds `step`, runs the effects and tells the listeners. */
export function drive(first: Model, readTime: (isStarted: boolean) => Moment): Driver {
  const { rules, settings } = first;
  const { storage, storageKey } = settings;
  const listeners = createListeners<SessionEvent>();
  const link = linkMatch(rules.game, settings.match, (input) => batch(() => apply(input)));
  const backup =
    settings.backup && storageKey !== undefined
      ? openBackup(rules, settings.backup, storageKey)
      : undefined;

  let model = first;
  let state: SessionState | undefined;
  let request: PuzzleRequest | undefined;
  let disconnect: (() => void) | undefined;
  let hasStarted = false;
  let depth = 0;
  /** What is to be done once the inputs in hand have been taken. */
  const due = {
    exchange: false,
    write: false,
    backup: false,
    reports: [] as (Effect & { type: 'report' })[],
  };
  const events: SessionEvent[] = [];
  const faults: unknown[] = [];
  let isTelling = false;

  function apply(input: Input): void {
    const next = step(model, input, readTime(hasStarted));
    model = next.model;
    if (next.events.some(({ type }) => type !== 'refused')) state = undefined;
    events.push(...next.events);
    if (request && request.date !== model.puzzle.date) request.cancel();
    for (const effect of next.effects) {
      if (effect.type === 'write') due.exchange = due.write = true;
      if (effect.type === 'write' || effect.type === 'backup') due.backup = true;
      if (effect.type === 'report') due.reports.push(effect);
    }
    faults.push(...link.show(next.effects.filter((effect) => effect.type === 'match')));
    const wanted = next.effects.findLast((effect) => effect.type === 'fetch');
    if (wanted) request = fetchPuzzle(settings.daily ?? {}, wanted.date, receive);
  }

  function catchUp(): void {
    const missed = link.missed();
    if (missed) apply(missed);
    const records = store?.isImmediate ? undefined : backup?.read();
    if (records) apply({ type: 'backup', records });
  }

  function keep(): void {
    if (due.exchange) {
      due.exchange = false;
      void store?.exchange();
    }
    if (due.backup && store?.isImmediate === false && model.status !== 'unread') {
      due.backup = false;
      backup?.write([prune(recordOf(model)), ...model.setAside]);
    }
    for (const { make } of due.reports.splice(0))
      events.push(make(situationOf(model)) as SessionEvent);
  }

  function tell(): void {
    // The events of a listener's own command wait their turn, so that all hear one order.
    if (isTelling) return;
    isTelling = true;
    while (events.length) {
      const all = events.splice(0);
      const news = all.filter(({ type }) => type !== 'change');
      for (const event of news.length ? news : all.slice(0, 1))
        faults.push(...listeners.tell(event));
    }
    isTelling = false;
    if (faults.length) throw faults.splice(0)[0];
  }

  /** Takes inputs, then stores what changed, and only then tells of it. */
  function batch<Value>(work: () => Value, finish = tell): Value {
    depth += 1;
    try {
      const value = work();
      if (depth === 1) keep();
      return value;
    } finally {
      depth -= 1;
      if (!depth) finish();
    }
  }

  /** Takes an answer that was waited for. A listener's error must not break off the exchange that brought it. */
  function receive(input: Input): void {
    const take = (): void => {
      catchUp();
      apply(input);
      link.listen(model.isStarted && model.status === 'ready');
    };
    batch(take, () => void Promise.resolve().then(tell));
  }

  const client: StoreClient = {
    take: (text) =>
      receive({ type: 'record', record: text === null ? undefined : readRecord(rules, text) }),
    draft() {
      if (!due.write || model.status === 'unread') return undefined;
      due.write = due.exchange = false;
      const { stampedAt, record: own } = model;
      const record = recordToStore(model);
      if (!record) return undefined;
      const written = (): void => receive({ type: 'written', ids: record.ids, stampedAt });
      return { text: writeRecord(rules, record), isFirst: !own.ids.length, written };
    },
    report(outcome) {
      if (outcome === 'failed') due.write = true;
      receive({ type: 'synced', outcome });
    },
  };
  const store =
    storage && storageKey !== undefined ? openStore(storage, storageKey, client) : undefined;

  function exchange(): void | PromiseLike<void> {
    due.exchange = false;
    return store ? store.exchange() : receive({ type: 'synced', outcome: 'done' });
  }

  async function setStarted(isStarted: boolean): Promise<void> {
    if (!isStarted && !hasStarted) return;
    hasStarted = true;
    disconnect?.();
    disconnect = isStarted ? store?.connect(() => void batch(exchange)) : undefined;
    if (!isStarted) request?.cancel();
    await batch(() => {
      receive({ type: isStarted ? 'start' : 'stop' });
      return exchange();
    });
    if (isStarted) await request?.done;
  }

  function shown(): Model {
    if (!model.play) model = step(model, { type: 'preview' }).model;
    return model;
  }

  return {
    model: () => model,
    shown,
    state: () => (state ??= stateOf(shown())),
    match: () => link.matchOf(playOf(shown()).timeline),
    subscribe: listeners.add,
    start: () => setStarted(true),
    stop: () => setStarted(false),
    send: (input) =>
      batch(() => {
        // Another tab may have played since this one last looked.
        if (depth === 1 && model.status !== 'unread' && store?.isImmediate) void exchange();
        catchUp();
        apply(input);
      }),
  };
}
