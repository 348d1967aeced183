import { describe, expect, it } from 'vitest';
import {
  checkChoice,
  checkFields,
  checkInteger,
  checkList,
  checkText,
  GameError,
  rejectValue,
} from '@games/core/engine';
import { expectGameError } from '../../test/game-contract.js';

describe.each([
  {
    message: 'size must be a whole number from 2 to 5',
    check: (value) => checkInteger('size', value, 2, 5),
    good: [2, 5],
    bad: [1, 6, 2.5, NaN, Infinity, '3', 3n, null, undefined],
  },
  {
    message: 'level must be one of "easy", 1, null',
    check: (value) => checkChoice('level', value, ['easy', 1, null]),
    good: ['easy', 1, null],
    bad: ['Easy', '1', ['easy'], 'constructor', undefined],
  },
  {
    message: 'name must be text of 1 to 3 characters',
    check: (value) => checkText('name', value, 1, 3),
    good: ['a', 'abc', '🤖🤖🤖'],
    bad: ['', 'abcd', '🤖🤖🤖🤖', 1, ['a']],
  },
  {
    message: 'words must be a list of 1 to 2',
    check: (value) => checkList('words', value, 1, 2),
    good: [['a'], ['a', 'b']],
    bad: [[], [1, 2, 3], 'ab', { length: 1 }, null],
  },
  {
    message: /^options must be an object|^Each key of options must be one of "size"/,
    check: (value) => checkFields('options', value, ['size']),
    good: [{}, { size: 1 }, { sise: undefined }, Object.create(null)],
    bad: [null, [], 'size', { sise: 1 }, JSON.parse('{"__proto__":1}')],
  },
])('$message', ({ message, check, good, bad }) => {
  it('returns what is allowed', () => {
    expect(good.map(check)).toEqual(good);
  });

  it('rejects the rest', () => {
    for (const value of bad) expectGameError(() => check(value), 'invalid-option', message);
  });
});

describe('checkList', () => {
  it('shows holes to the check of each entry', () => {
    expect(checkList('words', Array(2), 0).map(String)).toEqual(['undefined', 'undefined']);
  });

  it('words an exact and an open length', () => {
    expect(() => checkList('robots', [], 2, 2)).toThrow('a list of 2, but');
    expect(() => checkList('words', [], 1)).toThrow('a list of 1 or more, but');
  });
});

describe('a rejection', () => {
  it.each([
    ['"a\\nb"', 'a\nb'],
    [`"${'x'.repeat(40)}…"`, 'x'.repeat(5000)],
    ['NaN', NaN],
    ['Symbol(odd)', Symbol('odd')],
    ['an empty list', []],
    ['a list of 2', [1, 2]],
    ['an object', Object.create(null)],
    ['a function', () => 1],
  ])('shows the value briefly, as %s', (shown, value) => {
    const error = new GameError('invalid-option', `size must be small, but is ${shown}.`);
    expect(() => rejectValue('size', value, 'small')).toThrow(error);
  });

  it('is an Error that prints its kind', () => {
    const error = new GameError('too-large', 'Too big.');
    expect(error).toBeInstanceOf(Error);
    expect(String(error)).toBe('GameError: Too big.');
  });
});
