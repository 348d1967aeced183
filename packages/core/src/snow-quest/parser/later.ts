import { stemOf } from './grammar.js';
import { compass } from './route.js';
import type { Lexicon } from './types.js';
import { smallWords } from './words.js';

type Words = readonly string[];

/** Each end is parsed afresh, so a clause of more words than this is not searched. */
const LONGEST = 30;

/** Whether some words deny, fear or explain what they go on to name, and so do not ask for it. */
export const isRuledOut = (words: Words): boolean =>
  /\b(because|not|never|hate|nobody|no (way|\w+ing)|(\w+[dlos]|ca|are|have)nt|cannot|(scared|afraid) (to|of)|earlier|later)\b/.test(
    words.join(' '),
  );

function beginsCommand(word: string, before: Words, lexicon: Lexicon): boolean {
  const verb = lexicon.phrases.get(stemOf(word, lexicon));
  if (!verb || /[^s]s$/.test(word) || smallWords.has(word) || compass.has(word)) return false;
  // In "give the bell back" nobody goes back.
  if (isRuledOut(before) || (word === 'back' && before.length > 1)) return false;
  const last = before.findLast((earlier) => !/^(can|could|please)$/.test(earlier)) ?? '';
  // In "have a go", the verb is a noun.
  if (last === 'a') return false;
  // "They wake it" and "my dad would kill it" ask for nothing, but "have a go at waking it" does.
  const isDirect = !smallWords.has(last) || /^(i|id|ill|we|at|had|better)$/.test(last);
  return isDirect || !(verb.isWeighty ?? lexicon.nounWords.has(word));
}

/** Each end of a clause that begins with a verb, as "go back" ends "it's too dark go back". */
export function laterCommands(words: Words, lexicon: Lexicon): Words[] {
  if (words.length > LONGEST || /^(why|did|does)$/.test(words[0] ?? '')) return [];
  return words.flatMap((word, at) =>
    at && words[at + 1] !== 'like' && beginsCommand(word, words.slice(0, at), lexicon)
      ? [words.slice(at)]
      : [],
  );
}
