import { ANY_MARKER } from './markers.js';

/** Something that may part a word from its clue. */
interface Separator {
  text: string;
  name: string;
  /** Its forms, the surest first, each with how strongly a line that has it speaks for it. */
  forms: [pattern: RegExp, weight: number][];
  /** Whether people type it, in which case spacing varies and CSV's quoting does not apply. */
  isTyped?: boolean;
}

// A line with this weight settles the matter. Lighter forms are also punctuation.
const TELLING = 1.5;
const FIRST_IN_LINE = 0.6;
const CLOSE_CALL = 0.75;

function typed(text: string, name: string, ...forms: Separator['forms']): Separator {
  return { text, name, forms, isTyped: true };
}

// People put a space after a comma, and programs do not. The earlier separator wins a tie.
// prettier-ignore
const SEPARATORS: Separator[] = [
  // A tab with nothing before or after it is a stray space.
  { text: '\t', name: 'a tab', forms: [[/(?<=[^\s,;])[^\S\t]*\t\s*(?=[^\s,;])/, 4]] },
  { text: ';', name: 'a semicolon', forms: [[/;(?<=^[^;]*;)(?=\S)/, 2], [/;/, 1]] },
  { text: '|', name: 'a bar', forms: [[/\|/, 2]] },
  { text: ',', name: 'a comma', forms: [[/,(?<=^[^,]*,)(?!(?<=\d,)\d)(?=\S)/, 2], [/,(?!(?<=\d,)\d)/, 0.8]] },
  typed('→', 'an arrow', [/[→⇒⟶➔➜➝↔\uf0e0]|<?[-–=]{1,2}>/, 1.7]),
  typed('=', 'an equals sign', [/(?<!=)=(?!=)|＝/, 1.6]),
  typed(' - ', 'a dash', [/(?<=\S)\s+[-‐-―−]{1,3}\s/, 1.5], [/(?<=[^\s\d,])\s*(?:[–—―]|--)(?!>)|(?<=[^\s,])(?:\s+-|-\s)(?=\s*[^\s>-])/, 1.2]),
  typed(':', 'a colon', [/(?<!:):(?![:/]|(?<=\d:)\d)(?=\s*\S)|：(?=\s*\S)/, 1.3]),
  typed('，', 'a comma', [/[，、；،؛]/, 0.8]),
  typed('  ', 'a wide space', [/(?<=\S)(?:\s{2,}|\u3000)(?=\S)|(?<![.…_])[.…_]{4,}(?=\s*[^\s.…_])/, 0.7]),
  typed(' / ', 'a slash', [/\s\/\s/, 0.7]),
  typed('(', 'a bracket', [/(?<=\S\s?)[(（](?=[^()（）]*[)）]\s*$)/, 0.5]),
];

// Only a line's start votes. An unbounded search of a huge line would overflow the stack.
const LINE_WITH_SIGN = /^(?=.{0,500}?(?:[^\p{L}\p{M}\d\n ]| {2})).{0,500}/gmu;

/** Where a line first has a separator, and the form that it takes there. */
function locate({ forms }: Separator, line: string): { at: number; weight: number } | undefined {
  for (const [pattern, weight] of forms) {
    const at = line.search(pattern);
    if (at >= 0) return { at, weight };
  }
  return undefined;
}

function countLines(text: string): number {
  const pattern = /\S.*/g;
  let count = 0;
  while (pattern.test(text)) count++;
  return count;
}

/**
 * Lets every line vote for the separators that it has, and most for the one that comes first. A line
 * that lacks the winner is later split at another mark, or added to the clue above if it is too long
 * to be a word. Either raises a doubt.
 */
export function guessSeparator(body: string): { separator: string; doubt?: string } {
  // What is inside a quoted cell has no say.
  const text = body.replace(/(?<![^\s,;|"])"[^"]*"/g, 'x');
  const tallies = SEPARATORS.map((separator) => ({
    ...separator,
    lines: 0,
    score: 0,
    isTelling: false,
  }));
  for (const [marked] of text.matchAll(LINE_WITH_SIGN)) {
    const line = marked.replace(ANY_MARKER, '');
    let first: { at: number; tally?: { score: number } } = { at: Infinity };
    for (const tally of tallies) {
      const found = locate(tally, line);
      if (!found) continue;
      tally.lines++;
      tally.score += found.weight;
      tally.isTelling ||= found.weight >= TELLING;
      if (found.at < first.at) first = { at: found.at, tally };
    }
    if (first.tally) first.tally.score += FIRST_IN_LINE;
  }

  const lines = countLines(text);
  const [best, rival] = tallies
    .filter((tally) => tally.isTelling || tally.lines * 2 > lines)
    .sort((one, other) => other.score - one.score);
  if (!best) return { separator: '' };
  const taken = `The rows were split at ${best.name}`;
  if (rival && rival.score >= best.score * CLOSE_CALL) {
    return { separator: best.text, doubt: `${taken}, but ${rival.name} would do nearly as well.` };
  }
  const isRare = best.lines * 2 <= lines && best.text !== '\t';
  const isWeak = !best.isTelling && best.lines < lines - 1;
  const doubt = `${taken}, which only ${best.lines} of ${lines} lines have. It may be part of the words.`;
  return { separator: best.text, doubt: isRare || isWeak ? doubt : undefined };
}

/** The forms of a separator that people type, or `undefined` for one that is read as CSV. */
export function typedForms(text: string): RegExp[] | undefined {
  const separator = SEPARATORS.find((known) => known.text === text && known.isTyped);
  return separator?.forms.map(([{ source }]) => new RegExp(`(${source})`));
}

/** Splits a line in two at the first separator of any kind. */
export function splitAnyhow(line: string): [word: string, clue: string] | undefined {
  const [first] = SEPARATORS.filter(({ text }) => text !== '(')
    .flatMap(({ forms }) => forms.map(([pattern]) => pattern.exec(line)))
    .filter((match) => match !== null)
    .sort((one, other) => one.index - other.index);
  return first && [line.slice(0, first.index), line.slice(first.index + first[0].length)];
}
