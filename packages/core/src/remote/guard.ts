import { countBytes } from './platform.js';
import { guestMessageSchema, MOST_BYTES, read, type GuestMessage } from './protocol.js';

/** A guest's message, or the reason to refuse it. */
export function readMessage(text: unknown): GuestMessage | 'malformed' | 'too-large' | 'version' {
  if (typeof text !== 'string') return 'malformed';
  // A unit of text is one to three bytes, so most messages need no counting.
  const mayBeTooLarge = text.length * 3 > MOST_BYTES;
  if (mayBeTooLarge && countBytes(text.slice(0, MOST_BYTES + 1)) > MOST_BYTES) return 'too-large';
  return read(guestMessageSchema, text);
}
