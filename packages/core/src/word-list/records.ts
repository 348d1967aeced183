import { isRecord } from '../engine/check.js';
import { GameError } from '../engine/error.js';
import { readHeading } from './headings.js';
import { readKvtml } from './kvtml.js';
import { MOST_COLUMNS, rowsOf, type Table } from './table.js';

const JSON_START = /^\s*(?:\[\s*(?:["[\]]|\{\s*")|\{\s*["}])/;
// What is copied from a chat or a program may have a code fence, or comments, above it.
const PREAMBLE = /^\s*(?:(?:```|\/\/|#).*\n\s*){1,20}/;
const XML_START = /^\s*<(?:\?xml|!doctype kvtml|kvtml)[\s>]/i;

function records(grid: string[][], headings?: string[]): Table {
  return { forEachRow: rowsOf(grid), separator: '', kind: 'records', headings };
}

function refuseJson(cause: string): never {
  const shape = '["cat", { "word": "hen", "clue": "a bird" }]';
  throw new GameError(
    'invalid-option',
    `This file is JSON, but ${cause}. It should be like ${shape}.`,
  );
}

function toCell(value: unknown): string {
  if (Array.isArray(value)) return value.filter((item) => typeof item === 'string').join(', ');
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

/** The one list in a JSON value, which may be wrapped in objects, or be a map of words to clues. */
function findList(value: unknown, depth = 0): unknown[] {
  if (Array.isArray(value)) return value;
  if (!isRecord(value) || depth > 5) refuseJson('holds no list of words');
  if (typeof value.word === 'string') return [value];
  const fields = Object.entries(value);
  const lists = fields.filter(([, field]) => Array.isArray(field));
  const named = lists.filter(([name]) => readHeading(name)?.role === 'word');
  const filled = lists.filter(([, field]) => Array.isArray(field) && field.length);
  const objects = fields.filter(([, field]) => isRecord(field));
  const [inner, rival] = [named, filled, objects, lists].find(({ length }) => length) ?? [];
  if (rival) refuseJson('holds more than one list');
  if (inner) return findList(inner[1], depth + 1);
  return fields;
}

function readJson(text: string): Table {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    refuseJson(`cannot be read (${(error as Error).message.replace(/\s+/g, ' ')})`);
  }
  const items = findList(value);
  const keys = new Set<string>();
  for (const item of items.filter(isRecord)) Object.keys(item).forEach((key) => keys.add(key));
  // Plain strings go in the first column, so that is where `word` belongs.
  const headings = [...new Set(keys.has('word') ? ['word', ...keys] : keys)].slice(0, MOST_COLUMNS);
  const cellsOf = (item: unknown): unknown[] =>
    isRecord(item) ? headings.map((key) => item[key]) : [item].flat();
  return {
    ...records([], keys.size ? headings : undefined),
    // An item with no text still counts as a row, so that it is reported.
    forEachRow: (visit) =>
      items.forEach((item, index) => visit({ line: index + 1, cells: cellsOf(item).map(toCell) })),
  };
}

/** A spelling dictionary: a count, then words with the flags of their endings, as `heron/SM`. */
function readHunspell(text: string): Table | undefined {
  const lines = text.slice(0, 20_000).trim().split('\n');
  const hasCount = /^\d+\s*$/.test(lines[0] ?? '');
  const flags = hasCount ? /^[^\s/]+\/[^\s/]+(\s|$)/ : /^\S*\p{Ll}\/[A-Z\d]+$/u;
  if (lines.filter((line) => flags.test(line)).length * 4 < lines.length) return undefined;
  return {
    ...records([]),
    forEachRow(visit) {
      let line = 0;
      for (const [, word] of text.matchAll(/^([^/\t\n]*).*/gm)) {
        line++;
        if (word) visit({ line, cells: [word] });
      }
    },
  };
}

/** The rows of a file that a program wrote in a format of its own, if this is one. */
export function readRecords(text: string): Table | undefined {
  const code = text.replace(PREAMBLE, '');
  if (JSON_START.test(code)) return readJson(code.replace(/\n```\s*$/, ''));
  return XML_START.test(text) ? records(readKvtml(text), ['word', 'clue']) : readHunspell(text);
}
