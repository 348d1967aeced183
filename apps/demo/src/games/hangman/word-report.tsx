import type { ReactElement } from 'react';
import type { Reading } from './use-word-list.js';

const MOST_ROWS = 100;

function count(amount: number, noun: string): string {
  return `${amount.toLocaleString('en')} ${noun}${amount === 1 ? '' : 's'}`;
}

/** What came of reading a list: how much, what is in doubt, and what was left out. */
export function WordReport({
  reading,
  problem,
}: {
  reading?: Reading;
  problem?: string;
}): ReactElement {
  const { source = '', list } = reading ?? {};
  const { entries = [], skipped = [], doubts = [] } = list ?? {};
  const from = typeof source === 'string' ? '' : ` from ${source.name}`;
  // The reader lists 10,000 rows, and then one entry for all the rest.
  const skips = skipped.length > 10_000 ? 'over 10,000 rows' : count(skipped.length, 'row');
  return (
    <div className="grid grid-cols-1 gap-2 wrap-anywhere">
      <p role="status" className="font-semibold">
        {list && `Read ${count(entries.length, 'word')}${from}, and skipped ${skips}. `}
        {doubts.length > 0 && `Please check ${count(doubts.length, 'thing')}. `}
        {problem && <span className="text-bad">{problem} The game keeps its last list.</span>}
      </p>
      {doubts.length > 0 && (
        <ul aria-label="To check" className="grid gap-2 border-s-4 border-accent bg-wash p-3">
          {doubts.map((doubt) => (
            <li key={doubt}>{doubt}</li>
          ))}
        </ul>
      )}
      {skipped.length > 0 && (
        <div
          role="group"
          aria-label="Skipped"
          tabIndex={0}
          className="max-h-32 overflow-y-auto rounded-lg bg-wash p-3"
        >
          <p className="kicker mb-1">Skipped</p>
          <ul>
            {skipped.slice(0, MOST_ROWS).map(({ line, reason }, index) => (
              <li key={index}>
                <span className="font-semibold">Line {line}</span>{' '}
                <span className="text-muted">{reason}</span>
              </li>
            ))}
            {skipped.length > MOST_ROWS && <li>and others</li>}
          </ul>
        </div>
      )}
    </div>
  );
}
