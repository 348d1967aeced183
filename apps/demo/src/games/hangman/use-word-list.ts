import type { HangmanWord } from '@games/core/hangman';
import type { ParsedWordList, WordListOptions } from '@games/core/word-list';
import { useRef, useState } from 'react';
import type { PanelProps } from '../../playground/spec.js';
import { suggestLanguage, toTag } from './languages.js';
import { packWords, unpackWords } from './pack-words.js';
import { writeLines } from './write-words.js';

// A text area with more lines than this makes typing anywhere on the page slow.
const MOST_LINES = 5000;

/** A text or a file, what the teacher has said of its layout, and what came of reading it. */
export interface Reading {
  source: string | File;
  layout: WordListOptions;
  list?: ParsedWordList;
}

interface State {
  text: string;
  /** The table's rows, of which some may not be playable yet. */
  rows: HangmanWord[];
  reading?: Reading;
  problem?: string;
  /** The language that the page set, and the teacher did not: English at first, or what the letters suggest. */
  suggested?: string;
}

interface WordListEditor extends State {
  locale: string;
  type: (text: string) => void;
  read: (source: string | File, layout?: WordListOptions) => void;
  /** Takes the place of whatever was read. */
  setRows: (rows: HangmanWord[]) => void;
  /** Plays a sample, whose language lasts only until the next list. */
  trySample: (rows: HangmanWord[], locale: string) => void;
  setLocale: (locale: string) => void;
}

export function isPlayable({ word }: HangmanWord): boolean {
  return /\p{L}/u.test(word);
}

function asText(words: readonly HangmanWord[]): string {
  return words.length > MOST_LINES ? '' : writeLines(words);
}

/** Keeps a teacher's text, file and table in step with each other, and with the game. */
export function useWordList({ values, change }: PanelProps): WordListEditor {
  const [state, setState] = useState<State>(() => {
    const rows = unpackWords(values.words ?? '');
    return { rows, text: asText(rows), suggested: 'en' };
  });
  const latestRef = useRef<Reading>(null);
  const update = (changes: Partial<State>): void => setState((old) => ({ ...old, ...changes }));
  const locale = toTag(values.locale ?? 'en');
  const chosen = locale === state.suggested ? undefined : locale;

  /** Gives the game its words, with the language of their letters if there is no `language`. */
  function play(words: HangmanWord[], language: string | undefined): Partial<State> {
    if (!words.length) return { problem: 'There is no word to guess.' };
    const suggested = language ? undefined : (suggestLanguage(words, 'en') ?? 'en');
    const problem = change({ words: packWords(words), locale: language ?? suggested ?? locale });
    return problem ? { problem } : { problem, suggested };
  }

  async function load(reading: Reading, language: string | undefined): Promise<void> {
    latestRef.current = reading;
    try {
      // The reader is fetched only for those who bring a list.
      const { readWordList } = await import('@games/core/word-list');
      const list = await readWordList(reading.source, { ...reading.layout, locale: language });
      if (latestRef.current !== reading) return;
      update({ reading: { ...reading, list }, ...play(list.entries, language) });
      if (!list.entries.length) return;
      update({ rows: list.entries });
      if (typeof reading.source !== 'string') update({ text: asText(list.entries) });
    } catch (error) {
      if (latestRef.current === reading) update({ reading, problem: (error as Error).message });
    }
  }

  return {
    ...state,
    locale,
    type(text) {
      const { source, layout = {} } = state.reading ?? {};
      update({ text });
      void load({ source: text, layout: typeof source === 'string' && text ? layout : {} }, chosen);
    },
    read: (source, layout = {}) => void load({ source, layout }, chosen),
    setRows(rows) {
      latestRef.current = null;
      const words = rows
        .filter(isPlayable)
        .map(({ word, clue }) => ({ word: word.trim(), clue: clue?.trim() }));
      update({ rows, text: asText(words), reading: undefined, ...play(words, chosen) });
    },
    trySample(rows, language) {
      latestRef.current = null;
      update({
        rows,
        text: asText(rows),
        reading: undefined,
        ...play(rows, language),
        suggested: language,
      });
    },
    setLocale(language) {
      update({ suggested: undefined, problem: change({ locale: language }) });
      if (state.reading)
        void load({ source: state.reading.source, layout: state.reading.layout }, language);
    },
  };
}
