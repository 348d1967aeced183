import { createBacklog, type Backlog } from './backlog.js';
import { freshRoom, host, readRoom, type Hosted, type Hosting, type Kept } from './hosted.js';
import { makeId } from './requests.js';
import type { Limits } from './settings.js';
import type { Shelf } from './shelf.js';

/** Every room of one process. */
export interface House {
  /** Returns the new room's id, or nothing if there are too many. */
  make: (game: string, token: string) => Promise<string | undefined>;
  find: (id: string) => Promise<Hosted | undefined>;
  /** Runs a task once a room's changes so far are on disk, or lost. */
  after: Backlog['after'];
  /** Reports a fault and forgets the room's memory, so that its guests come back to what is kept. */
  fail: (id: string, fault: unknown) => void;
  /** Removes the rooms that have expired, and frees the memory of those that nobody is in. */
  sweep: () => void;
  /** Resolves once no write is left in flight. */
  close: () => Promise<void>;
}

interface Entry {
  /** When it last changed, as of when it was last in memory. */
  keptAt: number;
  opening?: Promise<Hosted>;
  hosted?: Hosted;
}

type Settings = Limits & Omit<Hosting, 'write'>;

export function createHouse(settings: Settings, shelf: Shelf | undefined): House {
  const { games, rate, lifeMs, mostRooms } = settings;
  const entries = new Map<string, Entry>();
  for (const [id, keptAt] of shelf?.list() ?? []) entries.set(id, { keptAt });

  const backlog = createBacklog(async (id, text) => shelf?.write(id, text), fail);
  const isKept = (id: string): Promise<boolean> =>
    new Promise((resolve) => backlog.after(id, resolve));

  // A write in flight would bring a removed room's file back.
  const isExpired = (id: string, entry: Entry): boolean =>
    Date.now() - (entry.hosted ?? entry).keptAt >= lifeMs && backlog.read(id) === undefined;

  async function open(id: string, kept: Kept): Promise<Hosted> {
    const write = shelf && ((text: string) => backlog.add(id, text));
    const entry: Entry = { keptAt: kept.keptAt, opening: host(kept, { games, rate, write }) };
    entries.set(id, entry);
    try {
      entry.hosted = await entry.opening;
      return entry.hosted as Hosted;
    } catch (fault) {
      drop(id);
      throw fault;
    }
  }

  function drop(id: string): void {
    const entry = entries.get(id);
    entry?.hosted?.close();
    const isStored = backlog.read(id) !== undefined || shelf?.has(id);
    if (entry && isStored) entries.set(id, { keptAt: (entry.hosted ?? entry).keptAt });
    else entries.delete(id);
  }

  /** What could not be kept was told to nobody, so the guests can safely try again. */
  function fail(id: string, fault: unknown): void {
    console.error('A room failed, and will be opened again.', fault);
    drop(id);
  }

  function remove(id: string): void {
    entries.get(id)?.hosted?.close('no-room');
    entries.delete(id);
    shelf?.remove(id);
  }

  function removeExpired(): void {
    for (const [id, entry] of entries) if (isExpired(id, entry)) remove(id);
  }

  return {
    async make(game, token) {
      if (entries.size >= mostRooms) removeExpired();
      if (entries.size >= mostRooms) return undefined;
      const id = makeId();
      await open(id, freshRoom(game, token));
      if (!(await isKept(id))) throw new Error('The room could not be written.');
      return id;
    },
    async find(id) {
      const entry = entries.get(id);
      if (!entry) return undefined;
      if (isExpired(id, entry)) return void remove(id);
      if (entry.opening) return entry.opening;
      const kept = readRoom(backlog.read(id) ?? shelf?.read(id), lifeMs);
      return kept && open(id, kept);
    },
    after: backlog.after,
    fail,
    sweep() {
      removeExpired();
      for (const [id, { hosted }] of entries) if (shelf && hosted?.isEmpty) drop(id);
    },
    async close() {
      for (const { hosted } of entries.values()) hosted?.close();
      await Promise.all([...entries.keys()].map(isKept));
    },
  };
}
