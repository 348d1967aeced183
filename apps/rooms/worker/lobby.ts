import { DurableObject } from 'cloudflare:workers';
import { createRation } from '../src/ration.js';
import { readLimits } from '../src/settings.js';

/** Counts the rooms. It is asked only as one is made or expires, so no move waits on it. */
export class Lobby extends DurableObject<Record<string, unknown>> {
  readonly #limits = readLimits(this.env);
  readonly #mayMake = createRation(this.#limits.roomsPerMinute);
  readonly #sql = this.ctx.storage.sql;

  constructor(context: DurableObjectState, variables: Record<string, unknown>) {
    super(context, variables);
    this.#sql.exec('CREATE TABLE IF NOT EXISTS rooms (id TEXT PRIMARY KEY, until REAL)');
  }

  /** Counts a new room, or says why there may not be one. */
  enter(id: string, address: string): 'too-fast' | 'full' | undefined {
    if (!this.#mayMake(address)) return 'too-fast';
    const { mostRooms, lifeMs } = this.#limits;
    // A place lapses unless its room renews it, so a room that failed holds none for long.
    this.#sql.exec('DELETE FROM rooms WHERE until <= ?', Date.now());
    const { count } = this.#sql.exec<{ count: number }>('SELECT count(*) count FROM rooms').one();
    if (count >= mostRooms) return 'full';
    this.renew(id, Date.now() + lifeMs);
    return undefined;
  }

  renew(id: string, until: number): void {
    this.#sql.exec('INSERT OR REPLACE INTO rooms VALUES (?, ?)', id, until);
  }
}

export function lobbyOf({
  LOBBY,
}: {
  LOBBY: DurableObjectNamespace<Lobby>;
}): DurableObjectStub<Lobby> {
  return LOBBY.get(LOBBY.idFromName('lobby'));
}
