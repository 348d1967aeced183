import { plainCommand, readSentence } from './grammar.js';
import { startsRoute } from './route.js';
import type { Lexicon } from './types.js';
import { leadIns, tokenize } from './words.js';

/** Ways of writing that are short for some words. */
const shorthand: readonly (readonly [RegExp, string])[] = [
  [/\bu(?= \w)| u$/g, ' you'],
  [/\b(pls|plz)\b/g, 'please'],
  [/\b(thx|ty)\b/g, 'thanks'],
  [/\bw[au]t(?=s?\b)/g, 'what'],
  [/\b(wer|wher)(?=s?\b)/g, 'where'],
  [/\bem\b/g, 'them'],
  [/\bur\b/g, 'your'],
  [/\b2(?= the )/g, 'to'],
  [/\b4(?= +(you|me))/g, 'for'],
  [/\babt\b/g, 'about'],
  [/\b(?!and|walk|head|move|run|step)([a-z]{3,}) n (?=(?!to |and |pl)[a-z]{2})/g, '$1 and '],
  [/\bidk\b/g, 'dont know'],
  [/\bgimme\b/g, 'give me'],
  [
    /\b(lemme|let me|let us|wanna|gonna|gotta|(have|got|ought) to|go ahead and|come and)\b/g,
    'lets',
  ],
  [/\bgo (and\b|back and(?= (get|fetch|grab) ))/g, 'go'],
  [/\bdo not\b/g, 'dont'],
  [/\b(\d+)([a-z])/g, '$1 $2'],
  [/\bx(?=\d)/g, ''],
];

/** A reason or an afterthought, which runs to the next comma and asks for nothing. */
const ASIDE =
  / (because|cause|cuz|since|in case|just in case|before|while|without|instead of|so (that|i|we|it|he|she)|(and|(?<!(like|want|need|love) )to) (see (what|if|where|how)|hope)|(?<!(ask|know|see|wonder|check|ok|possible)( \w+)? )if|and maybe)\b[^,]*/g;

const NEGATION = /^(dont|not|never|wont)$/;
const GREETING = /^(hello|hi|hey|hiya)$/;
const SUBJECT = /^(i|im|ive|its|thats|he|she|hes|shes|they|you|we|there)$/;

/** Whether the words after an "and" or a comma stand by themselves, and do not go on with a list. */
function standsAlone(words: readonly string[], lexicon: Lexicon): boolean {
  const [first = '', next = ''] = words;
  // "Fish" is a verb too, but only when it is followed by more than a noun would be.
  if (lexicon.actorWords.has(first) && !/^(the|a|with|in)$/.test(next)) return false;
  const isRemark = SUBJECT.test(first) || (/^(it|that)$/.test(first) && next !== '');
  return isRemark || plainCommand(words, lexicon) !== undefined;
}

/** Puts the comma that hurried writers leave out of "hi Ann come here". */
function withAddressApart(words: string[], { actorWords, personWords }: Lexicon): string[] {
  const [first = ''] = words;
  const end = words.findIndex(
    (word, at) => at > 0 && !actorWords.has(word) && !/^(there|mrs?|little)$/.test(word),
  );
  const isAddress =
    GREETING.test(first) ||
    (personWords.has(first) &&
      /^(can|could|please|wh.*|how|do|i|give|tell)$/.test(words[end] ?? ''));
  return isAddress && end > 0 ? [...words.slice(0, end), ',', ...words.slice(end)] : words;
}

function splitSentence(sentence: string, lexicon: Lexicon): string[][] {
  const typed = tokenize(sentence.replace(/[&+]/g, ' and ').replace(/[:—]| - /g, ','));
  const text = shorthand
    .reduce(
      (plainer, [short, long]) => plainer.replace(short, long),
      withAddressApart(typed, lexicon).join(' '),
    )
    .replace(ASIDE, '');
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
    const goesOn =
      isLeadIn ||
      // "Don't go north and wake it" forbids both, and "all but not the axe" is one list.
      (joint !== 'but' && joint !== ',' && clause.some((word) => NEGATION.test(word))) ||
      (!joint && /^(i|you|we)$/.test(clause.at(-1) ?? '')) ||
      (joint === 'but' && words[0] === 'not') ||
      // In "take the cheese and hide", the hide is a noun.
      (lexicon.nounWords.has(words.join(' ')) &&
        readSentence(clause, lexicon).verb.shape === 'list') ||
      (startsRoute(words) && startsRoute(clause.slice(-1)));
    // After a comma, some words that name nothing are a remark, and no part of a list.
    const isRemark =
      joint === ',' &&
      words.length > 1 &&
      lexicon.dictionary.has(words.at(-1) ?? '') &&
      !words.some((word) => word !== 'me' && lexicon.nounWords.has(word));
    if (!goesOn && (isRemark || standsAlone(words, lexicon))) {
      // A name by itself, before a command, says who is spoken to.
      if (clause.every((word) => lexicon.personWords.has(word))) clause.unshift('hello');
      clauses.push(clause);
      clause = words;
    } else if (joint && clause.length) clause.push(joint === ',' ? 'and' : joint, ...words);
    else clause.push(...words);
    joint = undefined;
  }
  return [...clauses, clause].filter((words) => words.length);
}

/** Parts a line into the words of its clauses, each of which is a command or a remark. */
export const splitClauses = (line: string, lexicon: Lexicon): string[][] =>
  line.split(/[.;!?\n…]|\b(?:then|after that)\b/i).flatMap((part) => splitSentence(part, lexicon));
