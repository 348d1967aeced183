import { checkInteger } from '@games/core/engine';

/** What the Node server and the worker both obey. */
export interface Limits {
  /** How many rooms there may be. */
  mostRooms: number;
  /** How long a room outlives its last move. */
  lifeMs: number;
  /** How many rooms one address may make in a minute. */
  roomsPerMinute: number;
  /** The sites that may connect, besides the server's own. */
  origins: readonly string[];
}

type Variables = Readonly<Record<string, unknown>>;

const HOUR_MS = 3_600_000;

function readNumber(variables: Variables, name: string, usual: number): number {
  const text = String(variables[name] ?? usual);
  const value = Number(text);
  if (value > 0 && Number.isFinite(value)) return value;
  throw new Error(`${name} must be a number above 0, but is "${text}".`);
}

function readOrigin(text: string): string {
  if (/^https?:\/\/[^/]/.test(text)) return new URL(text).origin;
  throw new Error(`ROOMS_ORIGINS must list sites such as https://example.com, but has "${text}".`);
}

/** The limits that environment variables set. Throws for a bad one. */
export function readLimits(variables: Variables): Limits {
  const count = (name: string, usual: number): number =>
    checkInteger(name, readNumber(variables, name, usual), 1, 1_000_000_000);
  const origins = String(variables.ROOMS_ORIGINS ?? '').split(/[\s,]+/);
  return {
    mostRooms: count('ROOMS_MAX', 2000),
    lifeMs: readNumber(variables, 'ROOMS_HOURS', 24) * HOUR_MS,
    roomsPerMinute: count('ROOMS_PER_MINUTE', 10),
    origins: origins.filter(Boolean).map(readOrigin),
  };
}

/** The same, and the folder where the Node server keeps its rooms. */
export function readSettings(variables: Variables): Limits & { directory: string } {
  return { ...readLimits(variables), directory: String(variables.ROOMS_DIR ?? '.rooms') };
}
