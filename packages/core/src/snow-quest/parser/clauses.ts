import { GREETING, withAddressApart, withRunOnsApart } from './commas.js';
import { plainCommand, readSentence } from './grammar.js';
import { startsRoute } from './route.js';
import { spelledOut } from './shorthand.js';
import type { Lexicon } from './types.js';
import { leadIns, prepositions, smallWords, tokenize, wordSet } from './words.js';

/** A reason or an afterthought, which runs to the next comma and asks for nothing. */
const ASIDE =
  / ((?<!, )because|cause|cuz|since|(just )?in case|before|(?<! a )while|(?<!(ask|know) )when|as \w+ as|(?<=, )(like|as)|without|instead of|so (that|it|he|she|(i|we) (can|could|dont|wont))|(and|(?<!(like|want|need|love) )to) (see (whats?(?! .* says)|whos?|if|where|how)|hope)|(?<!(ask|know|see|wonder|check|ok|possible)( \w+)? )if|and maybe)\b.*?(?= ,|$)/g;

/** What leads up to a decision, as in "it's dark, so I'll go back". It asks for nothing itself. */
const REASON =
  /(?<=^|, )([^,]+?) (?:so (?=lets|ill|im |id )|, so (?!that|\w+ (?:can|could|dont|wont)\b))/;

const NO_ORDER = /^(dont|not|never|wont|because)$/;
const SUBJECT = /^(i|im|ive|its|thats|he|she|hes|shes|they|you|we|there)$/;

/** Whether the words after an "and" or a comma stand by themselves, and do not go on with a list. */
function standsAlone(words: readonly string[], lexicon: Lexicon): boolean {
  const [first = '', next = ''] = words;
  // "Fish" is a verb too, but only when it is followed by more than a noun would be.
  if (lexicon.actorWords.has(first) && !/^(the|a|with|in)$/.test(next)) return false;
  const isRemark = SUBJECT.test(first) || (/^(it|that)$/.test(first) && next !== '');
  // In "and nip back", only a verb could stand first.
  const isVerb =
    !smallWords.has(first) && !lexicon.nounWords.has(first) && /^(back|to|the|over)$/.test(next);
  return isRemark || isVerb || plainCommand(words, lexicon) !== undefined;
}

/** Whether the words after a comma go on with the clause before it. */
function isContinued(
  clause: readonly string[],
  words: readonly string[],
  lexicon: Lexicon,
): boolean {
  const { verb, rest } = readSentence(clause, lexicon);
  const namesNoun = words.some((word) => lexicon.nounWords.has(word));
  const content = words.filter((word) => !smallWords.has(word));
  if (
    (prepositions.includes(words[0] ?? '') && namesNoun) ||
    (clause.length === 1 && verb.shape && !GREETING.test(clause[0] ?? ''))
  )
    return true;
  if (GREETING.test(clause.join(' ')))
    return words.some((word) => lexicon.personWords.has(word)) && words.length < 4;
  // Some words that name nothing are a remark, unless they might be typos.
  const isItem = (word: string): boolean =>
    lexicon.nounWords.has(word) ? !lexicon.personWords.has(word) : !lexicon.dictionary.has(word);
  return (
    verb.shape === 'list' &&
    rest.length > 0 &&
    content.length < 3 &&
    (namesNoun || words.length < 3) &&
    words.at(-1) !== 'me' &&
    isItem(content.at(-1) ?? 'the')
  );
}

function splitPieces(text: string, lexicon: Lexicon): string[][] {
  const clauses: string[][] = [];
  let clause: string[] = [];
  let joint: string | undefined;
  // Each piece is the word that joins it on, and its words. "Lets" starts afresh with no comma.
  for (const piece of text.split(/ (?=(?:,|and|but|so|lets|ill)(?: |$))/)) {
    const all = piece.split(' ').filter(Boolean);
    const isJoined = /^(,|and|but|so)$/.test(all[0] ?? '');
    const words = isJoined ? all.slice(1) : all;
    if (isJoined) joint = all[0];
    if (!words.length) continue;
    const isLeadIn = clause.every((word) => leadIns.includes(word));
    if (isLeadIn && joint === ',') clause = [];
    // In "no shovel let's go east", the denial is over.
    const endsInNoun = !joint && lexicon.nounWords.has(clause.at(-1) ?? '');
    const goesOn =
      isLeadIn ||
      // "Don't go north and wake it" forbids both, and "all but not the axe" is one list.
      (joint !== 'but' &&
        joint !== ',' &&
        !endsInNoun &&
        clause.some((word) => NO_ORDER.test(word))) ||
      (!joint && /^(i|you|we)$/.test(clause.at(-1) ?? '')) ||
      (joint === 'but' && words[0] === 'not') ||
      // In "take the cheese and hide", the hide is a noun.
      (lexicon.nounWords.has(words.join(' ')) &&
        readSentence(clause, lexicon).verb.shape === 'list') ||
      (startsRoute(words) && startsRoute(clause.slice(-1)));
    const isRemark = joint === ',' && !isContinued(clause, words, lexicon);
    if (!goesOn && (isRemark || standsAlone(words, lexicon))) {
      clauses.push(clause);
      clause = words;
    } else if (joint && clause.length) clause.push(joint === ',' ? 'and' : joint, ...words);
    else clause.push(...words);
    joint = undefined;
  }
  return [...clauses, clause].filter((words) => words.length);
}

function splitSentence(sentence: string, lexicon: Lexicon): string[][] {
  const typed = tokenize(sentence.replace(/[&+]/g, ' and ').replace(/[:—]| - /g, ','));
  const text = spelledOut(withAddressApart(typed, lexicon).join(' '), lexicon);
  const decided = text.replace(REASON, 'because $1 , ');
  const words = withRunOnsApart(wordSet(decided.replace(ASIDE, '')), lexicon);
  const clauses = splitPieces(words.join(' '), lexicon);
  // A name by itself says who is spoken to, wherever in the sentence it stands.
  const name =
    clauses.length > 1
      ? clauses.find((clause) => clause.every((word) => lexicon.nameWords.has(word)))
      : undefined;
  return name ? [['hello', ...name], ...clauses.filter((clause) => clause !== name)] : clauses;
}

/** Parts a line into the words of its clauses, each of which is a command or a remark. */
export const splitClauses = (line: string, lexicon: Lexicon): string[][] =>
  line
    .split(/[.;!?\n…]|\b(?:(?:right )?the?n|after that)\b/i)
    .flatMap((part) => splitSentence(part, lexicon));
