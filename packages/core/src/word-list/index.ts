export { parseWordList, readWordList } from './parse.js';
export type {
  ParsedWordList,
  SkippedRow,
  WordList,
  WordListEntry,
  WordListLayout,
  WordListOptions,
} from './types.js';
