import * as v from 'valibot';
import { rejectValue } from '../engine/check.js';
import { Count } from '../session/days.js';
import type { SessionRules, Situation } from '../session/rules.js';
import type { snowQuest } from './game.js';
import type { SnowQuestEntry, SnowQuestOutcome } from './session-types.js';
import type { SnowQuestMemory, SnowQuestReply } from './types.js';

const MOST_ENTRIES = 100;
const LONGEST_COMMAND = 1000;
const LONGEST_TEXT = 20_000;

/** What a game of SnowQuest keeps beside its match. */
export interface Book {
  /** The latest entries. The first release left them empty until the first command. */
  readonly entries: readonly SnowQuestEntry[];
  readonly nextId: number;
  readonly memory?: SnowQuestMemory;
}

export const EMPTY_BOOK: Book = { entries: [], nextId: 0 };

const Text = v.pipe(v.string(), v.maxLength(2 * LONGEST_TEXT));
const Volume = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const StoredEntry = v.object({
  id: Count,
  text: Text,
  ...v.entriesFromList(['command', 'note', 'outcome', 'map', 'mapDescription'], v.optional(Text)),
});

/** The interpreter checks its own memory, and the match the slot. */
export const stored = {
  memo: v.pipe(
    v.object({ entries: v.array(StoredEntry), nextId: Count }),
    v.check(({ entries, nextId }) =>
      entries.every(({ id }, index) => id < (entries[index + 1]?.id ?? nextId)),
    ),
  ),
  /** `slot` is the match as it was at the last `save` command. */
  notes: v.object({ slot: v.optional(v.string()), volume: v.optional(Volume) }),
};

export interface Keeping {
  memo: Book;
  notes: v.InferOutput<typeof stored.notes>;
}

export type Quest = Situation<typeof snowQuest, Keeping>;

export const migrateBook: SessionRules<typeof snowQuest, Keeping>['migrate'] = ({
  memo = EMPTY_BOOK,
}) => {
  const { slot, volume, ...book } = v.parse(v.looseObject(stored.notes.entries), memo);
  // The record's reader goes on to check the book.
  return { memo: book as unknown as Book, notes: { slot }, preferences: { volume } };
};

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
  return v.is(Volume, volume) ? volume : rejectValue('volume', volume, 'a number from 0 to 1');
}

const SAVE_OUTCOMES = {
  none: 'savedForNow',
  stored: 'saved',
  pending: 'saving',
  failed: 'notStored',
} as const;

/** A save is not called saved until storage has it. */
export const outcomeOfSave = ({ storage }: Quest): SnowQuestOutcome => SAVE_OUTCOMES[storage];

/** The entries as they should read now. Only the last save can still be on its way to storage. */
export function upToDate(entries: Book['entries'], quest: Quest): Book['entries'] {
  const outcome = outcomeOfSave(quest);
  const lastSave = entries.findLast((entry) => entry.outcome === 'saved');
  const isAffected = (entry: SnowQuestEntry): boolean =>
    outcome === 'savedForNow' ? entry.outcome === 'saved' : entry === lastSave;
  return outcome === 'saved'
    ? entries
    : entries.map((entry) => (isAffected(entry) ? { ...entry, outcome } : entry));
}
