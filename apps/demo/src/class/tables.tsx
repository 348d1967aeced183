import type { ReactElement, ReactNode } from 'react';
import { ConfirmButton } from './confirm-button.js';
import { hardestFirst, type Marks } from './marks.js';

interface TableProps {
  name: string;
  headings: string[];
  /** The first cell of each row names it. */
  rows: [key: string, ...cells: ReactNode[]][];
}

/** On a phone each row is a small card, with its headings beside its figures. */
function Table({ name, headings, rows }: TableProps): ReactElement {
  return (
    <table aria-label={name} className="w-full text-sm tabular-nums">
      <thead className="max-sm:sr-only">
        <tr>
          {headings.map((heading) => (
            <th key={heading} scope="col" className="kicker pe-4 pb-2 text-start">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([key, first, ...cells]) => (
          <tr
            key={key}
            className="border-t border-rule max-sm:flex max-sm:flex-wrap max-sm:items-center max-sm:py-2"
          >
            <th
              scope="row"
              className="pe-4 text-start text-base font-semibold wrap-anywhere max-sm:w-full sm:py-2.5"
            >
              {first}
            </th>
            {cells.map((cell, index) => (
              <td key={index} className="pe-4 wrap-anywhere max-sm:empty:hidden">
                {cell !== '' && typeof cell !== 'object' && (
                  <span aria-hidden className="text-muted sm:hidden">
                    {headings[index + 1]}{' '}
                  </span>
                )}
                {cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const clock = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

export function PupilsTable({
  marks: { pupils, words },
  onRemove,
}: {
  marks: Marks;
  onRemove: (id: string) => void;
}): ReactElement {
  const listLength = words.filter(({ isRemoved }) => !isRemoved).length;
  return (
    <Table
      name="Pupils"
      headings={['Name', 'Progress', 'Found', 'Hints', 'Time', 'Missed', 'Remove']}
      rows={pupils.map(({ id, name, isFinished, results, played, found, hints, seconds }) => [
        id,
        <bdi key="name">{name}</bdi>,
        <span key="progress" className={isFinished ? 'font-semibold text-good' : ''}>
          {isFinished ? 'Finished' : `Played ${played} of ${listLength}`}
        </span>,
        `${found} of ${played}`,
        hints,
        clock(seconds),
        words
          .filter(({ isRemoved }, index) => !isRemoved && results[index]?.won === false)
          .map(({ word }) => word)
          .join(', '),
        <ConfirmButton
          key="remove"
          className="link py-2"
          name={`Remove ${name}`}
          question={`Remove ${name}, with all of their results?`}
          onConfirm={() => onRemove(id)}
        >
          Remove
        </ConfirmButton>,
      ])}
    />
  );
}

export function WordsTable({ marks }: { marks: Marks }): ReactElement {
  return (
    <Table
      name="Words, the hardest first"
      headings={['Word', 'Found by', 'Took hints', 'Misses each', 'Wrong letters']}
      rows={hardestFirst(marks.words).map(({ word, isRemoved, played, found, ...rest }) => [
        word,
        <span key="word" className="flex items-center justify-between gap-4">
          <span>
            <bdi>{word}</bdi>
            {isRemoved && <span className="font-normal text-muted"> (removed)</span>}
          </span>
          <svg aria-hidden viewBox="0 0 100 8" className="w-20 shrink-0 rounded-full sm:w-32">
            <rect width={100} height={8} className={played ? 'fill-bad' : 'fill-rule'} />
            <rect width={played && (100 * found) / played} height={8} className="fill-good" />
          </svg>
        </span>,
        played ? `${found} of ${played}` : 'nobody yet',
        played ? rest.hinted : '',
        played ? (rest.misses / played).toFixed(1) : '',
        rest.wrong.join(' '),
      ])}
    />
  );
}
