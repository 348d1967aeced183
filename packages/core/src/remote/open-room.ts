import type { SeatResult } from '../engine/seats.js';
import { createAudience, type Cause, type Guest } from './audience.js';
import { createDisclosure } from './disclosure.js';
import { createSecretSeed, monotonicNow } from './platform.js';
import type { Typed } from './protocol.js';
import { createRateLimit, type RateLimit } from './rate-limit.js';
import { createReceiver } from './receiver.js';
import { createReferee, type Referee } from './referee.js';
import { freshRecord, readRecord, type RoomRecord } from './room-record.js';
import { isGuessable, readRules, type AnySession } from './room-settings.js';
import type { RoomSettings } from './room-types.js';

/** A room, for the layer that decides who sits where. */
export interface OpenRoom extends Pick<Referee, 'playerIn'> {
  readonly seats: number;
  readonly record: RoomRecord;
  /** Sends each the state. Those who come together are never shown as away to each other. */
  add: (guests: readonly Guest[]) => void;
  remove: (guest: Guest) => void;
  receive: (guest: Guest, text: unknown) => void;
  /** Calls the `keep` setting. */
  keep: () => void;
  serial: () => number;
  results: () => SeatResult[] | undefined;
  close: () => void;
}

const DEFAULT_RATE = 20;

export function openRoom(session: AnySession, settings: RoomSettings): OpenRoom {
  const rules = readRules(session, settings);
  const { rate = DEFAULT_RATE, now = monotonicNow } = settings;
  const record = settings.record === undefined ? freshRecord() : readRecord(settings.record);
  /** What the host's listeners have thrown. It is held back until the move has been told. */
  const faults: unknown[] = [];
  const referee = createReferee({ read: () => session.state, send }, rules, record);
  // A player's limit outlasts their connections, so coming back earns nothing.
  const playerLimits = Array.from({ length: rules.count }, () => createRateLimit(rate, now));
  const guests = new Map<Guest, RateLimit>();

  if (settings.record === undefined && isGuessable(session, rules)) {
    session.send({ type: 'deal', options: { seed: createSecretSeed() } });
  }
  referee.playAutoMoves();

  const disclosure = createDisclosure(session, rules, record, referee);
  const audience = createAudience(disclosure, () => ({ at: record.at, ms: session.elapsed() }));
  let counted = session.state.last;
  /** The events of the command that is being carried out. */
  let gathered: Typed[] | undefined;
  let isClosed = false;

  function send(command: Typed): void {
    try {
      session.send(command);
    } catch (fault) {
      faults.push(fault);
    }
  }

  function keep(): void {
    try {
      settings.keep?.();
    } catch (fault) {
      close();
      throw fault;
    }
  }

  /** Keeps what has happened, and only then tells of it. */
  function publish(events: Typed[], cause?: Cause): void {
    if (session.state.last !== counted) {
      counted = session.state.last;
      record.changes++;
      record.ending = undefined;
      if (counted.type !== 'move') record.ready = [];
    }
    const end = events.find(({ type }) => type === 'end');
    if (end) record.ending = { result: { ...(end.result as object) }, scored: !!end.scored };
    keep();
    audience.announce(events, cause);
  }

  function perform(player: number, command: Typed, cause: Cause): Typed | undefined {
    const { state } = session;
    const events: Typed[] = [];
    gathered = events;
    const hasMoved = referee.perform(player, command);
    referee.playAutoMoves();
    gathered = undefined;

    const [first] = events;
    if (first?.type === 'refused' && session.state === state) {
      return { ...first, command: command.type };
    }
    if (hasMoved) record.at++;
    record.receipts[player] = { id: cause.id, at: record.at };
    publish(events, cause);
    return undefined;
  }

  function sendSnapshot(guest: Guest): void {
    const { view, stats, save } = session.state;
    const ending = record.ending ? [{ type: 'end', view, stats, save, ...record.ending }] : [];
    audience.sendSnapshot(guest, ending, record.receipts[guest.player() ?? -1] ?? undefined);
  }

  const receive = createReceiver({
    record,
    referee,
    limitOf: (guest) => playerLimits[guest.player() ?? -1] ?? (guests.get(guest) as RateLimit),
    serial: audience.serial,
    sendSnapshot,
    perform,
    publish: (cause) => publish([], cause),
  });

  const unsubscribe = session.subscribe((event) => {
    if (gathered) return void gathered.push(event as Typed);
    // The host has driven the session itself.
    if (session.state.last !== counted) record.at++;
    publish([event as Typed]);
  });

  function close(): void {
    isClosed = true;
    unsubscribe();
  }

  return {
    seats: rules.count,
    record,
    playerIn: referee.playerIn,
    add(newcomers) {
      if (isClosed) return;
      for (const guest of newcomers) guests.set(guest, createRateLimit(rate, now));
      audience.add(newcomers);
      newcomers.forEach(sendSnapshot);
    },
    remove(guest) {
      if (guests.delete(guest) && !isClosed) audience.remove(guest);
    },
    receive(guest, text) {
      if (guests.has(guest) && !isClosed) receive(guest, text);
      if (faults.length) throw faults.splice(0)[0];
    },
    keep,
    serial: audience.serial,
    results() {
      const bySeat = referee.results();
      return bySeat?.map((_, player) => bySeat[referee.seatOf(player)] as SeatResult);
    },
    close,
  };
}
