import type { HangmanWord } from '@games/core/hangman';
import type { ParsedWordList, WordListOptions } from '@games/core/word-list';
import { useLayoutEffect, useRef, useState } from 'react';
import { playersValues, storageNameOf } from '../../playground/settings.js';
import type { PanelProps, Values } from '../../playground/spec.js';
import {
  applyEdits,
  isSameList,
  NO_EDITS,
  noteEdits,
  playableWords,
  type Edits,
  type Row,
} from './edits.js';
import { suggestLanguage, toTag } from './languages.js';
import { packWords, unpackWords } from './pack-words.js';
import { SPEC } from './spec.js';
import { writeLines } from './write-words.js';

// A text area with more lines than this makes typing anywhere on the page slow.
const MOST_LINES = 5000;

/** A text or a file, what the teacher has said of its layout, and what came of reading it. */
export interface Reading {
  source: string | File;
  layout: WordListOptions;
  edits: Edits;
  list?: ParsedWordList;
}

interface State {
  text: string;
  rows: Row[];
  reading?: Reading;
  problem?: string;
  /** The language that the page last set or was opened with. Any other is the teacher's choice. */
  suggested?: string;
}

interface WordListEditor extends State {
  locale: string;
  type: (text: string) => void;
  read: (file: File) => void;
  /** Reads the same text or file another way, keeping what was changed in the table. */
  setLayout: (layout: WordListOptions) => void;
  setRows: (rows: Row[]) => void;
  /** Plays a sample, whose language lasts only until the next list. */
  trySample: (rows: HangmanWord[], locale: string) => void;
  setLocale: (locale: string) => void;
}

/** What is known of a list, besides its words. */
interface Known {
  /** The language that the teacher chose. */
  choice?: string;
  /** The language that the list names. */
  named?: string;
  isEdit?: boolean;
}

function asText(words: readonly HangmanWord[]): string {
  return words.length > MOST_LINES ? '' : writeLines(words);
}

/** Whether the text area holds what was read. A file, or an edit in the table, rewrites it. */
const isAsTyped = ({ source, edits }: Reading): boolean =>
  typeof source === 'string' && edits === NO_EDITS;

const localeOf = (values: Values): string => toTag(values.locale ?? 'en');

/** An edited list keeps the name that its pupils' play is stored under. */
const listNameOf = (values: Values): string => storageNameOf(SPEC, playersValues(SPEC, values));

/** Keeps a teacher's text, file and table in step with each other, and with the game. */
export function useWordList({ values, change }: PanelProps): WordListEditor {
  const locale = localeOf(values);
  const [state, setState] = useState<State>(() => {
    const rows = unpackWords(values.words ?? '');
    return { rows, text: asText(rows), suggested: locale };
  });
  const readingRef = useRef<Reading>(null);
  // The list may have changed again by the time that a reading ends.
  const valuesRef = useRef(values);
  useLayoutEffect(() => void (valuesRef.current = values));
  const update = (changes: Partial<State>): void => setState((old) => ({ ...old, ...changes }));
  const chosen = locale === state.suggested ? undefined : locale;

  /** Gives the game its words. A new list gets its own language, and an edit keeps any that spells it. */
  function play(words: HangmanWord[], known: Known): Partial<State> {
    if (!words.length) return { problem: 'There is no word to guess.' };
    const before = valuesRef.current;
    const { choice, named, isEdit = isSameList(unpackWords(before.words ?? ''), words) } = known;
    const usual = isEdit ? localeOf(before) : 'en';
    const tag = choice ?? named ?? suggestLanguage(words, usual) ?? usual;
    const list = isEdit ? listNameOf(before) : '';
    const problem = change({ list, words: packWords(words), locale: tag });
    return problem ? { problem } : { problem, suggested: choice ? undefined : tag };
  }

  async function load(reading: Reading, choice = chosen): Promise<void> {
    readingRef.current = reading;
    try {
      // The reader is fetched only for those who bring a list.
      const { readWordList } = await import('@games/core/word-list');
      const list = await readWordList(reading.source, { ...reading.layout, locale: choice });
      if (readingRef.current !== reading) return;
      const rows = applyEdits(list.entries, reading.edits);
      const words = playableWords(rows);
      const played = play(words, { choice, named: list.language });
      update({ reading: { ...reading, list }, ...played });
      if (!words.length) return;
      update({ rows, ...(!isAsTyped(reading) && { text: asText(words) }) });
    } catch (error) {
      if (readingRef.current !== reading) return;
      update({ reading: { ...reading, list: undefined }, problem: (error as Error).message });
    }
  }

  return {
    ...state,
    locale,
    type(text) {
      const { reading } = state;
      const layout = text && reading && isAsTyped(reading) ? reading.layout : {};
      update({ text });
      void load({ source: text, layout, edits: NO_EDITS });
    },
    read: (source) => void load({ source, layout: {}, edits: NO_EDITS }),
    setLayout: (layout) => state.reading && void load({ ...state.reading, layout }),
    setRows(rows) {
      readingRef.current = null;
      const { reading } = state;
      const words = playableWords(rows);
      const edits = reading?.list && noteEdits(reading.edits, reading.list.entries, rows);
      const played = play(words, { choice: chosen, isEdit: true });
      update({ rows, text: asText(words), reading: edits && { ...reading, edits }, ...played });
    },
    trySample(rows, language) {
      readingRef.current = null;
      const played = play(rows, { named: language, isEdit: false });
      update({ rows, text: asText(rows), reading: undefined, ...played });
    },
    setLocale(language) {
      update({
        suggested: undefined,
        problem: change({ list: listNameOf(values), locale: language }),
      });
      if (state.reading) void load(state.reading, language);
    },
  };
}
