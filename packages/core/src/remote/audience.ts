import type { SessionState } from '../session/state.js';
import { diff } from './patch.js';
import { freshCount } from './platform.js';
import { write, type RoomMessage, type Snapshot, type Typed } from './protocol.js';

/** One connection. */
export interface Member {
  readonly seat: number | null;
  readonly send: (text: string) => void;
}

/** What the audience asks of the room. */
interface Source {
  stateFor: (seat: number | null) => SessionState;
  clock: () => { at: number; ms: number };
}

/** A seat's command, which only that seat hears the answer to. */
export interface Cause {
  readonly seat: number;
  readonly id: string;
}

/** Everyone in a room, and what each has been told. */
export interface Audience {
  readonly serial: number;
  count: (seat: number | null) => number;
  add: (member: Member) => void;
  remove: (member: Member) => void;
  /** Tells everyone what has changed since they were last told. */
  announce: (events: readonly Typed[], cause?: Cause) => void;
  /** Tells one member the whole state. */
  brief: (member: Member, more: Pick<Snapshot, 'events' | 'receipt'>) => void;
}

/** Those who share a seat see the same, so each message is written once for them all. */
interface Bench {
  readonly members: Set<Member>;
  told?: SessionState;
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

export function createAudience({ stateFor, clock }: Source): Audience {
  const benches = new Map<number | null, Bench>();
  const run = freshCount();
  let serial = run;
  // A member is counted as soon as it comes, but told of changes only once it has the whole state.
  const unbriefed = new Set<Member>();

  return {
    get serial() {
      return serial;
    },
    count: (seat) => benches.get(seat)?.members.size ?? 0,
    add(member) {
      const bench = benches.get(member.seat) ?? { members: new Set() };
      bench.members.add(member);
      benches.set(member.seat, bench);
      unbriefed.add(member);
    },
    remove(member) {
      const bench = benches.get(member.seat);
      bench?.members.delete(member);
      if (!bench?.members.size) benches.delete(member.seat);
    },
    announce(all, cause) {
      const news = { serial: ++serial, ...clock() };
      for (const [seat, bench] of benches) {
        const before = bench.told;
        bench.told = stateFor(seat);
        if (!before) continue;
        const done = seat === cause?.seat ? cause.id : undefined;
        // A refusal may echo what was sent, such as a word.
        const events = done ? all : all.filter(({ type }) => type !== 'refused');
        const patch = diff(before, bench.told);
        const text = write({ type: 'change', ...news, done, patch, events });
        for (const member of bench.members) if (!unbriefed.has(member)) deliver(member, text);
      }
    },
    brief(member, more) {
      unbriefed.delete(member);
      const state = benches.get(member.seat)?.told;
      if (state) tell(member, { type: 'state', run, serial, ...clock(), state, ...more });
    },
  };
}
