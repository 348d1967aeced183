import { readFileSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { readWordList } from '@games/core/word-list';

// Written by XlsxWriter and openpyxl.
const workbook = (name) =>
  readFileSync(new URL(`../../test/workbooks/${name}.xlsx`, import.meta.url));
const SHEET = 'xl/worksheets/sheet1.xml';

function altered(change, part = SHEET, file = workbook('plain')) {
  const parts = unzipSync(file);
  return zipSync({ ...parts, [part]: strToU8(change(strFromU8(parts[part]))) }, { level: 1 });
}

const refusal = (code, cause) => ({
  name: 'GameError',
  code,
  message: expect.stringContaining(cause),
});

describe('readWordList', () => {
  it('reads the first sheet with words, and says that there are others', async () => {
    const list = await readWordList(workbook('animals'));
    expect(list.entries).toEqual([
      { word: 'araña', clue: 'spider' },
      { word: 'pingüino', clue: 'penguin,\nof the south' },
      { word: 'verdadero', clue: 'true' },
      { word: 'el gato', clue: 'the cat' },
    ]);
    expect(list.skipped.map(({ line }) => line)).toEqual([1, 3, 8]);
    expect(list.layout).toMatchObject({
      sheet: 'Week 1',
      header: true,
      wordColumn: 2,
      clueColumn: 3,
    });
    expect(list.sheets).toEqual(['Week 1', 'Week 2']);
    expect(list.doubts).toEqual(['The workbook has 2 sheets, and only "Week 1" was read.']);
  });

  it('passes over a hidden sheet', async () => {
    const hide = (xml) => xml.replace('name="Week 1"', '$& state="hidden"');
    const list = await readWordList(altered(hide, 'xl/workbook.xml', workbook('animals')));
    expect(list).toMatchObject({ layout: { sheet: 'Week 2' }, sheets: ['Week 2'], doubts: [] });
  });

  it.each([
    ['a time', 20, 3.5 / 24, '3:30'],
    ['a percentage', 9, 0.5, '0.5'],
    ['a date', 14, 46024, '2026-01-02'],
  ])('doubts a clue that is formatted as %s', async (_, format, value, clue) => {
    const styles = `<cellXfs><xf numFmtId="0"/><xf numFmtId="${format}"/></cellXfs>`;
    const file = altered(
      (xml) => xml.replace(/<c r="B1".*?<\/c>/, `<c r="B1" s="1"><v>${value}</v></c>`),
      SHEET,
      altered((xml) => xml.replace(/<cellXfs.*<\/cellXfs>/, styles), 'xl/styles.xml'),
    );
    const { entries, doubts } = await readWordList(file);
    expect(entries[0]).toEqual({ word: 'cat', clue });
    expect(doubts).toContainEqual(expect.stringContaining(`a date, and was read as "${clue}"`));
  });

  it('reads a named sheet, whose one column holds a typed list', async () => {
    const { entries, doubts } = await readWordList(workbook('animals'), { sheet: 'Week 2' });
    expect(entries).toEqual([
      { word: 'rojo', clue: 'red' },
      { word: 'azul', clue: 'blue' },
    ]);
    expect(doubts).toEqual([]);
    await expect(readWordList(workbook('animals'), { sheet: 'Week 9' })).rejects.toMatchObject(
      refusal('invalid-option', '"Week 2"'),
    );
  });

  it.each([
    ['a workbook in a Blob', new Blob([workbook('plain')])],
    [
      'a workbook whose last row has only a height',
      altered((xml) =>
        xml
          .replace('</row>', '<c r="Z1"/></row>')
          .replace('</sheetData>', '<row r="1048576" ht="12"/></sheetData>'),
      ),
    ],
    ['text in a Blob', new Blob(['cat,a pet\nhen,a bird'])],
    ['text', 'cat: a pet\nhen: a bird'],
  ])('takes %s', async (_, file) => {
    expect((await readWordList(file)).entries).toEqual([
      { word: 'cat', clue: 'a pet' },
      { word: 'hen', clue: 'a bird' },
    ]);
  });

  it.each([
    ['a cut workbook', workbook('plain').subarray(0, 2500)],
    ['a Word document', zipSync({ 'word/document.xml': strToU8('<document/>') })],
    ['broken XML', altered((xml) => xml.replace('</row>', '</ro'))],
  ])('says to save %s as CSV', async (_, file) => {
    await expect(readWordList(file)).rejects.toMatchObject(
      refusal('invalid-option', 'Save it as CSV'),
    );
  });

  it.each([
    ['a file over the limit', () => new Blob([new Uint8Array(21 * 2 ** 20)]), '20 MB'],
    ['a cell in the far corner', () => workbook('far-corner'), '5 million cells'],
    [
      'a row past any sheet',
      () => altered((xml) => xml.replace('r="2"', 'r="1e9"')),
      '5 million cells',
    ],
    ['a zip bomb', () => zipSync({ [SHEET]: new Uint8Array(51 * 2 ** 20) }, { level: 1 }), '50 MB'],
  ])(
    'refuses %s',
    async (_, make, cause) => {
      await expect(readWordList(make())).rejects.toMatchObject(refusal('too-large', cause));
    },
    30_000,
  );
});
