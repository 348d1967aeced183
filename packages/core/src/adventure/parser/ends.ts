/** Where one clause ends and the next begins, with or without a comma to say so. */
import { readCommand, type Command, type Reader } from './commands.js';
import * as english from './english/clauses.js';
import { adjectives } from './english/words.js';
import { linkAt } from './links.js';
import { byPlace } from './match.js';
import { afterInterjections, avoidance, denial, opensQuestion } from './moods.js';
import { isAt, tableOf } from './table.js';
import { isPunctuation } from './tokens.js';
import type { Noun, Reading, Verb } from './types.js';

export const newSubject = tableOf(english.newSubjects);
const opener = tableOf(
  ...[english.newSubjects, english.newRemarks, english.avoidances],
  ...[english.retractions, english.ironies, english.elsewhen],
);

export interface Ends<V extends Verb, N extends Noun> {
  /** Whether any clause may end before a place. */
  readonly isBreak: (at: number) => boolean;
  readonly canEnd: (at: number, reading: Reading<V, N>) => boolean;
  /** The command that begins at a place, if it reaches an end. */
  readonly commandAt: (at: number) => Command<V, N> | undefined;
  /** A clause that is no command runs to the first place where another plainly begins. */
  readonly endOfProse: (from: number) => number;
}

export function endsOf<V extends Verb, N extends Noun>(reader: Reader<V, N>): Ends<V, N> {
  const { words } = reader.input;
  const is = (at: number, ...texts: readonly string[]): boolean => isAt(words, at, ...texts);

  const isBreak = byPlace(
    (at) =>
      isPunctuation(words[at]?.text) ||
      (linkAt(words, at) ?? opener(words, at)) !== undefined ||
      (opensQuestion(words, at) &&
        !is(at - 1, ...english.beforeIndirect) &&
        (is(at, ...english.questionWords) || is(at + 1, ...english.players))),
  );

  /** Whether a plain order of two words or more begins here, as in "get lamp turn it on". */
  const beginsOrder = byPlace((at) => {
    if (!words[at]?.isVerb || words[at].text.endsWith('ing')) return false;
    const mayEnd = (end: number): boolean =>
      isBreak(end) || !!denial(words, end) || !!words[end]?.isVerb;
    const [reading] = readCommand(reader, at, mayEnd)?.readings ?? [];
    if (!reading || reading.text.length || reading.verb.isPrelude) return false;
    return reading.heard.length + reading.phrases.length + reading.route.length > 1;
  });

  function canEnd(at: number, { verb, phrases, route }: Reading<V, N>): boolean {
    // In "everything I do not need", what follows narrows it.
    if (phrases.at(-1)?.isAll && (newSubject(words, at) ?? is(at, 'you', 'that'))) return false;
    const isCorrection =
      is(at + 1, 'wait', ...english.retractions) || isPunctuation(words[at + 1]?.text);
    if (!denial(words, at) || isCorrection)
      return isBreak(at) || is(at, 'not') || (!!(verb.acts ?? verb.isPrelude) && beginsOrder(at));
    // "Take the axe not the rope" is whole before its denial, but "eat no cheese" is not.
    const isWhole =
      route.length > 0 ||
      phrases.some(({ role }) => role === 'object') ||
      (is(at, 'not') && !!words[at + 1]?.isVerb);
    return isWhole && is(at, 'no', 'not') && !is(at - 1, ...english.auxiliaries);
  }

  const commandAt = byPlace((at) => readCommand(reader, at, canEnd));

  function isJoined(at: number, isDenied: boolean): boolean {
    const { link, end = at } = linkAt(words, at) ?? {};
    if (link === 'and')
      return !!(newSubject(words, end) ?? commandAt(end)?.readings[0]?.heard.length);
    if (link)
      return link === 'so' || link === 'but' || link === 'first' || (link === 'then' && !isDenied);
    return is(at, 'lets') || (isDenied && is(at, 'just') && !is(at - 1, 'not') && !!commandAt(at));
  }

  /** "It is too dark go back" and "an axe get it" run on, but "I saw the fox eat it" does not. */
  function runsOn(from: number, at: number, isDenied: boolean): boolean {
    const { text = '', isNoun, isThing } = words[at - 1] ?? {};
    const isStated = adjectives.includes(text);
    if ((isStated || isNoun) && newSubject(words, at)) return true;
    const isUnwanted =
      isDenied &&
      words.slice(from, at).some((word) => word.text === 'need' || word.text === 'want');
    const isSighting = is(at - 2, 'a', 'an') && afterInterjections(words, from) === at - 2;
    const isWhole =
      (isStated && !isDenied) ||
      ((isUnwanted || isSighting) && (isThing || text === 'anymore')) ||
      (!!avoidance(words, from) && text.endsWith('ing'));
    return !!isWhole && beginsOrder(at);
  }

  function endOfProse(from: number): number {
    const isQuestion = opensQuestion(words, afterInterjections(words, from));
    let isDenied = false;
    for (let at = from + 1; ; at++) {
      isDenied ||= !!(denial(words, at - 1) ?? avoidance(words, at - 1));
      if (isPunctuation(words[at]?.text) || isJoined(at, isDenied)) return at;
      if (!isQuestion && at > from + 1 && runsOn(from, at, isDenied)) return at;
    }
  }

  return { isBreak, canEnd, commandAt, endOfProse };
}
