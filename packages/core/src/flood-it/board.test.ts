import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createMatch, GameError } from '@games/core/engine';
import { floodIt, formatBoard, parseBoard, surveyBoard } from '@games/core/flood-it';
import { expectGameError } from '../../test/game-contract.js';

const board = { width: 3, height: 2, colors: 3, cells: [0, 1, 1, 2, 0, 1] };
const boards = fc
  .tuple(fc.integer({ min: 2, max: 7 }), fc.integer({ min: 2, max: 7 }), fc.nat(9))
  .chain(([width, height, top]) =>
    fc
      .array(fc.nat(top), { minLength: width * height, maxLength: width * height })
      .map((cells) => ({ width, height, colors: Math.max(1, ...cells) + 1, cells })),
  );

describe('parseBoard', () => {
  it.each([
    '3x2:011201',
    '3X2:011201',
    '3x2:011201,0',
    '  3x2:011201\n',
    '3x2:011\n201',
    '011\n201',
    '\uFEFF011\r\n201\r\n\r\n',
    '011\r201',
    ' 0 1 1\n\n\t2 0 1 ',
  ])('reads %j', (text) => {
    expect(parseBoard(text)).toStrictEqual(board);
  });

  it.each(['3x2:011201,4', '3x2c6m5:011201,4', '3x2m0c10:011201,4', '\n 3X2:011201, 4 \n'])(
    'reads the limit of %j',
    (text) => {
      expect(parseBoard(text)).toStrictEqual({ ...board, moveLimit: 4 });
    },
  );

  it.each(['2:0112,3', '2c6m5:0112,3'])('reads %s as a square', (text) => {
    expect(formatBoard(parseBoard(text))).toBe('2x2:0112,3');
  });

  it('gives a board whose limit is 0 the limit of its difficulty', () => {
    const { setup } = createMatch(floodIt, { board: '2x2:0112,0' });
    expect(formatBoard(setup)).toBe('2x2:0112,3');
  });

  it.each([
    ['5x2:0123456789,9', 10],
    ['2x2:0500', 6],
    ['2x2:0000', 2],
  ])('takes the colours of %s from its digits', (text, colors) => {
    expect(parseBoard(text).colors).toBe(colors);
  });

  it.each([
    ['3x2:01120', /must be 6, but is 5/],
    ['3x2:0112011,4', /must be 6, but is 7/],
    ['011\n20\n111', /row 2 .* must be 3, but is 2/],
    ['0112', /height .* 2 to 100, but is 1/],
    ['1x2:01', /width .* 2 to 100, but is 1/],
    ['1x5:02021,9', /Use a board of at least 2 rows and 2 columns/],
    ['5x1:02021,9', /Use a board of at least 2 rows and 2 columns/],
    ['12x12c6m5#12345', /Game > Specific.*not a random seed/],
    ['12#any words', /Game > Specific/],
    ['3:0112,3', /must be 9, but is 4/],
    ['2x2:01a2', /an ID such as .* "2x2:01a2"/],
    ['2x2:0112,', /an ID such as/],
    ['2x2:0112,-1', /an ID such as/],
    ['01\n12,3', /an ID such as/],
    [' \n', /an ID such as/],
    ['', /an ID such as/],
    [undefined, /board .* undefined/],
    [board, /board .* an object/],
  ])('refuses %j', (text, message) => {
    expectGameError(() => parseBoard(text), 'invalid-option', message);
  });

  it.each([
    ['columns', '101x2:0', /100 columns, but has 101/],
    ['rows', '01\n'.repeat(101), /100 rows, but has 101/],
    ['moves', '2x2:0112,10001', /10000 moves, but has 10001/],
    ['characters', '0'.repeat(100_001), /100000 characters/],
  ])('refuses too many %s', (_, text, message) => {
    expectGameError(() => parseBoard(text), 'too-large', message);
  });

  it('answers any text with a board or a GameError', () => {
    const text = fc.string({ unit: fc.constantFrom(...'0122xXcm#:,\n -é') });
    const property = fc.property(text, (typed) => {
      let read;
      try {
        read = parseBoard(typed);
      } catch (error) {
        return error instanceof GameError;
      }
      return read.cells.length === read.width * read.height;
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});

describe('formatBoard', () => {
  it.each([
    [undefined, '3x2:011201'],
    [4, '3x2:011201,4'],
    [null, '3x2:011201,10000'],
  ])('writes a limit of %s as %s', (moveLimit, id) => {
    expect(formatBoard({ ...board, moveLimit })).toBe(id);
  });

  it('writes a view as it stands, and a set-up as it began', () => {
    const match = createMatch(floodIt, { board: '2x2:0112,2' });
    match.play(1);
    expect(formatBoard(match.view)).toBe('2x2:1112,2');
    expect(formatBoard(match.setup)).toBe('2x2:0112,2');
  });

  it('is undone by parseBoard', () => {
    const property = fc.property(boards, fc.integer({ min: 1, max: 10_000 }), (any, moveLimit) => {
      expect(parseBoard(formatBoard({ ...any, moveLimit }))).toStrictEqual({ ...any, moveLimit });
    });
    fc.assert(property, { seed: 1 });
  });

  it('refuses a bad board', () => {
    expectGameError(() => formatBoard({ ...board, cells: [0] }), 'invalid-option', 'cells', '6');
  });
});

describe('surveyBoard', () => {
  it('measures the way through held cells, and finds what each colour would absorb', () => {
    const { distances, absorbs } = surveyBoard(parseBoard('0102\n0102\n0001'));
    expect(distances).toEqual([0, -1, 6, -1, 1, -1, 5, -1, 2, 3, 4, -1]);
    expect(absorbs.map((cells) => cells.toSorted((a, b) => a - b))).toEqual([
      [],
      [1, 5, 11],
      [3, 7],
    ]);
  });

  it('foretells what each move does', () => {
    const property = fc.property(fc.nat(), fc.array(fc.nat(3)), (seed, colors) => {
      const match = createMatch(floodIt, { seed, width: 6, height: 4, colors: 4 });
      for (const color of colors) {
        const { distances, absorbs } = surveyBoard(match.view);
        const result = match.play(color);
        if (!result.ok) continue;
        expect(result.events[0].absorbed).toBe(absorbs[color].length);
        expect(surveyBoard(match.view).distances.map((steps) => steps >= 0)).toEqual(
          distances.map((steps, cell) => steps >= 0 || absorbs[color].includes(cell)),
        );
      }
    });
    fc.assert(property, { seed: 1 });
  });
});
