import { DurableObject } from 'cloudflare:workers';
import { readVariables } from '../src/variables.js';

const MINUTE_MS = 60_000;
const HOUR_MS = 3_600_000;

// Cloudflare bills for each row read, so nothing here scans a table: triggers keep the total.
const SCHEMA = `
  CREATE TABLE IF NOT EXISTS rooms (id TEXT PRIMARY KEY, until REAL);
  CREATE INDEX IF NOT EXISTS rooms_by_expiry ON rooms (until);
  CREATE TABLE IF NOT EXISTS total AS SELECT count(*) AS rooms FROM rooms;
  CREATE TRIGGER IF NOT EXISTS room_added AFTER INSERT ON rooms
    BEGIN UPDATE total SET rooms = rooms + 1; END;
  CREATE TRIGGER IF NOT EXISTS room_removed AFTER DELETE ON rooms
    BEGIN UPDATE total SET rooms = rooms - 1; END;
  CREATE TABLE IF NOT EXISTS makers (address TEXT PRIMARY KEY, made INTEGER, until REAL);
  CREATE INDEX IF NOT EXISTS makers_by_expiry ON makers (until);
`;

/** How long a room outlives its last move. */
export function lifeOf(variables: Record<string, unknown>): number {
  return readVariables(variables).limits.roomHours * HOUR_MS;
}

/** Counts the rooms, and who makes them. It is asked only as one is made or expires, so no move waits on it. */
export class Lobby extends DurableObject<Record<string, unknown>> {
  readonly #limits = readVariables(this.env).limits;
  readonly #sql = this.ctx.storage.sql;

  constructor(context: DurableObjectState, variables: Record<string, unknown>) {
    super(context, variables);
    this.#sql.exec(SCHEMA);
  }

  /** Counts a new room, or says why there may not be one. */
  enter(id: string, address: string): 'too-fast' | 'full' | undefined {
    const now = Date.now();
    this.#sql.exec('DELETE FROM makers WHERE until <= ?', now);
    const { made } = this.#sql
      .exec<{ made: number }>(
        'INSERT INTO makers VALUES (?, 1, ?) ON CONFLICT DO UPDATE SET made = made + 1 RETURNING made',
        address,
        now + MINUTE_MS,
      )
      .one();
    if (made > this.#limits.roomsPerMinute) return 'too-fast';
    // A place lapses unless its room renews it, so a room that failed holds none for long.
    this.#sql.exec('DELETE FROM rooms WHERE until <= ?', now);
    const { rooms } = this.#sql.exec<{ rooms: number }>('SELECT rooms FROM total').one();
    if (rooms >= this.#limits.rooms) return 'full';
    this.renew(id, now + lifeOf(this.env));
    return undefined;
  }

  renew(id: string, until: number): void {
    const upsert =
      'INSERT INTO rooms VALUES (?, ?) ON CONFLICT DO UPDATE SET until = excluded.until';
    this.#sql.exec(upsert, id, until);
  }
}

export function lobbyOf({
  LOBBY,
}: {
  LOBBY: DurableObjectNamespace<Lobby>;
}): DurableObjectStub<Lobby> {
  return LOBBY.get(LOBBY.idFromName('lobby'));
}
