import { expect, it } from 'vitest';
import { createFormatter } from '@games/core/engine';

const FORMS = ['zero', 'one', 'two', 'few', 'many', 'other'];
const moves = Object.fromEntries(FORMS.map((form) => [form, form]));
const { PluralRules } = Intl;

function formsIn(lang, counts) {
  const format = createFormatter({ moves: '' }, { moves }, lang);
  return counts.map((count) => format('moves', { count })).join(' ');
}

it.each(['en', 'de-AT', 'mi', 'qqq'])('counts in %s as in English', (lang) => {
  expect(formsIn(lang, [0, 1, 2])).toBe('other one other');
});

it.each([
  ['cnr', 'other one few one'],
  ['sh', 'other one few one'],
  ['pol', 'many one few many'],
  ['tl', 'one one one one'],
  ['iw', 'other one two other'],
  ['prs', 'one one other other'],
  ['wa', 'one one other other'],
  ['iu', 'other one two other'],
  ['tpi', 'other other other other'],
  ['pt-BR', 'one one other other'],
  ['pt-PT', 'other one other other'],
])('counts in %s by its own rules', (lang, forms) => {
  expect(formsIn(lang, [0, 1, 2, 21])).toBe(forms);
});

it.each('am be bn bs ca ceb fa he hsb id it ko mk sk sr uk vi zh zu'.split(' '))(
  'counts in %s as that language’s own rules do',
  (lang) => {
    const counts = [...Array(125).keys()];
    const rules = new PluralRules(lang);
    expect(formsIn(lang, counts)).toBe(counts.map((count) => rules.select(count)).join(' '));
  },
);
