import * as small from './english/words.js';

const shorthand = new Map(Object.entries(small.shorthand));
const contractions = new Map(Object.entries(small.contractions));

/** Small letters with no accents or apostrophes, and one mark for each run of punctuation. */
export function tokenize(text: string): string[] {
  const plain = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/[’`]/g, "'")
    .replace(/\w+'\w+/g, (word) => contractions.get(word) ?? word)
    .replaceAll("'", '')
    .replace(/[&+]/g, ' and ')
    .replaceAll('/', ' or ')
    .replace(/\s-+\s|[:—–()]/g, ',');
  return (plain.match(/[\p{L}\p{N}]+|[,.!?;\n][\s,.!?;]*/gu) ?? []).map((token) => {
    if (token.includes('?')) return '?';
    if (token.includes('!')) return '!';
    return /[.;\n]/.test(token) ? '.' : token.startsWith(',') ? ',' : token;
  });
}

export const isPunctuation = (text = '.'): boolean => text.length === 1 && ',.!?'.includes(text);

/** The words of some prose, or of a name. */
export const wordsOf = (text: string): string[] =>
  tokenize(text).filter((token) => !isPunctuation(token));

const WALKING = ['go', 'walk', 'head', 'move', 'run', 'to', 'the', 'then', 'and', 'look', 'back'];

/** A letter or a figure that stands for a word, as in "get axe n rope" and "talk 2 fox". */
export function spelledOut(text: string, before = '.', after = '.'): string {
  const isWay = (word: string): boolean => small.compass.has(word) || /^\d+$/.test(word);
  const isBetween = !isPunctuation(before) && !isPunctuation(after);
  const isInWalk =
    WALKING.includes(before) ||
    ['and', 'to'].includes(after) ||
    (after === 'then' && isWay(before));
  const isInRoute =
    (before.length < 2 && isWay(after)) || /^\d+$/.test(before) || /^\d+$/.test(after);
  if (text === 'n' && isBetween && !isInWalk && !isInRoute) return 'and';
  if (text === 'w' && isBetween && !isInWalk && !isWay(before) && !isWay(after) && after !== 'n')
    return 'with';
  if (text === '2' && isBetween && !isWay(after) && !small.paces.includes(after))
    return isWay(before) && after !== 'the' ? text : 'to';
  if (text === '4' && isBetween && !isWay(after) && !isWay(before) && !small.paces.includes(after))
    return 'for';
  if (text === 'b4' && isBetween && before !== 'to' && !isInWalk) return 'before';
  if (/^s?he$/.test(text) && ['to', 'with', 'at', 'give'].includes(before))
    return text === 'he' ? 'him' : 'her';
  if (text === 'were' && /^(is|do|can|am)$/.test(after)) return 'where';
  if (text === 'u' && !(isPunctuation(before) && isPunctuation(after))) return 'you';
  return shorthand.get(text) ?? text.replace(/^x(?=\d$)/, '').replace(/^(\d+)([nesw])$/, '$1 $2');
}
