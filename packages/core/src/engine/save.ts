import { checkChoice, checkInteger, checkList, isRecord, quote, rejectValue } from './check.js';
import { GameError } from './error.js';
import type { AnyGame } from './game.js';
import { canonicalJson } from './json.js';
import {
  MAX_MOVES,
  movesOf,
  playOn,
  startTimeline,
  withUndone,
  type Timeline,
} from './timeline.js';

const VERSION = 1;
const MAX_LENGTH = 10 * 1024 * 1024;

export function writeSave(game: AnyGame, timeline: Timeline): string {
  const { setup } = timeline;
  return JSON.stringify({ version: VERSION, game: game.id, setup, moves: movesOf(timeline) });
}

export function readSave(game: AnyGame, text: unknown, expectedSetup?: unknown): Timeline {
  if (typeof text === 'string' && text.length > MAX_LENGTH) {
    throw new GameError('too-large', `A save may be 10 MB, but has ${text.length} characters.`);
  }
  try {
    return openSave(game, parseJson(text), expectedSetup);
  } catch (error) {
    // Set-ups share their checks with options, whose code would mislead here.
    if (!(error instanceof GameError) || error.code === 'too-large') throw error;
    throw new GameError('invalid-save', `Cannot load this save: ${error.message}`);
  }
}

function fail(cause: string): never {
  throw new GameError('invalid-save', cause);
}

export function parseJson(text: unknown): unknown {
  if (typeof text !== 'string') rejectValue('it', text, 'text');
  try {
    // Trimming drops the byte order mark that some editors add.
    return JSON.parse(text.trim());
  } catch {
    fail('it is not valid JSON, and may be cut short.');
  }
}

function openSave(game: AnyGame, save: unknown, expectedSetup: unknown): Timeline {
  if (!isRecord(save)) rejectValue('it', save, 'an object');
  if (typeof save.version === 'number' && save.version > VERSION) {
    fail(`its version, ${save.version}, is newer than ${VERSION}. Update the games to open it.`);
  }
  checkInteger('version', save.version, 1, VERSION);
  checkChoice('game', save.game, [game.id]);
  const moves = checkList('moves', save.moves, 0);
  if (moves.length > MAX_MOVES) {
    throw new GameError(
      'too-large',
      `A save may have ${MAX_MOVES} moves, but has ${moves.length}.`,
    );
  }

  const setup = game.checkSetup(save.setup);
  if (expectedSetup !== undefined && canonicalJson(setup) !== canonicalJson(expectedSetup)) {
    fail('its setup is not the one expected.');
  }
  return replay(game, setup, moves);
}

/** Checks every move, and leaves those after `cursor` undone. Throws `GameError` for an illegal one. */
export function replay(
  game: AnyGame,
  setup: unknown,
  moves: readonly unknown[],
  cursor = moves.length,
): Timeline {
  let timeline = startTimeline(game, setup);
  let atCursor = timeline;
  moves.forEach((move, index) => {
    const verdict = playOn(game, timeline, move);
    if (!verdict.ok) fail(`move ${index + 1}, ${quote(move)}, is illegal (${verdict.reason}).`);
    timeline = verdict.timeline;
    if (index < cursor) atCursor = timeline;
  });
  return withUndone(atCursor, moves.slice(cursor));
}
