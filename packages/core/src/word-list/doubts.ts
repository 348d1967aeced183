import { quote } from '../engine/check.js';
import { ANY_MARKER } from './markers.js';
import { countWords, type Row } from './table.js';
import type { WordListEntry } from './types.js';

const SENTENCES = {
  split: 'lacks the separator of the other rows, and was split at another mark.',
  joined: 'has no separator, and was added to the clue above it. It may be a word of its own.',
  bare: 'has no clue, unlike most rows. It may be a heading, or the end of the clue above.',
  section: 'was left out as a heading, but may be a word.',
  garbled: 'seems to have been saved in the wrong encoding, which has spoilt its letters.',
  mark: 'is all one word to guess, but looks as if it holds more than that.',
  numbered: 'ends in a number, as a dictionary’s entries do, and players will see it.',
  shown: 'has a clue that gives the word away.',
};

export type Suspicion = keyof typeof SENTENCES;

// Separators, markup and numbering that were left in a word.
const LEFTOVER = /[|=→;:/\\(){}<>[\]*_#，、：–—]|,(?!\d)|\s-|-\s|&\w+;|^\d+ |\d[.)] /;
// UTF-8 that was once read as Windows-1252, or a letter that an old encoding turned into "?".
const GARBLED = /[ÃÅÐÑ][\x80-\xbf‚-›ŒœŠšŸŽžƒˆ˜€™]|â€|\p{L}\?\p{Ll}/u;

function showsWord(clue: string, word: string): boolean {
  const at = word.length > 2 || word === clue ? clue.indexOf(word) : -1;
  return at >= 0 && !/\p{L}/u.test(clue.charAt(at - 1) + clue.charAt(at + word.length));
}

/** What is odd about an entry, if anything. */
export function suspect(
  { word, clue = '' }: WordListEntry,
  isExact: boolean,
): Suspicion | undefined {
  if (GARBLED.test(word)) return 'garbled';
  if (!isExact && (LEFTOVER.test(word) || ANY_MARKER.test(word))) return 'mark';
  if (!isExact && /[\p{Ll}\p{Lo}]\d+$/u.test(word)) return 'numbered';
  return clue && showsWord(clue.toLowerCase(), word.toLowerCase()) ? 'shown' : undefined;
}

/** Why a list with no clues may not be one word a line after all. */
export function suspectPlainList(rows: Row[]): string | undefined {
  const lines = rows.map(({ cells }) => cells.join(''));
  if (rows.length === 1 && countWords(lines.join('')) > 3) {
    return 'The one line was read as a phrase. If it is several words, give each a line.';
  }
  if (rows.length > 1 && lines.every((line) => /^[^-]+-[^-]+$/.test(line))) {
    return 'Every word has a hyphen. If a clue follows it, set the separator to "-".';
  }
  const marks = lines.filter((line) => /^[\p{P}\p{S}]+$/u.test(line));
  if (marks.length > 1 && marks.length * 4 > lines.length) {
    return `Many lines hold only a mark such as ${quote(marks[0])}, and each other line was read as a word. If some are clues, put each beside its word.`;
  }
  const isPaired = rows.slice(1).every(({ followsGap }, index) => followsGap === (index % 2 === 1));
  return isPaired && rows.length > 3
    ? 'The lines come in pairs, and each was read as a word. If the second is a clue, put it beside its word.'
    : undefined;
}

/** Gathers the doubts about single rows into one sentence for each kind. */
export function createRowDoubts(): {
  add: (kind: Suspicion, line: number, text: string) => void;
  sentences: () => string[];
} {
  const found = new Map<Suspicion, { line: number; text: string; others: number }>();
  return {
    add(kind, line, text) {
      const first = found.get(kind);
      if (first) first.others++;
      else found.set(kind, { line, text, others: 0 });
    },
    sentences: () =>
      Array.from(found, ([kind, { line, text, others }]) => {
        const more = others
          ? ` The same goes for ${others} more ${others > 1 ? 'rows' : 'row'}.`
          : '';
        return `Line ${line}, ${quote(text)}, ${SENTENCES[kind]}${more}`;
      }),
  };
}
