import { tell, type Cause, type Guest } from './audience.js';
import { readMessage } from './guard.js';
import { refusal, type CommandMessage, type Reason, type Typed } from './protocol.js';
import { COSTS, type RateLimit } from './rate-limit.js';
import type { Referee } from './referee.js';
import type { RoomRecord } from './room-record.js';

/** What a guest's messages may ask of the room. */
interface Receiving {
  readonly record: RoomRecord;
  readonly referee: Referee;
  limitOf: (guest: Guest) => RateLimit;
  serial: () => number;
  sendSnapshot: (guest: Guest) => void;
  /** Carries out a player's command. Returns the session's refusal, if nothing came of it. */
  perform: (player: number, command: Typed, cause: Cause) => Typed | undefined;
  /** Keeps and tells of a change of seats. */
  publish: (cause: Cause) => void;
}

/** Makes the function that answers each message from a guest. */
export function createReceiver(room: Receiving): (guest: Guest, text: unknown) => void {
  const { record, referee } = room;

  function spend(guest: Guest, cost: number): boolean {
    return room.limitOf(guest)(cost) && (guest.spend?.(cost) ?? true);
  }

  /** Returns the refusal, if there is one. */
  function obey(guest: Guest, { id, at, command }: CommandMessage): Typed | undefined {
    const refuse = (reason: Reason): Typed => refusal(command.type, reason);
    const changeSeats = guest.seatCommands?.get(command.type);
    if (changeSeats) {
      const reason = spend(guest, COSTS.search) ? changeSeats(command) : 'too-fast';
      return reason ? refuse(reason) : void room.publish({ guest, id });
    }
    const player = guest.player();
    if (player === null) return refuse('watching');
    const reason = referee.refuse(referee.seatOf(player), command.type);
    if (reason) return refuse(reason);
    if (at !== record.at) return refuse('stale');
    if (!spend(guest, referee.costOf(command.type))) return refuse('too-fast');
    return room.perform(player, command, { guest, id });
  }

  return (guest, text) => {
    const message = readMessage(text);
    if (typeof message === 'string') {
      return tell(guest, { type: 'refused', event: refusal('unknown', message) });
    }
    if (message.type === 'hello' && message.seen === room.serial()) {
      return tell(guest, { type: 'same' });
    }
    // A command that comes again was accepted, and the snapshot's receipt says so.
    if (message.type === 'hello' || message.id === record.receipts[guest.player() ?? -1]?.id) {
      if (spend(guest, COSTS.snapshot)) return room.sendSnapshot(guest);
      return tell(guest, { type: 'refused', event: refusal('hello', 'too-fast') });
    }
    const event = obey(guest, message);
    if (event) tell(guest, { type: 'refused', id: message.id, event });
  };
}
