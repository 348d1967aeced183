import type { Values } from '../../playground/spec.js';
import { pathTo } from '../../site/path.js';
import { toTag } from './languages.js';
import { unpackWords } from './pack-words.js';
import { writeWords } from './write-words.js';

// The languages in which the game's own wording comes.
const WORDED = /^(es|fr|de|pt|ja|ar)\b/;

function escapeHtml(text: string): string {
  return text
    .replaceAll('&', '&amp;')
    .replaceAll('"', '&quot;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;');
}

/** A short name for a text, so that two lists on one site keep their own places. */
function fingerprint(text: string): string {
  return Array.from(text)
    .reduce((sum, sign) => (sum * 31 + sign.charCodeAt(0)) >>> 0, 0)
    .toString(36);
}

/** The HTML that plays a teacher's list on any web page. */
export function writeSnippet({
  words = '',
  locale = 'en',
  maxMisses,
  drawing,
  accents,
}: Values): string {
  const tag = toTag(locale);
  const attributes = Object.entries({
    words: writeWords(unpackWords(words)),
    locale: tag,
    lang: WORDED.exec(tag)?.[0],
    'max-misses': maxMisses,
    drawing,
    accents,
    'storage-key': `hangman-${fingerprint(words)}`,
  }).flatMap(([name, value]) => (value ? [`${name}="${escapeHtml(value)}"`] : []));
  const script = `${location.origin}${pathTo('tags')}hangman.js`;
  return `<script src="${script}"></script>\n<games-hangman ${attributes.join(' ')}></games-hangman>\n`;
}
