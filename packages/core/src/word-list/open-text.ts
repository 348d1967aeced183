import { looksLikeAnki, readSettings } from './anki.js';
import { readRunOn } from './cards.js';
import { readRecords } from './records.js';
import { csvRows, splitRows } from './rows.js';
import { guessSeparator } from './separator.js';
import type { Table } from './table.js';

/** Finds the format of a text. A separator that is `given` outranks the file's own, and any guess. */
export function openText(text: string, given?: string): Table {
  const { values, lines, separator: stated, body, firstLine } = readSettings(text);
  const special = values.size ? undefined : (readRecords(text) ?? readRunOn(text, given));
  if (special) return special;

  const known = given ?? stated;
  const { separator, doubt } =
    known === undefined ? guessSeparator(body) : { separator: known, doubt: undefined };
  const isOldAnki = separator === '\t' && looksLikeAnki(body);
  const isAnki = isOldAnki || [...values.keys()].some((name) => name !== 'sep');
  const html = values.get('html');
  return {
    forEachRow: (separator === stated ? csvRows : splitRows)(body, separator, firstLine),
    separator,
    kind: values.size ? 'sheet' : 'lines',
    headings: values.get('columns')?.split(separator || '\n'),
    settingLines: lines,
    ignoredColumns: [...values]
      .filter(([name]) => name.endsWith(' column'))
      .map(([, column]) => parseInt(column, 10) - 1),
    isAnki,
    hasHtml: html === undefined ? isOldAnki || values.has('separator') : /^\s*true/i.test(html),
    doubt,
  };
}
