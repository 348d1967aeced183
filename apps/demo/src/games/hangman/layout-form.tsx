import type { WordListOptions } from '@games/core/word-list';
import type { ReactElement } from 'react';
import { Menu } from './menu.js';
import { columnsOf, Preview, type LayoutProps } from './preview.js';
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
  'windows-1250': 'Central European (Windows)',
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
  gb18030: 'Chinese (GBK)',
  big5: 'Chinese (Big5)',
  'euc-kr': 'Korean',
});

function Columns({ list, set }: LayoutProps): ReactElement {
  const { header, wordColumn, clueColumn } = list.layout;
  const choices = columnsOf(list).map(
    (column) => [String(column), `Column ${column + 1}`] as const,
  );
  return (
    <>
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
      {list && <Preview list={list} set={set} />}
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
