import type { RoomGuest } from '@games/core/remote';
import type { OpenRoom } from './games.js';
import { makeId } from './requests.js';
import { hangUp, type Farewell, type Wire } from './wire.js';

/** All that is kept of a room. It is written whole, so its parts always agree. */
export interface Kept {
  version: 1;
  game: string;
  seed: string;
  /** The token that holds each seat that is taken. */
  tokens: string[];
  /** When it was made, in milliseconds since 1970. */
  madeAt: number;
  /** When it last changed. */
  keptAt: number;
  /** The session's record, and when that was written. */
  session?: { text: string; at: number } | undefined;
  room?: string | undefined;
}

/** One room, with its seats' tokens and its guests' sockets. */
export interface Hosted {
  readonly keptAt: number;
  readonly isEmpty: boolean;
  /** Seats a token that has a seat, or gives it a free one. Anyone else watches. */
  admit: (wire: Wire, token: string | undefined) => RoomGuest | undefined;
  /** Closes every socket. */
  close: (reason?: Farewell) => void;
}

export interface Hosting {
  games: Readonly<Record<string, OpenRoom>>;
  /** Keeps the text. The wires must hold back later messages until it is safe. With none, nothing is kept. */
  write?: ((text: string) => void) | undefined;
  rate?: number | undefined;
}

const MOST_WATCHERS = 50;
const MOST_TABS = 4;

export function freshRoom(game: string, token: string): Kept {
  const madeAt = Date.now();
  return { version: 1, game, seed: makeId(), tokens: [token], madeAt, keptAt: madeAt };
}

/** The room in some text, unless it is damaged or has expired. */
export function readRoom(text: string | undefined, lifeMs: number): Kept | undefined {
  try {
    const kept = JSON.parse(text ?? '') as Kept;
    const isLive = kept.version === 1 && Date.now() - kept.keptAt < lifeMs;
    return isLive && Array.isArray(kept.tokens) ? kept : undefined;
  } catch {
    return undefined;
  }
}

/** Takes as long whichever character differs, so that timing gives no token away. */
function isSame(first: string, second: string): boolean {
  let difference = first.length ^ second.length;
  for (let i = 0; i < first.length; i++) difference |= first.charCodeAt(i) ^ second.charCodeAt(i);
  return difference === 0;
}

export async function host(kept: Kept, { games, write, rate }: Hosting): Promise<Hosted> {
  const open = games[kept.game];
  if (!open) throw new Error(`This server has no game "${kept.game}".`);
  const guests = new Map<Wire, { seat: number | undefined; guest: RoomGuest }>();
  // The session writes here, and `keep` writes that out together with the room's own record.
  const storage = {
    getItem: () => kept.session?.text,
    setItem: (_: string, text: string) => (kept.session = { text, at: Date.now() }),
  };
  // The clock resumes from the last write, so leaving a room does not stop its time.
  let resumedAt: number | undefined = kept.session?.at ?? kept.madeAt;
  const now = (): number => resumedAt ?? Date.now();
  const given = {
    options: { seed: kept.seed },
    now,
    ...(write && { storage, storageKey: 'room' }),
  };
  const room = await open(given, { record: kept.room, keep, rate });
  resumedAt = undefined;

  function keep(): void {
    kept.keptAt = Date.now();
    write?.(JSON.stringify({ ...kept, room: room.record() }));
  }

  function seatOf(token: string): number | undefined {
    const held = kept.tokens.findIndex((holder) => isSame(token, holder));
    if (held >= 0) return held;
    if (kept.tokens.length >= room.seats) return undefined;
    kept.tokens.push(token);
    keep();
    return kept.tokens.length - 1;
  }

  function dismiss(wire: Wire): void {
    const guest = guests.get(wire)?.guest;
    guests.delete(wire);
    guest?.leave();
  }

  function admit(wire: Wire, token: string | undefined): RoomGuest | undefined {
    const seat = token === undefined ? undefined : seatOf(token);
    const alike = [...guests.keys()].filter((other) => guests.get(other)?.seat === seat);
    if (seat === undefined && alike.length >= MOST_WATCHERS) return void hangUp(wire, 'full');
    // Dead sockets linger, and must not keep a player out of their own seat.
    for (const old of seat === undefined ? [] : alike.slice(0, 1 - MOST_TABS)) {
      dismiss(old);
      hangUp(old, 'replaced');
    }
    const guest = room.join({ seat, send: (text) => wire.send(text) });
    guests.set(wire, { seat, guest });
    return { receive: guest.receive, leave: () => dismiss(wire) };
  }

  if (!kept.room) keep();
  return {
    get keptAt() {
      return kept.keptAt;
    },
    get isEmpty() {
      return guests.size === 0;
    },
    admit,
    close(reason) {
      room.close();
      for (const wire of guests.keys()) hangUp(wire, reason);
      guests.clear();
    },
  };
}
