import * as v from 'valibot';
import { rejectValue } from '../../engine/check.js';
import { Count } from '../../session/days.js';
import type { SessionRules, Situation } from '../../session/rules.js';
import type { AdventureGame } from '../game.js';
import type { AdventureEntry, AdventureOutcome } from './types.js';
import type { AdventureMemory, AdventureReply } from '../verbs/types.js';

const MOST_ENTRIES = 1000;
const MOST_CHARACTERS = 250_000;
const LONGEST_COMMAND = 1000;
const LONGEST_TEXT = 20_000;

/** What an adventure keeps beside its match. */
export interface Book {
  /** The latest entries. The first release left them empty until the first command. */
  readonly entries: readonly AdventureEntry[];
  readonly nextId: number;
  readonly memory?: AdventureMemory;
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

export type Quest = Situation<AdventureGame, Keeping>;

export const migrateBook: SessionRules<AdventureGame, Keeping>['migrate'] = ({
  memo = EMPTY_BOOK,
}) => {
  const { slot, volume, ...book } = v.parse(v.looseObject(stored.notes.entries), memo);
  // The record's reader goes on to check the book.
  return { memo: book as unknown as Book, notes: { slot }, preferences: { volume } };
};

/** The latest entries that there is room for, which is several times those of an ordinary win. */
function latestOf(entries: Book['entries']): Book['entries'] {
  let characters = 0;
  const lastLeftOut = entries.findLastIndex(({ command = '', text, mapDescription = '' }) => {
    characters += command.length + text.length + mapDescription.length;
    return characters > MOST_CHARACTERS;
  });
  return entries.slice(lastLeftOut + 1).slice(-MOST_ENTRIES);
}

/** The book with one more entry. Pictures are left out, since the scene shows them. */
export function write(
  book: Book,
  reply: AdventureReply,
  command?: string,
  outcome?: AdventureOutcome,
): Book {
  const entry: AdventureEntry = {
    id: book.nextId,
    ...(command !== undefined && { command: command.slice(0, LONGEST_COMMAND) }),
    // A long chain of commands ends with what matters now.
    text: reply.text.slice(-LONGEST_TEXT),
    ...(reply.artKind === 'map' && { map: reply.art, mapDescription: reply.artDescription }),
    ...(outcome && { outcome }),
  };
  return { ...book, entries: latestOf([...book.entries, entry]), nextId: entry.id + 1 };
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
export const outcomeOfSave = ({ storage }: Quest): AdventureOutcome => SAVE_OUTCOMES[storage];

/** The entries as they should read now. Only the last save can still be on its way to storage. */
export function upToDate(entries: Book['entries'], quest: Quest): Book['entries'] {
  const outcome = outcomeOfSave(quest);
  const lastSave = entries.findLast((entry) => entry.outcome === 'saved');
  const isAffected = (entry: AdventureEntry): boolean =>
    outcome === 'savedForNow' ? entry.outcome === 'saved' : entry === lastSave;
  return outcome === 'saved'
    ? entries
    : entries.map((entry) => (isAffected(entry) ? { ...entry, outcome } : entry));
}
