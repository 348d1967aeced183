import type { HangmanWord } from '@games/core/hangman';
import type { WordList } from '@games/core/word-list';
import { useRef, useState, type DragEvent, type ReactElement } from 'react';
import type { PanelProps } from '../../playground/spec.js';
import { packWords, unpackWords } from './pack-words.js';
import { SAMPLES } from './samples.js';
import { WordReport } from './word-report.js';

const LARGEST_FILE = 20 * 2 ** 20;
// A text area with more lines than this makes typing anywhere on the page slow.
const MOST_LINES = 5000;

function asText(words: readonly HangmanWord[]): string {
  if (words.length > MOST_LINES) return '';
  return words
    .map(({ word, clue }) => (clue ? `${word}\t${clue.replace(/\s+/g, ' ')}` : word))
    .join('\n');
}

async function parse(source: string | File): Promise<WordList> {
  // The reader is fetched only for those who bring a list.
  const { parseWordList } = await import('@games/core/word-list');
  if (typeof source === 'string') return parseWordList(source);
  if (source.size > LARGEST_FILE) throw new Error('A word file may be 20 MB, but this is larger.');
  return parseWordList(await source.arrayBuffer());
}

/** Takes a pasted list or a dropped file, and shows what was read and skipped. */
export function WordsPanel({ values, change }: PanelProps): ReactElement {
  const [text, setText] = useState(() => asText(unpackWords(values.words ?? '')));
  const [report, setReport] = useState<{ list?: WordList; file?: string; problem?: string }>({});
  const [isDragging, setIsDragging] = useState(false);
  const latestRef = useRef<string | File>(null);

  async function read(source: string | File): Promise<void> {
    latestRef.current = source;
    const file = typeof source === 'string' ? undefined : source.name;
    try {
      const list = await parse(source);
      if (latestRef.current !== source) return;
      const problem = list.entries.length
        ? change({ words: packWords(list.entries) })
        : 'There is no word to guess.';
      if (file && !problem) setText(asText(list.entries));
      setReport({ list, file, problem });
    } catch (error) {
      if (latestRef.current === source) setReport({ problem: (error as Error).message });
    }
  }

  function onDrag(event: DragEvent): void {
    // Dragged text is left to the text area.
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    setIsDragging(event.type === 'dragover');
    const [file] = event.dataTransfer.files;
    if (event.type === 'drop' && file) void read(file);
  }

  return (
    // eslint-disable-next-line jsx-a11y/no-static-element-interactions -- dropping is a shortcut for the file button
    <div
      className="col-span-full grid grid-cols-1 gap-2"
      onDragOver={onDrag}
      onDragLeave={onDrag}
      onDrop={onDrag}
    >
      <label className="grid gap-2">
        Paste a list, or drop a file here: one word a line, CSV, or an export of Quizlet or Anki.
        <textarea
          className={`input py-2 whitespace-pre ${isDragging ? 'outline-2 outline-accent outline-dashed' : ''}`}
          rows={6}
          spellCheck={false}
          placeholder="word, clue"
          value={text}
          onChange={({ target }) => {
            setText(target.value);
            void read(target.value);
          }}
        />
      </label>
      <label className="button relative min-h-10 cursor-pointer outline-offset-2 outline-accent has-focus-visible:outline-2">
        Choose a file
        <input
          type="file"
          className="sr-only"
          onChange={({ target }) => {
            const file = target.files?.[0];
            if (file) void read(file);
            // So that the same file, once mended, can be chosen again.
            target.value = '';
          }}
        />
      </label>
      <p className="flex items-center gap-3 text-muted">
        Or try
        {Object.entries(SAMPLES).map(([name, { locale, words }]) => (
          <button
            key={name}
            type="button"
            lang={locale}
            className="link py-2"
            onClick={() => {
              latestRef.current = null;
              setText(asText(words));
              setReport({ problem: change({ locale, words: packWords(words) }) });
            }}
          >
            {name}
          </button>
        ))}
      </p>
      <WordReport {...report} />
    </div>
  );
}
