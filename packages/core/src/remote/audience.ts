import type { RoomState } from '../session/room-state.js';
import type { SessionState } from '../session/state.js';
import { writePatch } from './patch.js';
import { freshCount } from './platform.js';
import { write, writeChange, type RoomMessage, type Snapshot, type Typed } from './protocol.js';

/** One connection. */
export interface Member {
  readonly seat: number | null;
  readonly send: (text: string) => void;
}

/** The fields of the state that differ from seat to seat. */
export type OwnState = Pick<SessionState, 'can' | 'offers' | 'room'>;

/** Who is in a room. */
export type Company = Pick<RoomState, 'present' | 'watchers'>;

/** What the audience asks of the room. */
interface Source {
  /** The rest of the state, which everyone sees alike. */
  common: () => Partial<SessionState>;
  own: (seat: number | null, company: Company) => OwnState;
  seats: number;
  at: () => number;
  elapsed: () => number;
}

/** A seat's command, which only that seat hears the answer to. */
export interface Cause {
  readonly seat: number;
  readonly id: string;
}

/** Everyone in a room, and what each has been told. */
export interface Audience {
  serial: () => number;
  company: () => Company;
  /** Tells the others of a newcomer, who must then be briefed. */
  add: (member: Member) => void;
  remove: (member: Member) => void;
  /** Tells everyone what has changed since they were last told. */
  announce: (events: readonly Typed[], cause?: Cause) => void;
  /** Tells one member the whole state. */
  brief: (member: Member, more: Pick<Snapshot, 'events' | 'receipt'>) => void;
}

/** Those who share a seat see the same, so each message is written once for them all. */
interface Bench {
  readonly seat: number | null;
  readonly members: Set<Member>;
  told?: OwnState;
}

function deliver(member: Member, text: string): void {
  try {
    member.send(text);
  } catch {
    // One guest's broken socket must not leave the others untold. It catches up when it is back.
  }
}

export function tell(member: Member, message: RoomMessage): void {
  deliver(member, write(message));
}

const isRefusal = ({ type }: Typed): boolean => type === 'refused';

export function createAudience(source: Source): Audience {
  const benches = new Map<number | null, Bench>();
  const run = freshCount();
  let serial = run;
  let told = source.common();
  let company = countHeads();

  function countHeads(): Company {
    const present = Array.from({ length: source.seats }, (_, seat) => benches.has(seat));
    return { present, watchers: benches.get(null)?.members.size ?? 0 };
  }

  function announce(events: readonly Typed[], cause?: Cause, newcomer?: Member): void {
    const common = source.common();
    const writeFor = writeChange(
      {
        serial: ++serial,
        at: source.at(),
        ms: source.elapsed(),
        patch: writePatch(told, common),
        // A refusal may echo what was sent, such as a word.
        events: events.filter((event) => !isRefusal(event)),
      },
      common.view,
    );
    told = common;
    for (const bench of benches.values()) {
      const own = source.own(bench.seat, company);
      const done = bench.seat === cause?.seat ? cause.id : undefined;
      const refusals = done && events.some(isRefusal) ? events.filter(isRefusal) : undefined;
      const text = writeFor({ patch: writePatch(bench.told, own), done, refusals });
      bench.told = own;
      for (const member of bench.members) if (member !== newcomer) deliver(member, text);
    }
  }

  return {
    serial: () => serial,
    company: () => company,
    add(member) {
      const { seat } = member;
      const bench = benches.get(seat) ?? { seat, members: new Set() };
      bench.members.add(member);
      benches.set(seat, bench);
      company = countHeads();
      announce([], undefined, member);
    },
    remove(member) {
      const bench = benches.get(member.seat);
      bench?.members.delete(member);
      if (!bench?.members.size) benches.delete(member.seat);
      company = countHeads();
      announce([]);
    },
    announce,
    brief(member, more) {
      const state = { ...told, ...benches.get(member.seat)?.told } as SessionState;
      const clock = { at: source.at(), ms: source.elapsed() };
      tell(member, { type: 'state', run, serial, ...clock, state, ...more });
    },
  };
}
