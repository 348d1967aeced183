import { freshRoom, host, readRoom, type Hosted, type Hosting, type Kept } from './hosted.js';
import { makeId } from './requests.js';
import type { Limits } from './settings.js';
import type { Shelf } from './shelf.js';

/** Every room of one process. */
export interface House {
  /** Returns the new room's id, or nothing if there are too many. */
  make: (game: string, token: string) => Promise<string | undefined>;
  find: (id: string) => Promise<Hosted | undefined>;
  /** Forgets what is in memory of a room, so that its guests come back to what is on disk. */
  drop: (id: string) => void;
  /** Removes the rooms that have expired, and frees the memory of those that nobody is in. */
  sweep: () => void;
  close: () => void;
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

  const isExpired = (entry: Entry): boolean =>
    Date.now() - (entry.hosted ?? entry).keptAt >= lifeMs;

  async function open(id: string, kept: Kept): Promise<Hosted> {
    const write = shelf && ((text: string) => shelf.write(id, text));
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
    if (entry && shelf?.has(id)) entries.set(id, { keptAt: (entry.hosted ?? entry).keptAt });
    else entries.delete(id);
  }

  function remove(id: string): void {
    entries.get(id)?.hosted?.close('no-room');
    entries.delete(id);
    shelf?.remove(id);
  }

  function removeExpired(): void {
    for (const [id, entry] of entries) if (isExpired(entry)) remove(id);
  }

  return {
    async make(game, token) {
      if (entries.size >= mostRooms) removeExpired();
      if (entries.size >= mostRooms) return undefined;
      const id = makeId();
      await open(id, freshRoom(game, token));
      return id;
    },
    async find(id) {
      const entry = entries.get(id);
      if (!entry) return undefined;
      if (isExpired(entry)) return void remove(id);
      if (entry.opening) return entry.opening;
      const kept = readRoom(shelf?.read(id), lifeMs);
      return kept && open(id, kept);
    },
    drop,
    sweep() {
      removeExpired();
      for (const [id, { hosted }] of entries) if (shelf && hosted?.isEmpty) drop(id);
    },
    close() {
      for (const { hosted } of entries.values()) hosted?.close();
    },
  };
}
