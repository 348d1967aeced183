import { checkChoice, checkFields, checkInteger, checkText, rejectValue } from '../engine/check.js';
import { checkLocale } from '../engine/locale.js';
import { MOST_COLUMNS } from './table.js';
import type { WordListOptions } from './types.js';

const CHECKS: Record<keyof WordListOptions, (value: unknown) => unknown> = {
  encoding(value) {
    try {
      return new TextDecoder(String(value)).encoding;
    } catch {
      return rejectValue('encoding', value, 'a name such as "windows-1250"');
    }
  },
  detectEncoding: (value) => checkChoice('detectEncoding', value, [true, false]),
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
