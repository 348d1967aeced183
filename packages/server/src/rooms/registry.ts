import { GameError } from '@games/core/engine';
import { hostRoom, type HostedRoom } from '@games/core/remote';
import type { Context } from '../context.js';
import type { Database } from '../database/tables.js';
import { createRoomSession } from '../games.js';
import { Refusal } from '../refusal.js';
import { createId } from '../secrets.js';
import { importRooms } from './import.js';
import { createWriter, type Writer } from './writer.js';

/** Every room. Its calls reject with a `Refusal` in a process that does not have the rooms. */
export interface Registry {
  /** Takes the rooms, unless another process has them. */
  start: () => void;
  /** Resolves once this process has the rooms. */
  ready: () => Promise<void>;
  /** Resolves to the id of a new room, once that is kept. */
  make: (record: string) => Promise<string>;
  find: (id: string) => Promise<HostedRoom | 'no-room' | 'damaged'>;
  after: Writer['after'];
  /** Reports a fault and forgets the room's memory, so that its guests come back to what is kept. */
  fail: (id: string, fault: unknown) => void;
  close: () => Promise<void>;
}

interface Entry {
  /** When it last changed, as of when it was last in memory. */
  keptAt: number;
  opening?: Promise<HostedRoom>;
  room?: HostedRoom;
}

const SWEEP_MS = 30_000;

export function createRegistry({ db, games, settings }: Context, database: Database): Registry {
  const { limits } = settings;
  const lifeMs = limits.roomHours * 3_600_000;
  const entries = new Map<string, Entry>();
  const writer = createWriter(db, fail);
  let sweeper: NodeJS.Timeout | undefined;
  let loading: Promise<void> | undefined;
  let hasLock = false;

  const isKept = (id: string): Promise<boolean> => new Promise((done) => writer.after(id, done));
  const isExpired = (entry: Entry): boolean => Date.now() - (entry.room ?? entry).keptAt >= lifeMs;

  function forgetAll(): void {
    for (const { room } of entries.values()) room?.close();
    entries.clear();
    [hasLock, loading] = [false, undefined];
  }

  async function load(): Promise<void> {
    hasLock ||= await database.lockRooms(forgetAll);
    if (!hasLock)
      throw new Refusal('offline', 'Another process serves the rooms of this database.');
    if (settings.importRooms && database.isDurable) await importRooms(db, settings.importRooms);
    const rows = await db.selectFrom('games_rooms').select(['id', 'kept_at']).execute();
    for (const { id, kept_at } of rows) entries.set(id, { keptAt: kept_at });
  }

  /** It tries again at each call, so a new process takes the rooms over once the old has gone. */
  async function ready(): Promise<void> {
    if (!sweeper) throw new Refusal('offline', 'Rooms need sockets, which attach() serves.');
    await (loading ??= load().catch((fault: unknown) => {
      loading = undefined;
      throw fault;
    }));
  }

  function open(id: string, entry: Entry, read: () => Promise<string>): Promise<HostedRoom> {
    const opening = read().then(async (record) => {
      entry.room = await hostRoom(record, {
        createSession: (game, given) => createRoomSession(game, given, games),
        keep: database.isDurable ? (text) => writer.write(id, text) : undefined,
        rate: limits.movesPerSecond,
      });
      return entry.room;
    });
    opening.catch(() => delete entry.opening);
    return (entry.opening = opening);
  }

  async function read(id: string): Promise<string> {
    await isKept(id);
    const row = await db
      .selectFrom('games_rooms')
      .select('record')
      .where('id', '=', id)
      .executeTakeFirst();
    return row?.record ?? '';
  }

  function unload(id: string): void {
    const room = entries.get(id)?.room;
    room?.close();
    if (!database.isDurable) entries.delete(id);
    else if (room) entries.set(id, { keptAt: room.keptAt });
  }

  /** What could not be kept was told to nobody, so the guests can safely try again. */
  function fail(id: string, fault: unknown): void {
    console.error('A room failed, and will be opened again.', fault);
    unload(id);
  }

  async function removeExpired(): Promise<void> {
    for (const [id, entry] of entries) {
      if (!isExpired(entry)) continue;
      entry.room?.close('no-room');
      entries.delete(id);
      await db.deleteFrom('games_rooms').where('id', '=', id).execute();
    }
  }

  function sweep(): void {
    for (const [id, { room }] of entries) if (database.isDurable && room?.isEmpty) unload(id);
    removeExpired().catch((fault) => console.error('Expired rooms could not be removed.', fault));
  }

  return {
    start() {
      sweeper ??= setInterval(sweep, Math.min(SWEEP_MS, Math.max(lifeMs, 1000))).unref();
      ready().catch((fault: Error) =>
        console.error(`This process serves no rooms. ${fault.message}`),
      );
    },
    ready,
    async make(record) {
      await ready();
      if (entries.size >= limits.rooms) await removeExpired();
      if (entries.size >= limits.rooms)
        throw new Refusal('full', `This server has its ${limits.rooms} rooms.`);
      const [id, entry] = [createId(), { keptAt: Date.now() }];
      entries.set(id, entry);
      try {
        const room = await open(id, entry, async () => record);
        if (database.isDurable) writer.write(id, room.record());
        if (await isKept(id)) return id;
        throw new Error('The room could not be written.');
      } catch (fault) {
        entries.delete(id);
        throw fault;
      }
    },
    async find(id) {
      await ready();
      const entry = entries.get(id);
      if (!entry || isExpired(entry)) return 'no-room';
      return (entry.opening ?? open(id, entry, () => read(id))).catch((fault: unknown) => {
        if (!(fault instanceof GameError)) throw fault;
        console.error(`The room ${id} is damaged, or of a later release. ${fault.message}`);
        return 'damaged' as const;
      });
    },
    after: writer.after,
    fail,
    async close() {
      clearInterval(sweeper);
      sweeper = undefined;
      await loading?.catch(() => undefined);
      forgetAll();
      await writer.settled();
    },
  };
}
