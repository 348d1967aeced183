import { isRecord, rejectValue } from '../engine/check.js';
import type { AnyGame } from '../engine/game.js';
import { quietly } from './quietly.js';
import { hasDay } from './calendar.js';
import { dateOf } from './dates.js';
import { drive } from './driver.js';
import { earlierGames } from './games.js';
import { elapsedAt, recordOf, setClock, type Model, type Moment } from './model.js';
import { prune } from './prune.js';
import { isFixed } from './puzzle.js';
import { readRecord, writeRecord } from './record-text.js';
import type { SessionRecord } from './record.js';
import type { Kept, SessionRules } from './rules.js';
import { checkAllow, checkSettings, type Settings } from './settings.js';
import { createModel } from './step.js';
import { situationOf } from './turn.js';
import type { LocalSession, SessionSettings } from './types.js';

declare const performance: { now(): number };

const randomName = (): string => Math.random().toString(36).slice(2);

function readHanded(
  rules: SessionRules,
  { record: text, match }: Settings,
): SessionRecord | undefined {
  // A new match of the host's is a new game, whatever came before it.
  if (!text || match) return undefined;
  const record = quietly(() => readRecord(rules, text));
  return record ?? rejectValue('record', text, `the record() of a session of ${rules.game.id}`);
}

/** What `record()` hands on: the game in play, the one behind it, and the results. */
function recordToHand(model: Model): SessionRecord {
  const games = model.status === 'ready' ? earlierGames(model).slice(0, 1) : [];
  return prune(recordOf({ ...model, record: { ...model.record, games } }));
}

/** A session of a game that has session rules of its own. */
export function createRuledSession<
  G extends AnyGame,
  K extends Kept,
  Extra,
  Command = never,
  Event = never,
>(
  ownRules: SessionRules<G, K, Extra>,
  ownSettings: SessionSettings<G>,
): LocalSession<G, Extra, Command, Event> {
  const rules = ownRules as unknown as SessionRules;
  const settings = checkSettings(rules, ownSettings as SessionSettings<AnyGame>);
  const { now = () => performance.now(), calendar = () => Date.now(), daily } = settings;

  function readTime(hasStarted: boolean): Moment {
    const ms = hasStarted || daily ? Math.round(calendar()) : 0;
    return {
      now: hasStarted ? now() : 0,
      calendar: ms,
      today: daily ? dateOf(ms, daily.timeZone) : '',
    };
  }

  const device = settings.device ?? randomName();
  const seed = randomName();
  const record = readHanded(rules, settings);
  const driver = drive(
    createModel(rules, settings, { device, seed, at: readTime(false), record }),
    readTime,
  );
  // Only a deal can check the options of a game with no stand-in. One that may resume is spared it.
  if (!rules.standIn && settings.storageKey === undefined && !record) driver.shown();

  const session: LocalSession = {
    get state() {
      return driver.state();
    },
    get match() {
      return driver.match();
    },
    get options() {
      return situationOf(driver.shown()).options;
    },
    get hasOwnSeed() {
      const options: Record<string, unknown> = session.options;
      return options.seed === seed && !isFixed(rules, options);
    },
    start: driver.start,
    stop: driver.stop,
    subscribe: driver.subscribe,
    send: (command) => driver.send({ type: 'command', command: isRecord(command) ? command : {} }),
    allow: (allow) => driver.send({ type: 'allow', allow: checkAllow(allow) }),
    elapsed() {
      const model = driver.model();
      return Math.round(model.clock.since === undefined ? model.clock.ms : elapsedAt(model, now()));
    },
    complete(text) {
      const model = driver.model();
      return (model.status === 'ready' && rules.complete?.(situationOf(model), text)) || [];
    },
    hasDay: (date) => hasDay({ ...driver.model(), at: readTime(false) }, date),
    calendar,
    record() {
      const model = driver.model();
      if (model.status === 'unread') return settings.record ?? '';
      return writeRecord(rules, recordToHand(setClock({ ...model, at: readTime(true) })));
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
