import { shareOf } from './table.js';

// Word's own bullets are in the private use area.
const BULLET = /[•·◦▪▫‣⁃●○■□◆◇❖➢➤►▶✓✔☐・①-⑳\uf000-\uf0ff]\s*|[-–—*+>]\s+(?:\[[ x]\]\s+)?|o\t\s*/;
const NUMBER =
  /\(?#?\d{1,6}(?:(?:\.\d+)*(?:\.?[)）]|\.-|[.:．、])(?!\d)\s*|[^\S\t]*(?:\t|[-–—]\s)\s*)/;
const LETTER = /\(?(?:[a-zA-Z]{1,2}|[ivxIVX]{1,5}|[а-я])\)\s*|(?:[a-zA-Z]|[ivxIVX]{1,5})\.\s+/;
const BARE_NUMBER = /\d{1,6} +/;

function atStart(patterns: RegExp[]): RegExp {
  return new RegExp(`^\\s*(?:${patterns.map(({ source }) => source).join('|')})(?=\\S)`);
}

/** Whatever could be a list's bullet or number, at the start of a line. */
export const ANY_MARKER = atStart([BULLET, NUMBER, LETTER]);

/** Whether a cell holds only a row's number or bullet. */
export function isMarker(cell: string): boolean {
  return !/\p{L}/u.test(cell) || `${cell} x`.replace(ANY_MARKER, '') === 'x';
}

/** Whether most of the markers come right after the one before, as 3 after 2 or c after b. */
function countsUp(markers: string[]): boolean {
  const values = markers.map((marker) => {
    const sign = /\w+/.exec(marker)?.[0] ?? '';
    return /\d/.test(sign) ? Number(sign) : sign.charCodeAt(0);
  });
  return shareOf(values.slice(1), (value, index) => value - 1 === values[index]) >= 0.5;
}

/**
 * The markers that a list's rows start with. A bullet is one anywhere, but "1. FC Köln",
 * "A. Lincoln" and "7 dwarfs" are words unless the rows around them are marked too.
 */
export function findMarker(starts: string[]): RegExp {
  const found = (pattern: RegExp): string[] => {
    const anchored = atStart([pattern]);
    return starts.flatMap((start) => anchored.exec(start)?.[0] ?? []);
  };
  const isCommon = (markers: string[]): boolean => markers.length * 3 >= starts.length;
  const numbers = found(NUMBER);
  const letters = found(LETTER);
  const bareNumbers = found(BARE_NUMBER);
  const isLettered = countsUp(letters) || letters.some((letter) => /\)|^(a|ii|II)\./.test(letter));

  const patterns = [BULLET];
  if (isCommon(numbers) || countsUp(numbers)) patterns.push(NUMBER);
  if (isLettered) patterns.push(LETTER);
  if (isCommon(bareNumbers) && countsUp(bareNumbers)) patterns.push(BARE_NUMBER);
  return atStart(patterns);
}
