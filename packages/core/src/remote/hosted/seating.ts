import type { RoomState } from '../../session/room-state.js';
import type { SessionRefusal } from '../../session/types.js';
import { readName } from '../names.js';
import type { OpenRoom } from '../open-room.js';
import type { Typed } from '../protocol.js';
import { holderOf, type Holder } from './record.js';

/** Which token holds which seat. A command returns why it is refused, if it is. */
export interface Seating {
  playerOf: (token: string | undefined) => number | null;
  describe: (token: string | undefined) => Partial<RoomState>;
  sit: (token: string | undefined, command: Typed) => SessionRefusal | undefined;
  free: (token: string | undefined, command: Typed) => SessionRefusal | undefined;
}

const HOST = 0;

/** Takes as long whichever character differs, so that timing gives no secret away. */
function isSame(first: string, second: string): boolean {
  let difference = first.length ^ second.length;
  for (let i = 0; i < first.length; i++) difference |= first.charCodeAt(i) ^ second.charCodeAt(i);
  return difference === 0;
}

export function createSeating(
  room: OpenRoom,
  holders: (Holder | null)[],
  isConnected: (player: number) => boolean,
): Seating {
  const { record } = room;
  const players = Array.from({ length: room.seats }, (_, player) => player);

  function find(field: keyof Holder, secret: unknown): number | undefined {
    if (typeof secret !== 'string') return undefined;
    return players.find((player) => holders[player] && isSame(secret, holders[player][field]));
  }

  const findFree = (): number | undefined => players.find((player) => !holders[player]);

  function sit(
    token: string | undefined,
    { name: given = '', pass }: Typed,
  ): SessionRefusal | undefined {
    if (token === undefined) return 'watching';
    const name = given === '' ? undefined : readName(given);
    if (given !== '' && !name) return 'bad-name';
    const own = find('token', token);
    const player = pass === undefined ? (own ?? findFree()) : (find('pass', pass) ?? own);
    if (player === undefined || (own !== undefined && player !== own)) return 'no-seat';
    // A new holder gets a new pass, so each works once.
    if (own === undefined) holders[player] = holderOf(token);
    record.names[player] = name ?? record.names[player] ?? '';
    return undefined;
  }

  function free(token: string | undefined, { seat }: Typed): SessionRefusal | undefined {
    if (find('token', token) !== HOST) return 'not-allowed';
    const known = players.find((other) => other === seat);
    if (known === undefined) return 'no-seat';
    const player = room.playerIn(known);
    if (isConnected(player)) return 'not-away';
    holders[player] = record.names[player] = record.receipts[player] = null;
    record.ready = [];
    return undefined;
  }

  return {
    playerOf: (token) => find('token', token) ?? null,
    describe(token) {
      const player = find('token', token);
      if (player === undefined) return { canSit: token !== undefined && findFree() !== undefined };
      return { isHost: player === HOST, pass: (holders[player] as Holder).pass };
    },
    sit,
    free,
  };
}
