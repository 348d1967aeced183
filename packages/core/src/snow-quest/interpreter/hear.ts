import { laterCommands } from '../parser/later.js';
import { parse } from '../parser/parse.js';
import { readRoute } from '../parser/route.js';
import { wordSet } from '../parser/words.js';
import { guessedPlace } from '../verbs/riddles.js';
import type { Context, Reply } from '../commands/context.js';
import { isLocal, nounFor } from '../commands/nouns.js';
import { says } from '../commands/verb.js';
import { gistOf } from './gist.js';
import { lexicon, scopeOf } from './lexicon.js';
import { read, runErrand, runMended, type Reading } from './run.js';

type Words = readonly string[];

/** One way to read a clause, what came of it, and what is then remembered. */
export interface Hearing {
  readonly reading: Reading;
  readonly reply: Reply;
  readonly memory: Context['memory'];
}

/** Whether a reading names anything that is here. */
export const namesAnything = ({ state }: Context, { rest }: Reading): boolean =>
  rest.some((word) => {
    const noun = nounFor(state, [word]);
    return noun && isLocal(noun);
  });

/** Guesses at a clause whose grammar has led nowhere, the likeliest first. */
function* guessesAt(
  context: Context,
  words: Words,
  typed: Reading,
  isAlone: boolean,
): Generator<Reading> {
  // Nobody stands in for somebody who is absent.
  if (lexicon.personWords.has(typed.absent ?? '') && says(typed, 'give show talk')) return;
  const gist = gistOf(context.state, words, isAlone);
  if (gist) yield read(context, wordSet(gist));
  // In "what is written on the sign" only the second noun names anything.
  const isUnnamed = typed.problem ? !typed.absent : typed.nouns[0]?.inPassing;
  if (isUnnamed && typed.said && !typed.verb.isWeighty && typed.second.length)
    yield read(context, [typed.said, ...typed.second]);
  const isPlay =
    typed.verb.isFree &&
    !typed.verb.isChatter &&
    !(typed.verb.isIdle && isAlone) &&
    !says(typed, 'ponder is');
  if (isPlay || typed.nouns.some(({ inPassing }) => !inPassing)) return;
  for (const tail of laterCommands(words, lexicon)) {
    const later = read(context, tail);
    const hasAim =
      says(later, 'go back find hint wait') ||
      namesAnything(context, later) ||
      (isAlone && !later.rest.length);
    if (hasAim && !later.problem && !later.mended && !later.verb.isChatter && !later.verb.isIdle)
      yield later;
  }
}

/** How many steps, things and creatures a reading names. */
const substanceOf = ({ rest }: Reading): number =>
  readRoute(rest).length + rest.filter((word) => lexicon.actorWords.has(word)).length;

/** Each way to read a clause, the likeliest first. */
function* readingsOf(context: Context, words: Words, isAlone: boolean): Generator<Reading> {
  const guess = read(context, words);
  const typed: Reading = guess.mended ? parse(words, lexicon, scopeOf(context), false) : guess;
  // Beside other clauses, a few strange words that name nothing are a remark, and no typo.
  const isWild =
    !isAlone &&
    words.length > 2 &&
    guess.mended === 'verb' &&
    !substanceOf(guess) &&
    !guess.nouns.length;
  const mended = isWild ? typed : guess;
  const isRemark = typed.verb === lexicon.noVerb;
  const { last } = context.memory;
  if (last && says(typed, 'again')) {
    // Further words for "again" add nothing, and each would have the line read once more.
    const rest = typed.rest.filter((word) => lexicon.phrases.get(word) !== typed.verb);
    // "Again, stab" is a stab and "again dark" is a remark, whatever came last.
    const [first = ''] = rest;
    const isNews =
      rest.some((word) => lexicon.phrases.has(word)) ||
      (lexicon.nounWords.has(first) && !last.includes(first));
    if (isNews) yield* readingsOf(context, rest, isAlone);
    else yield read(context, wordSet(last));
    return;
  }
  if (typed.verb.isChatter && !says(typed, 'remark thank bye yes no') && words[0] !== 'not') {
    yield typed;
    return;
  }
  // Words that make sense as they stand are left alone, however close they come to others.
  const isBetter =
    isRemark ||
    typed.problem !== undefined ||
    mended.verb !== typed.verb ||
    substanceOf(mended) > substanceOf(typed);
  // In a long sentence, a strange verb is likelier to be a rare word than a typo.
  const isFirst = isBetter && (mended.mended === 'noun' || words.length < 5);
  if (mended.mended && isFirst) yield mended;
  if (!isRemark) yield typed;
  yield* guessesAt(context, words, typed, isAlone);
  if (mended.mended === 'noun') yield* guessesAt(context, wordSet(mended.text), mended, isAlone);
  if (mended.mended && !isFirst) yield mended;
  if (isRemark) yield typed;
}

/** How good a reply is that made little of its words. An answer beats a complaint. */
export function worthOf({ reading, reply }: Hearing): number {
  const isAnswer = !reply.problem && !reading.verb.isChatter;
  const isKnown = reply.problem !== 'unknown-word';
  return (
    Number(isAnswer) +
    Number(isKnown) +
    (reading.nouns.length ? 0.25 : 0) -
    (reading.mended ? 0.5 : 0)
  );
}

/**
 * Tries each reading of a clause until one makes sense, or else gives the best of them. A reading that
 * makes no sense makes no move, so nothing needs taking back. Chatter is heard only if it is `wanted`.
 */
export function hear(
  context: Context,
  words: Words,
  isChatterWanted: boolean,
): Hearing | undefined {
  const before = context.memory;
  const isGuess = guessedPlace(context.state, words) !== undefined;
  let best: Hearing | undefined;
  for (const reading of readingsOf(context, words, isChatterWanted)) {
    if (reading.verb.isChatter && !isChatterWanted && !isGuess && !reading.problem) continue;
    const memory = { ...before };
    delete memory.question;
    delete memory.confirm;
    context.memory = memory;
    const reply = (reading.mended ? runMended : runErrand)(context, reading, words);
    const hearing = { reading, reply, memory: context.memory };
    if (reply.weakness !== 'vague') return hearing;
    if (!best || worthOf(hearing) > worthOf(best)) best = hearing;
    context.memory = before;
  }
  return best;
}
