import * as english from './english/clauses.js';
import { adjectives } from './english/words.js';
import { adverb } from './match.js';
import { isAt, tableOf } from './table.js';
import { isPunctuation } from './tokens.js';
import type { Word } from './types.js';

const tables = Object.entries(english.links).map(
  ([link, words]) => [link as english.Link, tableOf([...words])] as const,
);

/** Whether "to" or "for" gives a reason here, as in "eat it to get well" and "dig for find it". */
function givesPurpose(words: readonly Word[], at: number): boolean {
  const next = words[at + 1];
  if (!next || !isAt(words, at, 'to', 'for') || isAt(words, at - 1, ...english.beforeInfinitive))
    return false;
  return (
    english.purposes.includes(next.text) || (next.isVerb && (!next.isNoun || isAt(words, at, 'to')))
  );
}

/** Whether a word that can be a link is something else here. */
function isNoLink(words: readonly Word[], at: number): boolean {
  const isInverted = isAt(words, at + 1, ...english.auxiliaries);
  switch (words[at]?.text) {
    case 'when':
      return isInverted;
    case 'where':
      return (
        isInverted ||
        (isPunctuation(words[at - 1]?.text) &&
          !(isAt(words, at - 1, ',') && isAt(words, at + 2, 'am', 'will')))
      );
    case 'if':
      return isAt(words, at - 1, 'see', 'check', 'know', 'out');
    case 'but':
      return isAt(words, at - 1, 'anything', 'anywhere');
    case 'so':
      return (
        isAt(words, at - 1, ...english.auxiliaries) ||
        (isAt(words, at + 1, ...adjectives) && !isAt(words, at + 2, 'i'))
      );
    default:
      return false;
  }
}

/** The link that begins at a place, and the place after it. */
export function linkAt(
  words: readonly Word[],
  at: number,
): { link: english.Link; end: number } | undefined {
  if (givesPurpose(words, at)) return { link: 'because', end: at + 1 };
  let found: ReturnType<typeof linkAt>;
  for (const [link, table] of tables) {
    const end = table(words, at);
    if (end !== undefined && end > (found?.end ?? 0)) found = { link, end };
  }
  // "As" joins clauses, but "as fast as I can" only fills.
  return found && found.end >= (adverb(words, at) ?? 0) && !isNoLink(words, at) ? found : undefined;
}
