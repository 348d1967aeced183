import { checkInteger, rejectValue } from '@games/core/engine';
import { readOrigin } from './origin.js';

/** The settings that environment variables give. */
export interface VariableSettings {
  /** From `GAMES_DATABASE`, or else a file in `ROOMS_DIR`. */
  database: string;
  /** From `ROOMS_DIR`. */
  importRooms: string;
  /** From `ROOMS_ORIGINS`. */
  origins: string[];
  /** From `GAMES_TRUST_PROXY`. */
  trustProxy: string[];
  /** From `ROOMS_MAX`, `ROOMS_HOURS` and `ROOMS_PER_MINUTE`. */
  limits: { rooms: number; roomHours: number; roomsPerMinute: number };
}

/** Settings for `createGameServer`, from `process.env`. Throws `GameError` for a bad variable. */
export function readVariables(variables: Readonly<Record<string, unknown>>): VariableSettings {
  const text = (name: string, usual = ''): string => String(variables[name] ?? '') || usual;
  const list = (name: string): string[] => text(name).match(/[^\s,]+/g) ?? [];
  function amount(name: string, usual: number): number {
    const value = Number(text(name, String(usual)));
    return value > 0 && value < Infinity
      ? value
      : rejectValue(name, text(name), 'a number above 0');
  }
  const count = (name: string, usual: number): number =>
    checkInteger(name, amount(name, usual), 1, 1_000_000_000);
  const folder = text('ROOMS_DIR', '.rooms');
  return {
    database: text('GAMES_DATABASE', `file:${folder}/games.db`),
    importRooms: folder,
    origins: list('ROOMS_ORIGINS').map((site) => readOrigin('ROOMS_ORIGINS', site)),
    trustProxy: list('GAMES_TRUST_PROXY'),
    limits: {
      rooms: count('ROOMS_MAX', 2000),
      roomHours: amount('ROOMS_HOURS', 24),
      roomsPerMinute: count('ROOMS_PER_MINUTE', 10),
    },
  };
}
