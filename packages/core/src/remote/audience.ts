import type { RoomState } from '../session/room-state.js';
import type { SessionState } from '../session/state.js';
import type { SessionRefusal } from '../session/types.js';
import type { Disclosure, StatePart } from './disclosure.js';
import { diff } from './patch.js';
import { freshCount } from './platform.js';
import { write, type Receipt, type RoomMessage, type Typed } from './protocol.js';

/** One connection. */
export interface Guest {
  /** Which player this is, or `null` for a spectator. */
  readonly player: () => number | null;
  readonly send: (text: string) => void;
  /** More for this guest's `state.room`. */
  readonly describe?: () => Partial<RoomState>;
  /** The commands by which this guest may change who sits where. Each returns why not, if it is refused. */
  readonly seatCommands?: ReadonlyMap<string, (command: Typed) => SessionRefusal | undefined>;
  /** An allowance that this person has across rooms. */
  readonly spend?: ((cost: number) => boolean) | undefined;
}

/** A guest's command, which only that guest hears the answer to. */
export interface Cause {
  readonly guest: Guest;
  readonly id: string;
}

/** Everyone in a room, and what each has been told. */
export interface Audience {
  serial: () => number;
  /** Tells the others of newcomers, who must each then be sent a snapshot. */
  add: (guests: readonly Guest[]) => void;
  remove: (guest: Guest) => void;
  /** Tells everyone what has changed since they were last told. */
  announce: (events: readonly Typed[], cause?: Cause) => void;
  sendSnapshot: (guest: Guest, events: readonly Typed[], receipt: Receipt | undefined) => void;
}

export function tell(guest: Pick<Guest, 'send'>, message: RoomMessage): void {
  const text = write(message);
  try {
    guest.send(text);
  } catch {
    // One guest's broken socket must not leave the others untold. It catches up when it is back.
  }
}

export function createAudience(
  disclosure: Disclosure,
  position: () => { at: number; ms: number },
): Audience {
  /** Each guest's own part of the state, as they last had it. A newcomer has had none. */
  const guests = new Map<Guest, StatePart | undefined>();
  const run = freshCount();
  let serial = run;
  let shared = disclosure.shared([]);

  function announce(events: readonly Typed[], cause?: Cause): void {
    const before = shared;
    shared = disclosure.shared(Array.from(guests.keys(), (guest) => guest.player()));
    const patch = diff(before, shared);
    const { at, ms } = position();
    const news = ++serial;
    // A refusal may echo what was sent, such as a word.
    const forOthers = events.filter(({ type }) => type !== 'refused');
    for (const [guest, told] of guests) {
      const player = guest.player();
      const own = disclosure.own(player, guest.describe?.());
      guests.set(guest, own);
      if (!told) continue;
      const done = guest === cause?.guest ? cause.id : undefined;
      tell(guest, {
        type: 'change',
        serial: news,
        at,
        ms,
        patch,
        events: disclosure.events(player, done === undefined ? forOthers : events),
        own: { patch: diff(told, own), done },
      });
    }
  }

  return {
    serial: () => serial,
    add(newcomers) {
      for (const guest of newcomers) guests.set(guest, undefined);
      announce([]);
    },
    remove(guest) {
      if (guests.delete(guest)) announce([]);
    },
    announce,
    sendSnapshot(guest, ending, receipt) {
      const own = guests.get(guest);
      const room = { ...shared.room, ...own?.room };
      const state = { ...shared, ...own, view: own?.view ?? shared.view, room } as SessionState;
      const events = disclosure.events(guest.player(), ending);
      tell(guest, { type: 'state', run, serial, ...position(), state, events, receipt });
    },
  };
}
