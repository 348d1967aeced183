import { checkInteger } from '../engine/check.js';
import type { AnyGame } from '../engine/game.js';
import type { LocalSession } from '../session/types.js';
import { createAudience, tell, type Audience, type Cause, type Member } from './audience.js';
import { createMeter, readMessage, type Meter } from './guard.js';
import { monotonicNow } from './platform.js';
import { refusal, type Order, type Typed } from './protocol.js';
import { createReferee } from './referee.js';
import { arrange } from './room-settings.js';
import type { Room, RoomArrival, RoomGuest, RoomSettings } from './room-types.js';
import { shield } from './served.js';
import { freshStanding, readStanding, writeStanding } from './standing.js';

type AnySession = LocalSession<AnyGame, unknown, Typed>;

const DEFAULT_RATE = 20;

/** Serves a started session to guests, over any transport. Throws `GameError` for a bad setting. */
export function createRoom<G extends AnyGame, Extra, Command, Event>(
  session: LocalSession<G, Extra, Command, Event>,
  settings: RoomSettings<G> = {},
): Room {
  return serve(session as unknown as AnySession, settings as RoomSettings);
}

function serve(session: AnySession, settings: RoomSettings): Room {
  const seating = arrange(session, settings);
  const { rate = DEFAULT_RATE, now = monotonicNow, record, keep } = settings;
  const standing = record === undefined ? freshStanding() : readStanding(record);
  const served = shield(session);
  const referee = createReferee(served, seating, standing);
  // A seat's meter outlasts its connections, so coming back earns nothing.
  const meters = Array.from({ length: seating.seats }, () => createMeter(rate, now));

  if (record === undefined && seating.isGuessable) {
    session.send({ type: 'deal', options: seating.chance() });
  }
  referee.answer();

  let counted = session.state.last;
  let last = { ...counted, serial: standing.changes };
  let ending: Typed[] = [];
  /** The events of the command that is being carried out. */
  let gathered: Typed[] | undefined;
  let isClosed = false;

  const audience: Audience = createAudience({
    common() {
      const game = referee.disclose();
      return { ...session.state, last, game, can: undefined, offers: undefined };
    },
    own: referee.describe,
    seats: seating.seats,
    at: () => standing.at,
    elapsed: session.elapsed,
  });

  /** Keeps what has happened, and only then tells of it. */
  function publish(events: Typed[], cause?: Cause): void {
    if (session.state.last !== counted) {
      counted = session.state.last;
      last = { ...counted, serial: ++standing.changes };
      if (standing.ready.length) standing.ready = [];
      ending = events.filter(({ type }) => type === 'end');
    }
    try {
      keep?.();
    } catch (fault) {
      close();
      throw fault;
    }
    audience.announce(events, cause);
  }

  /** Returns the refusal, if nothing came of the command. */
  function obey(seat: number, { id, command }: Order): Typed | undefined {
    const { state } = session;
    const events: Typed[] = [];
    gathered = events;
    const hasMoved = referee.carryOut(seat, command, audience.company().present);
    referee.answer();
    gathered = undefined;

    const [first] = events;
    if (first?.type === 'refused' && session.state === state) {
      return { ...first, command: command.type };
    }
    if (hasMoved) standing.at++;
    standing.receipts[seat] = { id, at: standing.at };
    publish(events, { seat, id });
    return undefined;
  }

  function brief(member: Member): void {
    const receipt = member.seat === null ? null : standing.receipts[member.seat];
    audience.brief(member, { events: ending, receipt: receipt ?? undefined });
  }

  function receive(member: Member, meter: Meter, text: unknown): void {
    const refuse = (event: Typed, id?: string): void =>
      tell(member, { type: 'refused', id, event });
    const message = readMessage(text);
    if (typeof message === 'string') return refuse(refusal('unknown', message));
    if (message.type === 'hello') {
      if (message.seen === audience.serial()) return tell(member, { type: 'same' });
      return meter(message) ? brief(member) : refuse(refusal('hello', 'too-fast'));
    }
    const { seat } = member;
    const { id, at, command } = message;
    const isRepeat = seat !== null && standing.receipts[seat]?.id === id;
    if (isRepeat && meter(message)) return brief(member);
    if (isRepeat) return refuse(refusal(command.type, 'too-fast'));

    const reason =
      referee.objectTo(seat, command.type) ??
      (at === standing.at ? undefined : 'stale') ??
      (meter(message) ? undefined : 'too-fast');
    const refused = reason ? refusal(command.type, reason) : obey(seat as number, message);
    if (refused) refuse(refused, id);
  }

  function join({ seat, send }: RoomArrival): RoomGuest {
    if (seat !== undefined) checkInteger('seat', seat, 0, seating.seats - 1);
    const member = { seat: seat ?? null, send };
    const meter = meters[seat ?? -1] ?? createMeter(rate, now);
    let hasLeft = isClosed;
    if (!isClosed) {
      audience.add(member);
      brief(member);
    }
    return {
      receive(text) {
        if (hasLeft || isClosed) return;
        receive(member, meter, text);
        served.throwFault();
      },
      leave() {
        if (hasLeft || isClosed) return;
        hasLeft = true;
        audience.remove(member);
      },
    };
  }

  const unsubscribe = session.subscribe((event) => {
    if (gathered) return void gathered.push(event as Typed);
    // The host has driven the session itself.
    if (session.state.last !== counted) standing.at++;
    publish([event as Typed]);
  });

  function close(): void {
    isClosed = true;
    unsubscribe();
  }

  return { seats: seating.seats, join, record: () => writeStanding(standing), close };
}
