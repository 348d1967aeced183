import { readRecord, writeRecord, type StoredRecord } from './record.js';
import type { Shelf } from './shelf.js';
import type { SessionNotice } from './state.js';
import { openStore, type Store } from './store.js';
import type { Table } from './table.js';
import type { SessionStorage } from './types.js';

/** What the session does as storage answers. */
export interface StorageNews {
  /** Storage holds this. It throws if the game in it is damaged. */
  read(record: StoredRecord | undefined): void;
  /** Whether a game is in play yet. */
  isReady(): boolean;
  notify(notice: SessionNotice | undefined): void;
  /** An exchange is over, whether it succeeded or not. It may have changed what a game shows of storage. */
  settled(hasChanged: boolean): void;
}

/** Connects a shelf to a storage, and keeps the table told of how that stands. */
export function connectStorage(
  storage: SessionStorage,
  key: string,
  { id, table, shelf }: { id: string; table: Table; shelf: Shelf },
  news: StorageNews,
): Store {
  let hasFailed = false;
  let reportedMemo: unknown;
  table.storageStatus = 'working';

  return openStore(storage, key, {
    take(text) {
      news.read(text === null ? undefined : readRecord(id, text));
    },
    draft() {
      const draft = news.isReady() ? shelf.draft() : undefined;
      if (!draft) return undefined;
      const { memo } = table.run;
      function written(): void {
        draft?.written();
        table.storedMemo = memo;
      }
      return { text: writeRecord(id, draft.record), written };
    },
    report(outcome) {
      if (outcome === 'damaged') return news.notify('damagedSave');
      const isFailing = outcome === 'failed';
      table.storageStatus = isFailing ? 'failed' : 'working';
      // Said once, so that a notice that the player closed stays closed.
      if (isFailing !== hasFailed) news.notify(isFailing ? 'cannotSave' : undefined);
      const hasChanged = isFailing !== hasFailed || table.storedMemo !== reportedMemo;
      hasFailed = isFailing;
      reportedMemo = table.storedMemo;
      news.settled(hasChanged);
    },
  });
}
