import { compass } from '../parser/route.js';
import { hasAny, smallWords, wordSet } from '../parser/words.js';
import type { Context, Reply } from '../commands/context.js';
import { isLocal, nounFor } from '../commands/nouns.js';
import { says } from '../commands/verb.js';
import { hear, namesAnything, worthOf, type Hearing } from './hear.js';
import { lexicon } from './lexicon.js';

type Words = readonly string[];

/** Whether a clause that came to nothing was still meant as a command, so that its reply is owed. */
function wasOrder(
  context: Context,
  words: Words,
  { reading, reply }: Hearing,
  isLast: boolean,
): boolean {
  const { verb, absent = '', text, rest } = reading;
  if (reply.weakness === 'spent' || reading.mended) return false;
  // What is said to somebody who is not here must not be answered by somebody who is.
  if (lexicon.personWords.has(absent)) return true;
  // What was meant for the end of a walk must not be done where the walk failed.
  if (/^go to /.test(text) && reply.problem) return true;
  // "Yeet the axe" was a command, and what follows may depend on it.
  if (verb === lexicon.noVerb)
    return words.length === 3 && words[1] === 'the' && lexicon.actorWords.has(words[2] ?? '');
  if (verb.isChatter || says(reading, 'ponder is want dodge')) return false;
  if (says(reading, 'enter')) return isLast && !reply.problem;
  if (reply.weakness === 'moot') return true;
  if (
    says(reading, 'take') &&
    reading.nouns.some((noun) => isLocal(noun) && !noun.inPassing && !noun.person)
  )
    return true;
  // "Let's see" and "I bend down" only lead up to a command, but "and have a swim" is one.
  if (reply.problem === 'incomplete' && !isLast && words.length > 1) return false;
  if (verb.isIdle) return (isLast || words.length === 1) && !reply.problem;
  // "I'm in a hurry" was no order, and nor was "I beg her pardon".
  if (reply.problem && hasAny(words, 'im its we it that them him her')) return false;
  const isShort = wordSet(text).length < 4 && (!verb.isFree || !rest.length);
  return (
    isShort || lexicon.actorWords.has(absent) || (!reply.problem && namesAnything(context, reading))
  );
}

/** "I'm cold" and "I need a sword" get an answer when they stand alone, but not before a command. */
const isAside = (words: Words, { reading, reply }: Hearing): boolean =>
  words.length > 1 &&
  !reply.events &&
  /^(i|im|ive|its|dont)$/.test(words[0] ?? '') &&
  says(reading, 'status want journal readiness find');

/** Whether a clause is owed an answer when it stands beside others. */
export const isOwed = (
  context: Context,
  words: Words,
  hearing: Hearing,
  isLast: boolean,
): boolean =>
  hearing.reply.weakness
    ? wasOrder(context, words, hearing, isLast)
    : isLast || !isAside(words, hearing);

/** Chatter gets no answer, but what it names is what "it" and "there" then mean. */
export function notice({ state, memory }: Context, words: Words): void {
  const named = words.findLast(
    (word) => !smallWords.has(word) && (lexicon.nounWords.has(word) || compass.has(word)),
  );
  if (named && !nounFor(state, [named])?.person) memory.it = named;
}

/** Where no clause of a line was a command, any that leads somewhere is heard, or else the best. */
export function answerChatter(context: Context, clauses: readonly Words[]): Reply {
  const before = context.memory;
  const hearings: Hearing[] = [];
  for (const words of [...clauses].sort((a, b) => b.length - a.length)) {
    context.memory = before;
    const hearing = hear(context, words, true) as Hearing;
    hearings.push(hearing);
    const { reading, reply } = hearing;
    if (reply.events ?? (reading.verb.isChatter && !reply.weakness)) {
      context.memory = hearing.memory;
      return reply;
    }
  }
  const best = hearings.reduce((a, b) =>
    worthOf(b) > worthOf(a) || says(a.reading, 'because') ? b : a,
  );
  context.memory = best.memory;
  return best.reply;
}
