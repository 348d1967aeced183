import { checkChoice, checkInteger, checkList, isRecord } from '../engine/check.js';
import { GameError } from '../engine/error.js';
import { freshCount } from './platform.js';
import type { Receipt } from './protocol.js';

const RECORD_VERSION = 1;

/** What a room knows that its session does not. */
export interface Standing {
  /** The position that a command must have been sent against. */
  at: number;
  /** Stands in for `state.last.serial`, which starts again in a new process. */
  changes: number;
  /** For each seat, its last accepted command. */
  receipts: (Receipt | null)[];
  ready: number[];
  setter: number;
  isSetting: boolean;
}

export function freshStanding(): Standing {
  const at = freshCount();
  return { at, changes: at, receipts: [], ready: [], setter: 1, isSetting: true };
}

export function writeStanding(standing: Standing): string {
  return JSON.stringify({ version: RECORD_VERSION, ...standing });
}

function parse(text: string): Record<string, unknown> {
  try {
    const record: unknown = JSON.parse(text);
    if (isRecord(record)) return record;
  } catch {
    // The same error serves.
  }
  throw new GameError('invalid-save', 'record must be the text of room.record(), but is not.');
}

/** Throws `GameError` for anything but a room's record. */
export function readStanding(text: string): Standing {
  const record = parse(text);
  const count = (name: string, value: unknown): number =>
    checkInteger(`record.${name}`, value, 0, Number.MAX_SAFE_INTEGER);
  checkChoice('record.version', record.version, [RECORD_VERSION]);
  return {
    at: count('at', record.at),
    changes: count('changes', record.changes),
    receipts: checkList('record.receipts', record.receipts, 0) as Standing['receipts'],
    ready: checkList('record.ready', record.ready, 0).map((seat) => count('ready', seat)),
    setter: checkChoice('record.setter', record.setter, [0, 1]),
    isSetting: checkChoice('record.isSetting', record.isSetting, [true, false]),
  };
}
