export { parseWordList, type SkippedRow, type WordList, type WordListEntry } from './parse.js';
