import { checkInteger } from '../engine/check.js';
import type { AnyGame } from '../engine/game.js';
import type { LocalSession } from '../session/types.js';
import { checkName } from './names.js';
import { openRoom } from './open-room.js';
import type { AnySession } from './room-settings.js';
import type { Room, RoomArrival, RoomGuest, RoomSettings } from './room-types.js';

/** Serves a started session to guests, over any transport. Throws `GameError` for a bad setting. */
export function createRoom<G extends AnyGame, Extra, Command, Event>(
  session: LocalSession<G, Extra, Command, Event>,
  settings: RoomSettings<G> = {},
): Room {
  const room = openRoom(session as unknown as AnySession, settings as RoomSettings);
  const { seats, record, results, close } = room;

  function seatPlayer(player: number, given: unknown): void {
    const name = given === undefined ? (record.names[player] ?? '') : checkName(given);
    if (name === record.names[player]) return;
    record.names[player] = name;
    room.keep();
  }

  function join({ seat, name, send }: RoomArrival): RoomGuest {
    if (seat !== undefined) seatPlayer(checkInteger('seat', seat, 0, seats - 1), name);
    const guest = { player: () => seat ?? null, send };
    room.add([guest]);
    return { receive: (text) => room.receive(guest, text), leave: () => room.remove(guest) };
  }

  return { seats, join, results, record: () => JSON.stringify(record), close };
}
