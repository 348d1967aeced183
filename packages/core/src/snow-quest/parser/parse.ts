import { readSentence } from './grammar.js';
import { unknownWord } from './nouns.js';
import { findObjects } from './objects.js';
import { startsRoute } from './route.js';
import { isKnownWord, respell } from './spelling.js';
import type { Command, Lexicon, Noun, Question, Scope, Verb } from './types.js';
import { smallWords, wordSet } from './words.js';

/** "Scared to wake it" and "they wake it" ask for nothing, but "have a go at waking it" does. */
const mayBeginCommand = (word: string, before = 'the'): boolean =>
  /^(i|id|please|can)$/.test(word) ||
  (before === 'at' && word.endsWith('ing')) ||
  !(smallWords.has(word) || smallWords.has(before) || startsRoute([word]));

/** Reads the words of one clause as a command, or as a question for the player. It changes nothing. */
export function parse<V extends Verb, N extends Noun>(
  words: readonly string[],
  lexicon: Lexicon<V>,
  scope: Scope<V, N>,
): Command<V, N> | Question<V, N> {
  function read(some: readonly string[]): Command<V, N> | Question<V, N> {
    const sentence = readSentence(some, lexicon);
    return findObjects({ ...sentence, verb: scope.verbFor(sentence) }, lexicon, scope);
  }

  let reading = read(words);
  // Words that make sense as they stand are left alone, however close they come to others.
  const makesSense =
    reading.nouns.length && !('problem' in reading) && (reading.target ?? !reading.second.length);
  const mended =
    !makesSense &&
    !reading.verb.isFree &&
    respell(words, lexicon, scope.nouns, wordSet(reading.text));
  if (mended) {
    const { said, text } = reading;
    const better = read(mended);
    const isAnyUse = better.verb !== lexicon.noVerb || words.length < 3 || scope.isAsked;
    if (better.text !== text && isAnyUse)
      reading = { ...better, mended: better.said === said ? 'noun' : 'verb' };
  }

  /** A command may follow a remark with no comma between them, as in "it's too dark go back". */
  function laterCommand(): Command<V, N> | undefined {
    for (const [at, word] of words.entries()) {
      if (/^(dont|not|never|\w+[dlos]nt|cant|cannot)$/.test(word)) return undefined;
      const later = mayBeginCommand(word, words[at - 1]) ? read(words.slice(at)) : undefined;
      if (!later || 'problem' in later || later.verb.isFree || later.verb === lexicon.noVerb)
        continue;
      if (later.rest.length || /^(go|back)/.test(later.text)) return later;
    }
    return undefined;
  }

  const isLost =
    reading.verb === lexicon.noVerb || ('problem' in reading && reading.problem === 'unknown-word');
  const later = isLost && !scope.isAsked && laterCommand();
  if (later) return later;

  const [first = ''] = wordSet(reading.text);
  const hasVerb = reading.verb !== lexicon.noVerb;
  // Some nouns are verbs too, as "fish" is.
  const isAnswer = !hasVerb || first === 'about' || lexicon.nounWords.has(reading.text);
  if (scope.pending && isAnswer) {
    const whole = scope.pending.replace('_', () => words.join(' '));
    return parse(wordSet(whole).filter(Boolean), lexicon, { ...scope, pending: undefined });
  }
  const isStrange = !hasVerb && !scope.isAsked && !isKnownWord(first, lexicon);
  return isStrange ? { ...reading, ...unknownWord(first) } : reading;
}
