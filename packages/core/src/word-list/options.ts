import { checkChoice, checkFields, checkInteger, checkText, rejectValue } from '../engine/check.js';
import { checkLocale } from '../engine/locale.js';
import { checkEncoding } from './encodings.js';
import { MOST_COLUMNS } from './table.js';
import type { WordListOptions } from './types.js';

const CHECKS: Record<keyof WordListOptions, (value: unknown) => unknown> = {
  encoding: checkEncoding,
  separator(value) {
    const separator = checkText('separator', value, 0, 10);
    const isTaken = /["\n\r]/.test(separator);
    return isTaken ? rejectValue('separator', value, 'no quote or line break') : separator;
  },
  header: (value) => checkChoice('header', value, [true, false]),
  wordColumn: (value) => checkInteger('wordColumn', value, 0, MOST_COLUMNS - 1),
  clueColumn: (value) =>
    value === null ? null : checkInteger('clueColumn', value, 0, MOST_COLUMNS - 1),
  sheet: (value) => checkText('sheet', value, 1, 200),
  locale: (value) => checkLocale('locale', value),
};

export function checkOptions(options: unknown = {}): WordListOptions {
  // `files.map(parseWordList)` passes an index.
  if (typeof options === 'number') return {};
  const given = checkFields('layout', options, Object.keys(CHECKS));
  const checked: WordListOptions = Object.fromEntries(
    Object.entries(CHECKS)
      .filter(([name]) => given[name] !== undefined)
      .map(([name, check]) => [name, check(given[name])]),
  );
  if (checked.wordColumn !== undefined && checked.wordColumn === checked.clueColumn) {
    rejectValue('clueColumn', checked.clueColumn, 'another column than wordColumn');
  }
  return checked;
}

/** `pt` for `pt-BR`, and nothing for no locale. */
export function languageOf(locale = ''): string {
  return locale.replace(/-.*/, '');
}
