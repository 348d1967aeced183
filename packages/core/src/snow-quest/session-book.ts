import { checkInteger, checkList, checkText, rejectValue } from '../engine/check.js';
import type { Situation } from '../session/rules.js';
import type { snowQuest } from './game.js';
import type { SnowQuestEntry, SnowQuestOutcome } from './session-types.js';
import type { SnowQuestMemory, SnowQuestReply } from './types.js';

const MOST_ENTRIES = 100;
const LONGEST_COMMAND = 1000;
const LONGEST_TEXT = 20_000;
const LONGEST_SAVE = 10_000_000;

/** What a run of SnowQuest keeps beside the match. */
export interface Book {
  /** The latest entries. The first release left them empty until the first command. */
  readonly entries: readonly SnowQuestEntry[];
  readonly nextId: number;
  readonly memory: SnowQuestMemory;
  /** The match as it was at the last `save` command. */
  readonly slot?: string | undefined;
  readonly volume?: number | undefined;
}

export type Quest = Situation<typeof snowQuest, Book>;

/** The book with one more entry. Pictures are left out, since the scene shows them. */
export function write(
  book: Book,
  reply: SnowQuestReply,
  command?: string,
  outcome?: SnowQuestOutcome,
): Book {
  const entry: SnowQuestEntry = {
    id: book.nextId,
    ...(command !== undefined && { command: command.slice(0, LONGEST_COMMAND) }),
    // A long chain of commands ends with what matters now.
    text: reply.text.slice(-LONGEST_TEXT),
    ...(reply.artKind === 'map' && { map: reply.art, mapDescription: reply.artDescription }),
    ...(outcome && { outcome }),
  };
  return { ...book, entries: [...book.entries, entry].slice(-MOST_ENTRIES), nextId: entry.id + 1 };
}

export function checkVolume(volume: unknown): number {
  const isInRange = typeof volume === 'number' && volume >= 0 && volume <= 1;
  return isInRange ? volume : rejectValue('volume', volume, 'a number from 0 to 1');
}

/** Throws for a damaged book. The interpreter checks its own memory, and the match the slot. */
export function readBook(stored: unknown = { entries: [], nextId: 0 }): Book {
  const { entries, nextId, memory, slot, volume } = stored as Book;
  let lastId = -1;
  for (const entry of checkList('entries', entries, 0, MOST_ENTRIES) as SnowQuestEntry[]) {
    const {
      id,
      text,
      command = '',
      note = '',
      outcome = '',
      map = '',
      mapDescription = '',
    } = entry;
    lastId = checkInteger('id', id, lastId + 1, Infinity);
    for (const words of [text, command, note, outcome, map, mapDescription]) {
      checkText('entry', words, 0, LONGEST_TEXT);
    }
  }
  checkInteger('nextId', nextId, lastId + 1, Infinity);
  if (slot !== undefined) checkText('slot', slot, 1, LONGEST_SAVE);
  if (volume !== undefined) checkVolume(volume);
  return { entries, nextId, memory: { ...memory }, slot, volume };
}

/** An entry as it should read now. A save is not called saved until storage has it. */
export function upToDate(
  entry: SnowQuestEntry,
  { storageStatus, storedMemo }: Quest,
): SnowQuestEntry {
  if (entry.outcome !== 'saved') return entry;
  if (storageStatus === 'none') return { ...entry, outcome: 'savedForNow' };
  if (storedMemo && entry.id < storedMemo.nextId) return entry;
  return { ...entry, outcome: storageStatus === 'failed' ? 'notStored' : 'saving' };
}
