import type { ParsedWordList, WordListOptions } from '@games/core/word-list';
import type { ReactElement } from 'react';

const PREVIEW_ROWS = 4;

export interface LayoutProps {
  list: ParsedWordList;
  set: (changes: WordListOptions) => void;
}

export function columnsOf({ preview, layout }: ParsedWordList): number[] {
  const width = Math.max(
    layout.wordColumn + 1,
    (layout.clueColumn ?? 0) + 1,
    ...preview.map((row) => row.length),
  );
  return Array.from({ length: width }, (_, column) => column).filter(
    (column) =>
      [layout.wordColumn, layout.clueColumn].includes(column) || preview.some((row) => row[column]),
  );
}

/** The first rows as they were split, with the chosen columns marked. A heading that was missed is one tap to drop. */
export function Preview({ list, set }: LayoutProps): ReactElement {
  const { header, wordColumn, clueColumn } = list.layout;
  const columns = columnsOf(list);
  const roles = new Map([
    [wordColumn, 'Word'],
    [clueColumn, 'Clue'],
  ]);
  return (
    <div
      role="group"
      aria-label="First rows"
      tabIndex={0}
      className="overflow-x-auto rounded-lg border border-rule bg-card"
    >
      <table className="w-full whitespace-nowrap">
        <thead>
          <tr>
            {columns.map((column) => (
              <th
                key={column}
                className={`px-2 py-1.5 text-start ${roles.has(column) ? 'text-accent' : 'text-muted'}`}
              >
                {column + 1} {roles.get(column)}
              </th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {list.preview.slice(0, PREVIEW_ROWS).map((cells, row) => (
            <tr
              key={row}
              className={`border-t border-rule ${header && !row ? 'text-muted italic' : ''}`}
            >
              {columns.map((column) => (
                <td
                  key={column}
                  className={`max-w-36 truncate px-2 py-1 ${roles.has(column) ? '' : 'text-muted'}`}
                >
                  <bdi>{cells[column]}</bdi>
                </td>
              ))}
              <td className="sticky end-0 w-0 bg-card p-0">
                {!row && (
                  <button
                    type="button"
                    className="link min-h-11 px-3 not-italic"
                    aria-label={header ? 'Play the first row' : 'Drop the first row'}
                    onClick={() => set({ header: !header })}
                  >
                    {header ? 'Play' : 'Drop'}
                  </button>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
