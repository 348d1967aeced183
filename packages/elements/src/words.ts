import type * as WordReader from '@games/core/word-list';
import { loadExtra } from './extras.js';
import type { TagFile } from './files.js';

/** Reads `words-src`, or `words` as text, into the list that `<Hangman/>` takes. */
export const wordFile: TagFile = {
  attributes: { locale: 'text', encoding: 'text', wordsLayout: 'json' },
  async read(content, { locale, encoding, wordsLayout }) {
    const reader = await loadExtra<typeof WordReader>('word-list');
    const options = { locale, encoding, ...(wordsLayout as object) } as WordReader.WordListOptions;
    // A pupil cannot say whether a guess at the encoding is right.
    const list = await reader.readWordList(content, { ...options, detectEncoding: false });
    const { entries, skipped, doubts } = list;
    for (const doubt of doubts) console.warn(`<games-hangman>: ${doubt}`);
    if (skipped.length) console.info('<games-hangman> skipped these rows:', skipped);
    return entries;
  },
};
