import { checkInteger, checkList, checkText } from '@games/core/engine';
import type { SnowQuestMemory, SnowQuestReply } from '@games/core/snow-quest';

const MOST_ENTRIES = 100;
const LONGEST_TEXT = 20_000;
const LONGEST_SAVE = 10_000_000;

/** One exchange of the transcript. */
export interface Entry {
  /** Never used twice, so an entry is drawn once and announced once. */
  id: number;
  command?: string | undefined;
  /** The frame's own words, such as "Saved", which are not part of the English story. */
  note?: string | undefined;
  text: string;
  map?: string | undefined;
  mapDescription?: string | undefined;
}

/** What the screen keeps beside the match. */
export interface Book {
  /** The latest entries. None means that the story is still at its opening. */
  entries: readonly Entry[];
  nextId: number;
  memory: SnowQuestMemory;
  /** The match as it was at the last `save` command. */
  slot?: string | undefined;
}

/** The book with one more entry. Pictures are left out, since the scene shows them. */
export function write(book: Book, reply: SnowQuestReply, command?: string, note?: string): Book {
  const entry: Entry = {
    id: book.nextId,
    command: command?.slice(0, 1000),
    note,
    // A long chain of commands ends with what matters now.
    text: reply.text.slice(-LONGEST_TEXT),
    ...(reply.artKind === 'map' && { map: reply.art, mapDescription: reply.artDescription }),
  };
  return { ...book, entries: [...book.entries, entry].slice(-MOST_ENTRIES), nextId: entry.id + 1 };
}

/** Throws for a damaged book. The interpreter checks its own memory, and the match the slot. */
export function readBook(stored: unknown = { entries: [], nextId: 0 }): Book {
  const { entries, nextId, memory, slot } = stored as Book;
  let lastId = -1;
  for (const entry of checkList('entries', entries, 0, MOST_ENTRIES) as Entry[]) {
    const { id, text, command = '', note = '', map = '', mapDescription = '' } = entry;
    lastId = checkInteger('id', id, lastId + 1, Infinity);
    for (const words of [text, command, note, map, mapDescription]) {
      checkText('entry', words, 0, LONGEST_TEXT);
    }
  }
  checkInteger('nextId', nextId, lastId + 1, Infinity);
  if (slot !== undefined) checkText('slot', slot, 1, LONGEST_SAVE);
  return { entries, nextId, memory: { ...memory }, slot };
}
