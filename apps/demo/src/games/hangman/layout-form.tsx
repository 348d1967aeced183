import type { ParsedWordList, WordListOptions } from '@games/core/word-list';
import type { ReactElement } from 'react';
import { Menu } from './menu.js';
import type { Reading } from './use-word-list.js';

const SEPARATORS = Object.entries({
  ...{ '': 'Nothing', '\t': 'Tab', ',': 'Comma', ';': 'Semicolon', '|': 'Bar |', ' - ': 'Dash' },
  ...{ '-': 'Any hyphen', ':': 'Colon', '=': 'Equals sign', '→': 'Arrow', ' / ': 'Slash' },
  ...{ '(': 'Brackets', ' ': 'Space', '  ': 'Wide space' },
});
const ENCODINGS = Object.entries({
  'utf-8': 'Unicode (UTF-8)',
  'utf-16le': 'Unicode (UTF-16)',
  'windows-1252': 'Western (Windows)',
  macintosh: 'Western (Mac)',
  ibm850: 'Western (MS-DOS)',
  'windows-1250': 'Central European (Windows)',
  ibm852: 'Central European (MS-DOS)',
  'windows-1257': 'Baltic',
  'windows-1254': 'Turkish',
  'windows-1251': 'Cyrillic (Windows)',
  ibm866: 'Cyrillic (MS-DOS)',
  'koi8-r': 'Cyrillic (KOI8-R)',
  'windows-1253': 'Greek',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  'windows-874': 'Thai',
  shift_jis: 'Japanese (Shift-JIS)',
  gbk: 'Chinese (GBK)',
  big5: 'Chinese (Big5)',
  'euc-kr': 'Korean',
});
const PREVIEW_ROWS = 4;

interface LayoutProps {
  list: ParsedWordList;
  set: (changes: WordListOptions) => void;
}

function columnsOf({ preview, layout }: ParsedWordList): number[] {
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

/** The first rows as they were split, with the chosen columns marked. */
function Preview({ list }: Pick<LayoutProps, 'list'>): ReactElement {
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
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Columns({ list, set }: LayoutProps): ReactElement {
  const { header, wordColumn, clueColumn } = list.layout;
  const choices = columnsOf(list).map(
    (column) => [String(column), `Column ${column + 1}`] as const,
  );
  return (
    <>
      <Preview list={list} />
      <label className="flex min-h-9 items-center gap-2">
        <input
          type="checkbox"
          className="size-4.5 shrink-0"
          checked={header}
          onChange={({ target }) => set({ header: target.checked })}
        />
        The first row is a heading
      </label>
      {/* Choosing the other's column swaps the two. */}
      <Menu
        label="Words"
        value={String(wordColumn)}
        choices={choices}
        onChange={(value) =>
          set({ wordColumn: +value, clueColumn: +value === clueColumn ? wordColumn : clueColumn })
        }
      />
      <Menu
        label="Clues"
        value={String(clueColumn ?? '')}
        choices={[
          ['', 'None'],
          ...choices.filter(([value]) => clueColumn !== null || +value !== wordColumn),
        ]}
        onChange={(value) => {
          const column = value ? +value : null;
          set({
            clueColumn: column,
            wordColumn: column === wordColumn ? (clueColumn ?? 0) : wordColumn,
          });
        }}
      />
    </>
  );
}

/** Shows how a list was read, and lets the teacher say otherwise. */
export function LayoutForm({
  reading: { source, layout, list },
  onChange,
}: {
  reading: Reading;
  onChange: (layout: WordListOptions) => void;
}): ReactElement {
  const set = (changes: WordListOptions): void => onChange({ ...layout, ...changes });
  const { sheets, layout: used } = list ?? {};
  return (
    <div role="group" aria-label="How it was read" className="grid grid-cols-1 gap-2">
      <p className="kicker mt-2">How it was read</p>
      {sheets && sheets.length > 1 && (
        <Menu
          label="Sheet"
          value={used?.sheet ?? ''}
          choices={sheets.map((name) => [name, name])}
          onChange={(sheet) => onChange({ sheet })}
        />
      )}
      {list && <Columns list={list} set={set} />}
      {used && (!sheets || used.separator) && (
        // Other columns come of another separator.
        <Menu
          label="Split at"
          value={used.separator}
          choices={SEPARATORS}
          onChange={(separator) => set({ separator, wordColumn: undefined, clueColumn: undefined })}
        />
      )}
      {typeof source !== 'string' && !sheets && (
        <Menu
          label="Encoding"
          value={used?.encoding ?? layout.encoding ?? ''}
          choices={used ? ENCODINGS : [['', 'Unknown'], ...ENCODINGS]}
          onChange={(encoding) => set({ encoding: encoding || undefined })}
        />
      )}
      {Object.keys(layout).length > 0 && (
        <button type="button" className="link justify-self-start py-2" onClick={() => onChange({})}>
          Undo these choices
        </button>
      )}
    </div>
  );
}
