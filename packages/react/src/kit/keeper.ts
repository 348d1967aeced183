import { readRecord, writeRecord, type StoredGame } from './record.js';
import { openSlot, type StorageProblem } from './storage.js';

export type Kept = Pick<StoredGame, 'options' | 'save' | 'stats' | 'memo'>;

interface Owner {
  game: string;
  fingerprint: number;
  /** The options that the host passed. */
  given: object;
  snapshot: () => Kept;
  /** Throws if the game cannot be opened, having changed nothing. */
  resume: (kept: Kept) => void;
  notify: (notice: StorageProblem | undefined) => void;
}

/** Decides when a session's game is read from storage and written to it. */
export interface Keeper {
  /** Resumes a record of these options, if there is one that this tab has not seen. */
  pull: () => void;
  /** Only an `insistent` push, as for a move, replaces another game or a record that was cleared. */
  push: (insistent?: boolean) => void;
}

export function createKeeper(key: string, owner: Owner): Keeper {
  const { game, fingerprint, given, notify } = owner;
  const slot = openSlot(key);
  let isOurs = true;
  let couldSave = true;

  function adopt(text: string | null): void {
    const record = text === null ? undefined : readRecord(text, game, given);
    isOurs = true;
    if (record?.fingerprint === fingerprint) owner.resume(record);
    else isOurs = false;
  }

  return {
    pull() {
      const notice = slot.pull(adopt);
      if (notice && couldSave) notify(notice);
    },
    push(insistent) {
      if (!isOurs && !insistent) return;
      const notice = slot.push(writeRecord({ game, fingerprint, ...owner.snapshot() }, given));
      isOurs = true;
      // Said once, so a notice that the player closed stays closed.
      if (couldSave === !!notice) notify(notice);
      couldSave = !notice;
    },
  };
}
