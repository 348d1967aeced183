import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseWordList } from '@games/core/word-list';
import { suggestLanguage, toTag } from './languages.js';
import { writeLines, writeWords } from './write-words.js';

const text = (units) => fc.string({ unit: fc.constantFrom(...units), minLength: 1, maxLength: 5 });
const WORDS = ['a', 'Ñ', 'word', 'Clue', 'Spanish', 'question', ' ', '-', "'", 'o'];
const SIGNS = [...',;|"\t\n:#*<&[\u2028', '1. ', '- ', '{{c1::a}}', 'Week 1', '/S', 'sep='];

it.each([
  ['plain', WORDS, [...WORDS, ...',;:1#<b>=']],
  ['odd', [...WORDS, ...SIGNS], [...WORDS, ...SIGNS]],
])('writes any %s list so that it is read back exactly', (_, word, clue) => {
  const lists = fc.array(
    fc.record({ word: text(word), clue: text(clue) }, { requiredKeys: ['word'] }),
    { minLength: 1, maxLength: 5 },
  );
  const property = fc.property(lists, (list) => {
    const { entries } = parseWordList(JSON.stringify(list).replaceAll('\u2028', '\\u2028'));
    expect(parseWordList(writeWords(entries)).entries).toEqual(entries);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

it.each([
  [[{ word: 'perro' }, { word: 'sí, claro' }]],
  [[{ word: 'perro', clue: 'dog, "hound" | cur' }]],
])('reads a line that is typed under %j', (words) => {
  const { entries } = parseWordList(`${writeLines(words)}\ngato, cat`);
  expect(entries).toEqual([...words, { word: 'gato', clue: 'cat' }]);
});

it.each([
  ['niño árbol', 'en', 'es'],
  ['coração', 'es', 'pt'],
  ['їжак', 'en', 'uk'],
  ['犬 ねこ', 'en', 'ja'],
  ['café', 'en', undefined],
  ['perro', 'es-MX', undefined],
])('for %s in %s suggests %s', (word, current, suggested) => {
  expect(suggestLanguage([{ word }], current)).toBe(suggested);
});

it('takes a language by name, and leaves a tag alone', () => {
  expect(['Spanish', 'espanol', 'pt-BR'].map(toTag)).toEqual(['es', 'es', 'pt-BR']);
});
