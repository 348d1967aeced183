import { rejectValue } from '../engine/check.js';

/** The most characters that a player's name may have. */
const LONGEST_NAME = 24;

// These hide or reorder the text around a name. Joiners stay, since Persian and emoji need them.
const INVISIBLE = /(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}]/gu;

/** A player's name, tidied. Nothing if it is not text, has nothing to see or is too long. */
export function readName(text: unknown): string | undefined {
  if (typeof text !== 'string') return undefined;
  const name = text
    .replace(/\s/g, ' ')
    .replace(INVISIBLE, '')
    .replace(/ +/g, ' ')
    .trim()
    .normalize();
  const isSeen = /[\p{L}\p{N}\p{S}\p{P}]/u.test(name);
  return isSeen && Array.from(name).length <= LONGEST_NAME ? name : undefined;
}

/** The same, but throws `GameError`. */
export function checkName(text: unknown): string {
  return readName(text) ?? rejectValue('name', text, `text of 1 to ${LONGEST_NAME} characters`);
}
