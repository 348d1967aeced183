/** Is told whether what it waited for reached the disk. */
export type Waiter = (isKept: boolean) => void;

/** The writes that have yet to reach the disk, and whatever must wait for them. */
export interface Backlog {
  add: (id: string, text: string) => void;
  /** A room's newest text, if the disk does not have it yet. */
  read: (id: string) => string | undefined;
  /** Runs a task once all that has been added for a room is kept or lost. Tasks keep their order. */
  after: (id: string, task: Waiter) => void;
}

interface Batch {
  text: string;
  waiters: Waiter[];
}

/** A room has one write in flight, and all its changes meanwhile go out together in the next. */
export function createBacklog(
  write: (id: string, text: string) => Promise<void>,
  onFault: (id: string, fault: unknown) => void,
): Backlog {
  const queues = new Map<string, Batch[]>();

  async function drain(id: string, queue: Batch[]): Promise<void> {
    for (let batch = queue[0]; batch; batch = queue[0]) {
      try {
        await write(id, batch.text);
      } catch (fault) {
        // The later changes were built on the one that was lost.
        queues.delete(id);
        for (const waiter of queue.flatMap(({ waiters }) => waiters)) waiter(false);
        return onFault(id, fault);
      }
      for (const waiter of batch.waiters) waiter(true);
      queue.shift();
    }
    queues.delete(id);
  }

  return {
    add(id, text) {
      const queue = queues.get(id) ?? [];
      queue[Math.min(queue.length, 1)] = { text, waiters: queue[1]?.waiters ?? [] };
      if (queues.has(id)) return;
      queues.set(id, queue);
      void drain(id, queue);
    },
    read: (id) => queues.get(id)?.at(-1)?.text,
    after(id, task) {
      const batch = queues.get(id)?.at(-1);
      if (batch) batch.waiters.push(task);
      else task(true);
    },
  };
}
