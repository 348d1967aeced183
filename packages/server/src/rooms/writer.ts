import type { Db } from '../database/tables.js';

/** Is told whether what it waited for reached the database. */
type Waiter = (isKept: boolean) => void;

/** Writes rooms, and holds back whatever must wait for a write. */
export interface Writer {
  write: (id: string, record: string) => void;
  /** Runs a task once all that was written of a room is kept or lost. A room's tasks keep their order. */
  after: (id: string, task: Waiter) => void;
  /** Resolves once nothing is left to write. */
  settled: () => Promise<void>;
}

type Batch = Map<string, { record: string; waiters: Waiter[] }>;

/** Every room that changes during one commit goes into the next, so a busy server flushes the disk no more often. */
export function createWriter(db: Db, onLost: (id: string, fault: unknown) => void): Writer {
  let flying: Batch = new Map();
  let next: Batch = new Map();
  let draining: Promise<void> | undefined;

  async function commit(inside: Db): Promise<void> {
    for (const [id, { record }] of flying) {
      const kept = { record, kept_at: Date.now() };
      await inside
        .insertInto('games_rooms')
        .values({ id, ...kept })
        .onConflict((it) => it.column('id').doUpdateSet(kept))
        .execute();
    }
  }

  async function drain(): Promise<void> {
    while (next.size) {
      await new Promise(setImmediate);
      [flying, next] = [next, new Map()];
      const failure = await db
        .transaction()
        .execute(commit)
        .then(
          () => undefined,
          (fault: unknown) => ({ fault }),
        );
      const done = flying;
      flying = new Map();
      for (const [id, { waiters }] of done) {
        // A room's later changes were built on one that is lost.
        if (failure) waiters.push(...(next.get(id)?.waiters ?? []));
        if (failure) next.delete(id);
        for (const waiter of waiters) waiter(!failure);
        if (failure) onLost(id, failure.fault);
      }
    }
    draining = undefined;
  }

  return {
    write(id, record) {
      next.set(id, { record, waiters: next.get(id)?.waiters ?? [] });
      draining ??= drain();
    },
    after(id, task) {
      const write = next.get(id) ?? flying.get(id);
      if (write) write.waiters.push(task);
      else task(true);
    },
    settled: async () => draining,
  };
}
