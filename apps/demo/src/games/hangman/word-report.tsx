import type { WordList } from '@games/core/word-list';
import type { ReactElement } from 'react';

const MOST_ROWS = 100;

function count(amount: number, noun: string): string {
  return `${amount.toLocaleString('en')} ${noun}${amount === 1 ? '' : 's'}`;
}

function Rows({ name, rows }: { name: string; rows: [string, string?][] }): ReactElement | false {
  return (
    rows.length > 0 && (
      <div
        role="group"
        aria-label={name}
        tabIndex={0}
        className="max-h-40 overflow-y-auto rounded-lg bg-wash p-3"
      >
        <p className="kicker mb-1">{name}</p>
        <ul>
          {rows.slice(0, MOST_ROWS).map(([head, rest]) => (
            <li key={head}>
              <bdi className="font-semibold">{head}</bdi> <bdi className="text-muted">{rest}</bdi>
            </li>
          ))}
          {rows.length > MOST_ROWS && <li>and {count(rows.length - MOST_ROWS, 'other')}</li>}
        </ul>
      </div>
    )
  );
}

/** What came of reading a list. */
export function WordReport({
  list,
  file,
  problem,
}: {
  list?: WordList;
  file?: string;
  problem?: string;
}): ReactElement {
  const { entries = [], skipped = [] } = list ?? {};
  return (
    <div className="grid grid-cols-1 gap-2 wrap-anywhere">
      <p role="status" className="font-semibold">
        {list &&
          `Read ${count(entries.length, 'word')}${file ? ` from ${file}` : ''}, and skipped ${count(skipped.length, 'row')}. `}
        {problem && <span className="text-bad">{problem} The game keeps its last list.</span>}
      </p>
      <Rows name="Read" rows={entries.map(({ word, clue }) => [word, clue])} />
      <Rows name="Skipped" rows={skipped.map(({ line, reason }) => [`Line ${line}`, reason])} />
    </div>
  );
}
