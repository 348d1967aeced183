/** How a file is written. */
export interface Dialect {
  /** The file below its settings. */
  body: string;
  /** The lines that hold settings. */
  settingLines: number[];
  /** The number of the body's first line. */
  firstLine: number;
  /** Whether the body's rows were all on one line of the file. */
  isOneLine: boolean;
  /** What parts two cells, or `undefined` for one word a line. */
  delimiter: string | undefined;
  hasHtml: boolean;
  /** The columns, from 0, that hold Anki's own records, such as tags. */
  ignoredColumns: number[];
}

const ANKI_SETTING =
  /^#(separator|html|tags|columns|deck|notetype|if matches|(?:guid|notetype|deck|tags) column):(.*)/i;
const EXCEL_SETTING = /^"?sep=(.)"?[\s,;]*$/i;
const NAMED_DELIMITERS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', space: ' ', pipe: '|', colon: ':' }),
);

// A tab with nothing before or after it is a stray space.
const INNER_TAB = /[^\s,;] *\t[\t ]*[^\s,;].*/g;
// Each delimiter, the lines that have it, and those where it cannot be punctuation: people put a
// space after a comma, and programs do not. The earlier delimiter wins a tie.
const CANDIDATES: [delimiter: string, present: RegExp, certain?: RegExp][] = [
  ['\t', INNER_TAB, INNER_TAB],
  [';', /;.*/g, /^[^;\n]*;\S/gm],
  ['|', /\|.*/g],
  [' - ', / - .*/g],
  [',', /,.*/g, /^[^,\n]*,(?!(?<=\d,)\d)\S/gm],
];

function countMatches(text: string, pattern: RegExp): number {
  let count = 0;
  while (pattern.test(text)) count++;
  return count;
}

function guessDelimiter(body: string): string | undefined {
  // What is inside a quoted cell has no say.
  const text = body.replace(/(?<![^\s,;|"])"[^"]*"/g, 'x');
  const lines = countMatches(text, /\S.*/g);
  let best: { delimiter?: string; score: number } = { score: 0 };
  for (const [delimiter, present, certain] of CANDIDATES) {
    const sure = certain ? countMatches(text, certain) : 0;
    const seen = countMatches(text, present);
    // Otherwise it is the punctuation of a few phrases.
    const isLikely = sure > 0 || seen * 2 > lines;
    if (isLikely && seen + sure > best.score) best = { delimiter, score: seen + sure };
  }
  return best.delimiter;
}

/** The rows of a list on one line: Quizlet's `cat,pet;hen,bird`, or a typed `cat, dog, hen, owl`. */
function unfold(body: string): string | undefined {
  const line = body.trimEnd();
  if (/[\n"]/.test(line)) return undefined;
  const cards = line.replace(/;$/, '').split(';');
  const joint = line.includes('\t') ? '\t' : ',';
  const isCard = (card: string): boolean => card.includes(joint) && !card.startsWith(' ');
  if (cards.length > 1 && cards.every(isCard)) return cards.join('\n');
  const marks = [',', ';', '\t'].filter((mark) => line.includes(mark));
  const [mark = '\t'] = marks;
  const words = marks.length === 1 && mark !== '\t' ? line.split(mark) : [];
  // Fewer could be a word, its clue and a note; so could a mixture of "," and ", ".
  const isEven = new Set(words.slice(1).map((word) => word.startsWith(' '))).size === 1;
  return isEven && words.filter((word) => word.trim()).length > 3 ? words.join('\n') : undefined;
}

/** Reads the settings that Anki and Excel put at the top of a file, and guesses the rest. */
export function findDialect(text: string): Dialect {
  const settings = new Map<string, string>();
  const settingLines: number[] = [];
  let start = 0;
  let firstLine = 1;
  for (; start < text.length; firstLine++) {
    const lineBreak = text.indexOf('\n', start);
    const end = lineBreak < 0 ? text.length : lineBreak;
    const line = text.slice(start, end).trimStart();
    if (line) {
      const [, name = 'sep', value = EXCEL_SETTING.exec(line)?.[1]] = ANKI_SETTING.exec(line) ?? [];
      if (value === undefined) break;
      settings.set(name.toLowerCase(), value.trim().toLowerCase() || value);
      settingLines.push(firstLine);
    }
    start = end + 1;
  }

  const rest = text.slice(start);
  const unfolded = settings.size ? undefined : unfold(rest);
  const body = unfolded ?? rest;
  const stated = settings.get('separator') ?? settings.get('sep') ?? '';
  const delimiter =
    NAMED_DELIMITERS.get(stated) ?? (/^[^"]$/.test(stated) ? stated : guessDelimiter(body));
  // Anki's older exports have tabs and HTML, but no settings.
  const looksLikeAnki =
    settings.has('separator') ||
    (delimiter === '\t' && /<\/(b|i|u|div|span)>|\S<br>\S|&nbsp;|\[sound:/.test(body));
  return {
    body,
    settingLines,
    firstLine,
    isOneLine: unfolded !== undefined,
    delimiter,
    hasHtml: settings.has('html')
      ? settings.get('html')?.startsWith('true') === true
      : looksLikeAnki,
    ignoredColumns: [...settings]
      .filter(([name]) => name.endsWith(' column'))
      .map(([, column]) => parseInt(column, 10) - 1),
  };
}
