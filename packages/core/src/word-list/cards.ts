import { countLineBreaks } from './rows.js';
import type { Table } from './table.js';

// A semicolon ends a card only if a word and its separator follow, so a definition may hold one.
// A table is told by a line that starts with a word and its separator, or by CSV's quotes.
const CARD_FORMATS = new Map([
  ['\t', { cardEnd: /;(?=[^\s;][^\t\n;]{0,200}\t)/, table: /\n[^\n;\t]*\t/ }],
  [',', { cardEnd: /;(?=[^\s;,][^,\n;]{0,200},)/, table: /\n[^\n;,]*,\S|(^|,)"/ }],
]);
// Fewer could be a word, its clue and a note.
const FEWEST_WORDS = 4;

/** Quizlet's export with semicolons between the cards: `cat,pet;hen,bird;`. It quotes nothing. */
function readCards(text: string, separator: string): Table | undefined {
  const format = CARD_FORMATS.get(separator);
  if (!format || format.table.test(text)) return undefined;
  const cards = text.replace(/;$/, '').split(format.cardEnd);
  const [start = ''] = text.split(/[\n;|]/, 1);
  if (cards.length < 2 || !start.includes(separator)) return undefined;
  return {
    separator,
    kind: 'sheet',
    forEachRow(visit) {
      let line = 1;
      for (const card of cards) {
        const at = card.indexOf(separator);
        visit({ line, cells: [card.slice(0, at), card.slice(at + 1)] });
        line += countLineBreaks(card);
      }
    },
  };
}

/** Words typed on one line: `cat, dog, hen, owl`. */
function readSeries(line: string): Table | undefined {
  const marks = [',', ';', '、', '，', '،'].filter((mark) => line.includes(mark));
  const [mark] = marks;
  if (!mark || marks.length > 1 || /[\n\t"|=→]| [-–—] /.test(line)) return undefined;
  // A mixture of "," and ", " is a word and a clue with commas in it, as is a colon before them.
  const isUneven = line.includes(`${mark} `) && new RegExp(`${mark}\\S`).test(line);
  const word = new RegExp(`[^\\s${mark}][^${mark}]*`, 'g');
  const count = line.slice(0, 10_000).match(word)?.length ?? 0;
  if (isUneven || count < FEWEST_WORDS || line.includes(':')) return undefined;
  return {
    separator: '',
    kind: 'records',
    forEachRow(visit) {
      for (const [cell] of line.matchAll(word)) visit({ line: 1, cells: [cell] });
    },
  };
}

/** The rows of a list that does not part them with line breaks, if this is one. */
export function readRunOn(body: string, separator?: string): Table | undefined {
  const text = body.trim();
  const cards = readCards(text, separator ?? (text.includes('\t') ? '\t' : ','));
  return cards ?? (separator ? undefined : readSeries(text));
}
