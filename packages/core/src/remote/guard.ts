import { isRecord } from '../engine/check.js';
import { countBytes } from './platform.js';
import { MOST_BYTES, VERSION, type GuestMessage } from './protocol.js';

const LONGEST_ID = 40;
const SECONDS_OF_BURST = 3;

/** What a command costs of a guest's rate, if not 1. These may deal a game or search one. */
const COSTS = new Map([
  ['next', 10],
  ['word', 10],
  ['hint', 4],
  ['say', 4],
  ['hello', 2],
]);

function isTooLarge(text: string): boolean {
  // A unit of text is one to three bytes, so most messages need no counting.
  if (text.length * 3 <= MOST_BYTES) return false;
  return text.length > MOST_BYTES || countBytes(text) > MOST_BYTES;
}

function isWellFormed({ type, id, at, command }: Record<string, unknown>): boolean {
  if (type === 'hello') return true;
  const hasId = typeof id === 'string' && id.length <= LONGEST_ID;
  const hasCommand = isRecord(command) && typeof command.type === 'string';
  return type === 'command' && hasId && hasCommand && Number.isSafeInteger(at);
}

/** A guest's message, or the reason to refuse it. */
export function readMessage(text: unknown): GuestMessage | 'malformed' | 'too-large' | 'version' {
  if (typeof text !== 'string') return 'malformed';
  if (isTooLarge(text)) return 'too-large';
  let message: unknown;
  try {
    message = JSON.parse(text);
  } catch {
    return 'malformed';
  }
  if (!isRecord(message)) return 'malformed';
  if (message.v !== VERSION) return 'version';
  return isWellFormed(message) ? (message as unknown as GuestMessage) : 'malformed';
}

/** Returns whether a message is within the rate, and counts it if so. */
export type Meter = (message: GuestMessage) => boolean;

/** A bucket that fills by `rate` a second. */
export function createMeter(rate: number, now: () => number): Meter {
  const full = Math.max(rate * SECONDS_OF_BURST, ...COSTS.values());
  let level = full;
  let readAt = now();
  return (message) => {
    const time = now();
    if (time > readAt) level = Math.min(full, level + ((time - readAt) / 1000) * rate);
    readAt = time;
    const cost = COSTS.get(message.type === 'command' ? message.command.type : message.type) ?? 1;
    if (level < cost) return false;
    level -= cost;
    return true;
  };
}
