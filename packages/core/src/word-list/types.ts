/** A word that was read from a file. */
export interface WordListEntry {
  /** A word or phrase that Hangman accepts. */
  word: string;
  /** Its clue, if the row has one. */
  clue?: string;
}

/** A row that was left out. */
export interface SkippedRow {
  /** The line of the file on which the row starts, from 1. */
  line: number;
  /** Why, as an English sentence. */
  reason: string;
}

/** What a word file holds. */
export interface WordList {
  /** The words in the file's order, ready for Hangman's `words` option. */
  entries: WordListEntry[];
  /** The rows left out, other than the empty ones. Past 10,000, a last entry counts the rest. */
  skipped: SkippedRow[];
}

/** How a word file is written. */
export interface WordListLayout {
  /** Such as `'windows-1250'`. Text and workbooks need no decoding, and give `'utf-8'`. */
  encoding: string;
  /** What parts two cells, or `''` if nothing does. `' - '` stands for any dash. */
  separator: string;
  /** Whether the first row, below any title, is a heading and not a word. */
  header: boolean;
  /** The column of the words, from 0. */
  wordColumn: number;
  /** The column of the clues, from 0, or `null` for none. */
  clueColumn: number | null;
  /** The name of a workbook's sheet. */
  sheet?: string;
}

/** What the caller knows about a file. The rest is guessed. */
export interface WordListOptions extends Partial<WordListLayout> {
  /** The language of the words, which helps to find the encoding and their column. */
  locale?: string;
  /** `false` makes `readWordList` refuse a file that is not Unicode, unless `encoding` is set. */
  detectEncoding?: boolean;
}

/** What a word file holds, and how it was read. */
export interface ParsedWordList extends WordList {
  /** The layout that was used. Change a field and pass it back to read the file another way. */
  layout: WordListLayout;
  /** An English sentence for each guess that could fairly have gone the other way. */
  doubts: string[];
  /** The cells of the first few rows below any title, from which a person can choose columns. */
  preview: string[][];
  /** The tag of the language that the words' heading names, as "Español" does. */
  language?: string;
  /** The names of a workbook's sheets that are not empty. */
  sheets?: string[];
}
