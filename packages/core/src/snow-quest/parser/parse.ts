import { readSentence } from './grammar.js';
import { unknownWord } from './nouns.js';
import { findObjects } from './objects.js';
import { isKnownWord, respell } from './spelling.js';
import type { Command, Lexicon, Noun, Question, Scope, Verb } from './types.js';
import { smallWords, wordSet } from './words.js';

/** Reads the words of one clause as a command, or as a question for the player. It changes nothing. */
export function parse<V extends Verb, N extends Noun>(
  words: readonly string[],
  lexicon: Lexicon<V>,
  scope: Scope<V, N>,
  mendsTypos = true,
): Command<V, N> | Question<V, N> {
  function read(some: readonly string[]): Command<V, N> | Question<V, N> {
    const sentence = readSentence(some, lexicon);
    return findObjects({ ...sentence, verb: scope.verbFor(sentence) }, lexicon, scope);
  }

  let reading = read(words);
  // Words that make sense as they stand are left alone, however close they come to others.
  const makesSense =
    reading.nouns.length && !('problem' in reading) && (reading.target ?? !reading.second.length);
  // A question is free text, but it is about something.
  const isQuestion = /^(how|wh)/.test(reading.text);
  const mended =
    mendsTypos &&
    !makesSense &&
    (!reading.verb.isFree || isQuestion) &&
    respell(words, lexicon, scope.nouns, wordSet(reading.text));
  if (mended) {
    const { said, text } = reading;
    const better = read(mended);
    const isIdle = !better.said || (better.verb.isFree && better.said !== said);
    // In a long sentence, a new verb must bring sense with it.
    const isWild = better.said !== said && 'problem' in better && words.length > 3;
    const isAnyUse = !(isIdle || isWild) || words.length < 3 || scope.isAsked;
    if (better.text !== text && isAnyUse)
      reading = {
        ...better,
        mended: wordSet(better.said)[0] === wordSet(said)[0] ? 'noun' : 'verb',
      };
  }

  const [first = ''] = wordSet(reading.text);
  const hasVerb = reading.verb !== lexicon.noVerb;
  // Some nouns are verbs too, as "fish" is.
  const isAnswer = !hasVerb || first === 'about' || lexicon.nounWords.has(reading.text);
  if (scope.pending && isAnswer) {
    const whole = scope.pending.replace('_', () => words.join(' '));
    return parse(
      wordSet(whole).filter(Boolean),
      lexicon,
      { ...scope, pending: undefined },
      mendsTypos,
    );
  }
  // A long sentence that opens with a strange word is likelier a remark than a command.
  const isProse = words.filter((word) => smallWords.has(word)).length > 2;
  const isStrange = !hasVerb && !scope.isAsked && !isKnownWord(first, lexicon) && !isProse;
  return isStrange ? { ...reading, ...unknownWord(first) } : reading;
}
