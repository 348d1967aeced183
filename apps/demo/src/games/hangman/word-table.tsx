import { useRef, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { findRepeats, isPlayable, type Row } from './edits.js';

const PAGE = 50;
const MOST_REPEATS = 5;

interface WordTableProps {
  rows: Row[];
  /** The language of the words, which decides what counts as a repeat. */
  locale: string;
  onChange: (rows: Row[]) => void;
}

/** The words and their clues, each of which can be changed, removed or added to. */
export function WordTable({ rows, locale, onChange }: WordTableProps): ReactElement {
  const [shown, setShown] = useState(PAGE);
  const bodyRef = useRef<HTMLTableSectionElement>(null);
  const repeats = findRepeats(rows, locale);

  /** Replaces the rows, and keeps the focus in the table, on the word of one of them. */
  function changeAndFocus(changed: Row[], index: number): void {
    flushSync(() => onChange(changed));
    bodyRef.current?.rows[index]?.querySelector('input')?.focus();
  }

  function add(): void {
    // In a long list, the new row goes after the last one on show.
    const index = Math.min(shown, rows.length);
    setShown(Math.max(shown, index + 1));
    changeAndFocus(rows.toSpliced(index, 0, { word: '' }), index);
  }

  const cell = (row: Row, index: number, field: 'word' | 'clue'): ReactElement => (
    <td className="p-0.5">
      <input
        className="input"
        dir="auto"
        autoCapitalize="none"
        aria-label={`${field === 'word' ? 'Word' : 'Clue'} ${index + 1}`}
        aria-invalid={
          field === 'word' && (repeats.has(index) || (!!(row.word || row.clue) && !isPlayable(row)))
        }
        value={row[field]?.replaceAll('\n', ' ') ?? ''}
        onChange={({ target }) => onChange(rows.with(index, { ...row, [field]: target.value }))}
      />
    </td>
  );

  return (
    <div role="group" aria-label="Read" className="grid grid-cols-1 gap-2">
      <div className="relative -mx-1 max-h-72 overflow-y-auto px-0.5 pb-0.5">
        <table className="w-full table-fixed">
          <thead>
            <tr className="*:px-1 *:pt-2 *:pb-1 *:text-start">
              <th className="kicker w-2/5">Word</th>
              <th className="kicker">Clue</th>
              <th className="w-9">
                <span className="sr-only">Remove</span>
              </th>
            </tr>
          </thead>
          <tbody ref={bodyRef}>
            {rows.slice(0, shown).map((row, index) => (
              <tr key={index}>
                {cell(row, index, 'word')}
                {cell(row, index, 'clue')}
                <td>
                  <button
                    type="button"
                    className="grid h-10 w-full place-items-center rounded-lg text-muted hover:text-bad disabled:opacity-45"
                    aria-label={`Remove row ${index + 1}`}
                    disabled={rows.length === 1}
                    onClick={() =>
                      changeAndFocus(rows.toSpliced(index, 1), Math.min(index, rows.length - 2))
                    }
                  >
                    <svg
                      viewBox="0 0 16 16"
                      className="size-4 stroke-current stroke-[1.5]"
                      aria-hidden
                    >
                      <path d="M4 4l8 8M12 4l-8 8" />
                    </svg>
                  </button>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
        {rows.length > shown && (
          <button type="button" className="link px-1 py-2" onClick={() => setShown(shown + PAGE)}>
            Show more of the other {(rows.length - shown).toLocaleString('en')}
          </button>
        )}
      </div>
      <div aria-live="polite" className="wrap-anywhere text-bad empty:sr-only">
        {[...repeats].slice(0, MOST_REPEATS).map(([index, first]) => (
          <p key={index}>
            Row {index + 1} repeats row {first + 1}, “<bdi>{rows[first]?.word}</bdi>”, so it is left
            out.
          </p>
        ))}
      </div>
      <button type="button" className="button min-h-10" onClick={add}>
        Add a word
      </button>
    </div>
  );
}
