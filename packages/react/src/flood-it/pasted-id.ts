import { floodIt, formatBoard, parseBoard } from '@games/core/flood-it';
import { attempt } from '../kit/root/attempt.js';
import type { Words } from './words.js';

/** An ID anywhere in a message, which may have broken it over lines. */
const ID = /(\d{1,9})x(\d{1,9})(?:[cm]\d{1,9})*:([\d\s]*)(?:,\s*\d+)?/i;
/** A square's ID may give one side only, and then looks much like a time of day. */
const SQUARE_IDS = /(\d{1,9})()(?:[cm]\d{1,9})*:([\d\s]*)(?:,\s*\d+)?/gi;
/** So does a link's host and port, such as `10.0.0.2:3000`. */
const HOSTS = /\/\/[^\s/]+/g;
const RANDOM_SEED = /\d#/;
const DATE = /\d{4}-(?:0[1-9]|1[0-2])-(?:[0-2]\d|3[01])/;
/** How a site's daily board differs from the usual: its shape, colours, limit and seed. */
const DAILY_ID = /(\d{1,9})x(\d{1,9})c(\d+),(\d+)(?:@(\S+))?/;

function boardOfDay(date: string, text: string): string {
  const [, width = 14, height = 14, colors = 6, limit, seed] = DAILY_ID.exec(text) ?? [];
  return formatBoard(
    floodIt.setup({
      seed: seed ? `${decodeURIComponent(seed)}:${date}` : date,
      width: Number(width),
      height: Number(height),
      colors: Number(colors),
      moveLimit: limit ? Number(limit) : undefined,
    }),
  );
}

/** The board in pasted text: an ID, a day's result, or rows of digits. It may throw. */
export function boardIn(text: string): string | undefined {
  const isBoard = (id: string): boolean => !attempt(() => parseBoard(id)).error;
  const id = ID.exec(text)?.[0] ?? text.replace(HOSTS, '').match(SQUARE_IDS)?.find(isBoard);
  if (id) return id;
  const date = DATE.exec(text)?.[0];
  if (date) return boardOfDay(date, text);
  // A field turns the line breaks between rows of digits into spaces.
  return text.trim().replace(/\s+/g, '\n') || undefined;
}

/** A `GameError` speaks English to developers, so a player is told in the game's own words. */
export function explainRefusal(text: string, code: string, t: Words): string {
  if (code === 'too-large') return t('idTooLarge');
  const square = [...text.trim().matchAll(SQUARE_IDS)].find(({ index }) => index === 0);
  const [, columns, rows, digits] = ID.exec(text) ?? square ?? [];
  if (digits === undefined) return t(RANDOM_SEED.test(text) ? 'idIsSeed' : 'badId');
  const width = Number(columns);
  const height = Number(rows || columns);
  if (Math.min(width, height) < 2) return t('idTooNarrow');
  const expected = width * height;
  const actual = digits.replace(/\s/g, '').length;
  return expected === actual ? t('badId') : t('idCellCount', { expected, actual });
}
