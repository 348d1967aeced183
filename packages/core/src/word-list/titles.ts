import { mentionsWords } from './headings.js';
import { ANY_MARKER } from './markers.js';
import { columnOf, countWords, filledCells, shareOf, type Row } from './table.js';

// The weight of the evidence that a row is a title or a header, and no word.
export const POSSIBLE = 1;
export const LIKELY = 2;
export const SURE = 3;

const LESSON =
  /(?<!\p{L})(?:week|unit|lesson|chapter|list|module|level|grade|year|term|part|set|topic|lektion|kapitel|woche|unidad|lección|tema|semana|unité|leçon|semaine|chapitre|unidade|lição|урок)\s*#?\d|第.{1,3}[課课]/iu;
const LONGEST_TITLE = 4;
const PLURAL = /[^siu]s$/i;
const FORM_FIELD =
  /^(?:name|date|class|teacher|title|nombre|fecha|nom|datum)\s*:|^(?:name|date)\s*_/i;

/** A row as it was typed. */
export function textOf(row: Row): string {
  return filledCells(row)
    .map((cell) => cell.trim())
    .join(row.joints?.[0] ?? ', ');
}

/** Whether a row heads a section, wherever it stands: "Week 3", "Animals:", "Bonus words" or "## Verbs". */
export function isSectionTitle(row: Row): boolean {
  if (!row.followsGap && !row.cells.some((cell) => /[\d:：#_第]/.test(cell))) return false;
  const [first = '', second] = filledCells(row).map((cell) => cell.trim().slice(0, 100));
  const isGroup = !!row.followsGap && /^\p{Lu}\p{L}* [Ww]ords$/u.test(first);
  const isLabel = !second && (isGroup || /[:：]$|^#+ /.test(first));
  const isLesson = LESSON.test(first) && (!second || (!!row.joints && row.cells.length === 2));
  return isLabel || isLesson || (FORM_FIELD.test(textOf(row)) && /___/.test(textOf(row)));
}

/** Whether a cell has capitals where the cells below it have none. */
export function standsOut(cell: string, below: string[]): boolean {
  const isRareBelow = (pattern: RegExp): boolean =>
    pattern.test(cell) && shareOf(below, (other) => pattern.test(other)) <= 0.2;
  return below.length > 0 && (isRareBelow(/^\P{L}*\p{Lu}/u) || isRareBelow(/^\p{Lu}{2}\P{Ll}*$/u));
}

export function isMarked({ cells }: Row): boolean {
  return ANY_MARKER.test(cells[0] ?? '');
}

/** Whether a row opens or closes Markdown's block of code, in which chatbots hand lists over. */
export function isFence({ cells }: Row): boolean {
  return !!cells[0]?.startsWith('```');
}

function total(signs: [isTrue: boolean, weight: number][]): number {
  return signs.reduce((sum, [isTrue, weight]) => (isTrue ? sum + weight : sum), 0);
}

/** How strongly a row at the top differs from those below it in the ways that titles do. */
export function weighTitle(row: Row, below: Row[]): number {
  const [next] = below;
  const cells = filledCells(row);
  const [first = ''] = cells;
  if (!next || isMarked(row)) return 0;
  if (isFence(row)) return SURE;
  if (isSectionTitle(row) && shareOf(below, isSectionTitle) < 0.5) return SURE;
  if (!/\p{L}/u.test(cells.join(''))) return 0;

  const words = columnOf(below, row.cells.indexOf(first));
  const isNarrow = shareOf(below, (other) => filledCells(other).length > cells.length) >= 0.7;
  const isAlone = cells.length === 1;
  const isSetOff =
    below.slice(0, isNarrow ? 3 : 1).some((other) => other.followsGap) &&
    shareOf(below.slice(1), (other) => other.followsGap) < 0.3;
  // A title may have several lines, so the list is taken to start at its first marker.
  const listStart = Math.max(0, below.slice(0, LONGEST_TITLE).findIndex(isMarked));
  const isUnmarked = shareOf(below.slice(listStart), isMarked) >= 0.7;
  const namesLesson =
    LESSON.test(textOf(row)) && shareOf(below, (other) => LESSON.test(textOf(other))) < 0.5;
  // A row with a clue is a card, unless something besides its looks says otherwise.
  if (!isAlone && !isNarrow && !isSetOff && !isUnmarked && !namesLesson) return 0;

  const isPhrase = countWords(first) > 1;
  const isCapitalised = standsOut(first, words);
  const couldNameGroup = isAlone && below.length > 1 && /^\p{Lu}/u.test(first);
  const isUnusual = (pattern: RegExp): boolean =>
    pattern.test(first) && shareOf(words, (word) => pattern.test(word)) < 0.4;
  const layout = total([
    [namesLesson || FORM_FIELD.test(textOf(row)), LIKELY],
    [mentionsWords(first), isPhrase ? LIKELY : POSSIBLE],
    [isUnmarked, LIKELY],
    [isSetOff, isAlone && below.length > 1 ? LIKELY : POSSIBLE],
    [isNarrow, POSSIBLE],
  ]);
  const looks = total([
    [isCapitalised, POSSIBLE],
    // "Animals" and "Farm life" name a group, where "Monday" is one of a group.
    [couldNameGroup && isUnusual(PLURAL), POSSIBLE],
    [(couldNameGroup && isUnusual(/\s|\p{Lu}$/u)) || isUnusual(/^(?:\S+\s+){3}/), POSSIBLE],
  ]);
  // Looks are never enough to be sure: "United States" may be the first of many countries.
  return layout + Math.min(looks, layout === POSSIBLE ? POSSIBLE : LIKELY);
}
