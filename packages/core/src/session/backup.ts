import * as v from 'valibot';
import { replay } from '../engine/save.js';
import { quietly } from './quietly.js';
import { readRecord, writeRecord } from './record-text.js';
import type { SessionRecord } from './record.js';
import type { SessionRules } from './rules.js';
import type { SessionStorage } from './types.js';

/** Whole copies on the player's own device. It is only a safeguard, so its failures are not told. */
export interface Backup {
  /** The copies, if another session has written them since this one last looked. */
  read(): SessionRecord[] | undefined;
  write(records: readonly SessionRecord[]): void;
}

export function openBackup(
  rules: SessionRules,
  storage: SessionStorage,
  storageKey: string,
): Backup {
  const key = `${storageKey}:backup`;
  let seen: unknown;

  /** A copy that would not open must not be merged, or the store's own text would be blamed. */
  function readCopy(text: string): SessionRecord {
    const record = readRecord(rules, text);
    const [latest] = record.games;
    if (latest) replay(rules.game, rules.game.checkSetup(latest.setup), latest.moves);
    return record;
  }

  return {
    read: () =>
      quietly(() => {
        const text = storage.getItem(key);
        if (text === seen || typeof text !== 'string') return undefined;
        seen = text;
        const copies = v.parse(v.array(v.string()), JSON.parse(text));
        return copies.flatMap((copy) => quietly(() => readCopy(copy)) ?? []);
      }),
    write: (records) =>
      quietly(() => {
        const text = JSON.stringify(records.map((record) => writeRecord(rules, record)));
        if (text !== seen) storage.setItem(key, text);
        seen = text;
      }),
  };
}
