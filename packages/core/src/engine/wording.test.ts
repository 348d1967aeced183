import { describe, expect, it } from 'vitest';
import { createFormatter } from '@games/core/engine';
import { expectGameError } from '../../test/game-contract.js';

const table = {
  greet: 'Hello, {name}. Bye, {name} and {friend}.',
  moves: { one: '{count} move', other: '{count} moves' },
};

describe('the formatter', () => {
  it.each([
    [{ name: 'Artoo', friend: 0 }, 'Hello, Artoo. Bye, Artoo and 0.'],
    [{ name: '{friend}', friend: '$&' }, 'Hello, {friend}. Bye, {friend} and $&.'],
    [{ name: '' }, 'Hello, . Bye,  and {friend}.'],
    [undefined, table.greet],
  ])('fills the slots %j', (slots, text) => {
    expect(createFormatter(table)('greet', slots)).toBe(text);
  });

  it('takes no slot from the prototype', () => {
    expect(createFormatter(table, { greet: '{constructor}' })('greet')).toBe('{constructor}');
  });

  it.each([
    ['en', [0, 1, 2], 'other one other'],
    ['fr', [0, 1, 2], 'one one other'],
    ['pl', [1, 2, 5, 22], 'one few many few'],
    ['ru', [1, 11, 21], 'one many one'],
    ['ar', [0, 1, 2, 3, 11, 100], 'zero one two few many other'],
    ['ja', [1, 2], 'other other'],
  ])('chooses the plurals of %s', (lang, counts, forms) => {
    const names = ['zero', 'one', 'two', 'few', 'many', 'other'];
    const moves = Object.fromEntries(names.map((name) => [name, name]));
    const format = createFormatter(table, { moves }, lang);
    expect(counts.map((count) => format('moves', { count })).join(' ')).toBe(forms);
  });

  it.each([
    ['no label, by English plurals', undefined, '0 moves'],
    ['plain text', 'Coups : {count}', 'Coups : 0'],
    ['empty text', '', ''],
    ['a missing form', { other: '{count} coups' }, '0 coups'],
    ['an undefined form', { one: undefined, other: '{count} coups' }, '0 coups'],
  ])('words a count in French with %s', (_, moves, text) => {
    expect(createFormatter(table, { moves }, 'fr')('moves', { count: 0 })).toBe(text);
  });

  it.each([
    [null, 'labels must be an object'],
    [['Hello'], 'labels must be an object'],
    [{ greet: 3 }, 'labels.greet'],
    [{ greet: null }, 'labels.greet'],
    [{ moves: { one: 'a move' } }, /labels.moves .*"other"/],
    [{ moves: { one: 1, other: 'moves' } }, 'labels.moves'],
  ])('rejects the labels %j', (labels, cause) => {
    expectGameError(() => createFormatter(table, labels), 'invalid-option', cause);
  });

  it.each(['en_US', '', 7, null])('rejects the language %j', (lang) => {
    expectGameError(() => createFormatter(table, {}, lang), 'invalid-option', 'lang must be');
  });
});
