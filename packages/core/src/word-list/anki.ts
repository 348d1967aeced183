import { countLineBreaks } from './rows.js';

const ANKI_SETTING =
  /^#(separator|html|tags|columns|deck|notetype|if matches|(?:guid|notetype|deck|tags) column):(.*)/i;
const EXCEL_SETTING = /^"?(sep)=(.)"?[\s,;]*$/i;
const NAMED_SEPARATORS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', space: ' ', pipe: '|', colon: ':' }),
);
const MOST_SETTING_LINES = 1000;

/** What Anki or Excel has put at the top of a file. */
interface Settings {
  values: Map<string, string>;
  /** The lines that hold settings, or comments among them. */
  lines: number[];
  separator?: string;
  /** The file below its settings, and the number of its first line. */
  body: string;
  firstLine: number;
}

export function readSettings(text: string): Settings {
  const values = new Map<string, string>();
  const lines: number[] = [];
  let end = 0;
  let lineNumber = 1;
  for (const { 0: line, index } of text.matchAll(/\S.*/g)) {
    const [, name, value = ''] = ANKI_SETTING.exec(line) ?? EXCEL_SETTING.exec(line) ?? [];
    if ((!name && !line.startsWith('#')) || lines.length === MOST_SETTING_LINES) break;
    if (name) values.set(name.toLowerCase(), value);
    lineNumber += countLineBreaks(text.slice(end, index));
    lines.push(lineNumber);
    end = index + line.length;
  }
  if (!values.size) return { values, lines: [], body: text, firstLine: 1 };

  const written = values.get('separator') ?? values.get('sep') ?? '';
  const stated = written.trim().toLowerCase() || written;
  const separator = NAMED_SEPARATORS.get(stated) ?? (/^[^"]$/.test(stated) ? stated : undefined);
  return { values, lines, separator, body: text.slice(end + 1), firstLine: lineNumber + 1 };
}

/** Anki's older exports have tabs and HTML, but no settings. */
export function looksLikeAnki(body: string): boolean {
  return /<\/(b|i|u|div|span|style)>|\S<br ?\/?>\S|&nbsp;|\[sound:|<img src=/.test(body);
}

export function dropSounds(text: string): string {
  return text.replace(/\[sound:[^[\]]*\]/g, '');
}
