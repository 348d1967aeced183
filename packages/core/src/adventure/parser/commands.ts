/** Matches the words of a clause against the lines of grammar. */
import { stativeVerbs } from './english/clauses.js';
import { compass, pronouns } from './english/words.js';
import { NOUN, ROUTE } from './grammar.js';
import type { Grammar, Lexicon } from './lexicon.js';
import { startAt, type Input, type Progress } from './match.js';
import { openingsAt, type Opening } from './openings.js';
import { countOf } from './routes.js';
import { isAt } from './table.js';
import { isPunctuation } from './tokens.js';
import { TYPO, type Noun, type Reading, type Verb, type Word } from './types.js';
import { smallWords } from './words.js';

export interface Command<V extends Verb, N extends Noun> extends Opening {
  readonly end: number;
  /** Those that fit equally well, the likeliest first. */
  readonly readings: readonly Reading<V, N>[];
}

/** A line, as far as it is known before its clauses are. */
export interface Reader<V extends Verb, N extends Noun> {
  readonly lexicon: Lexicon<V, N>;
  readonly input: Input;
  readonly modes: readonly string[];
}

interface Candidate<V extends Verb, N extends Noun> {
  readonly opening: Opening;
  readonly end: number;
  readonly reading: Reading<V, N>;
}

/** The lines that could begin at a place, the likeliest first. */
function linesAt<V extends Verb, N extends Noun>(
  { lexicon, input, modes }: Reader<V, N>,
  grammar: Grammar<V, N>,
  at: number,
): ReturnType<typeof grammar> {
  const { senses = [], past = '' } = input.words[at] ?? {};
  const ahead = input.ahead(at);
  const isNoun = (word: string): boolean => lexicon.byWord.has(word) || pronouns.includes(word);
  const firsts = [
    ...senses.map(({ word }) => word),
    input.isPast ? past : '',
    ahead.some(isNoun) || lexicon.modifiers.has(input.words[at]?.text ?? '') ? NOUN : '',
    ahead.some((word) => compass.has(word) || countOf(word) || word === 'to' || word === 'toward')
      ? ROUTE
      : '',
  ];
  return [...new Set(firsts.flatMap(grammar))]
    .filter(({ verb }) => !verb.mode || modes.includes(verb.mode))
    .sort((a, b) => a.rank - b.rank);
}

/** Whether a verb can follow its opening. It cannot in "I have a biscuit", "have a go" or "I am back". */
function canFollow<V extends Verb, N extends Noun>(
  { lexicon, input: { words } }: Reader<V, N>,
  { at, wants }: Opening,
  from: number,
): boolean {
  const { text = '' } = words[at] ?? {};
  if (
    at > from &&
    ((text === 'have' && isAt(words, at - 1, 'i', 'we')) ||
      (text === 'go' && isAt(words, at - 1, 'a')))
  )
    return false;
  if (wants === 'progressive' && stativeVerbs.includes(text)) return false;
  if (wants !== 'progressive' || /i?ng$|in$/.test(text)) return true;
  // A learner's "I am take it" has the plain verb.
  return (
    isAt(words, at - 1, 'am') &&
    lexicon.verbsFor(text).some(({ name, acts }) => acts && name === text)
  );
}

/** A verb or a name alone may be an order, but "nice dodge", "a ship" and "nice shield" are not. */
function isExclamation(
  words: readonly Word[],
  opening: Opening,
  { heard, phrases, route, at }: Progress,
): boolean {
  const length = at - opening.at;
  if (heard.length || route.length)
    return opening.wants === 'object' && length === 1 && !route.length;
  const article = Number(isAt(words, opening.at, 'the', 'my', 'mr', 'mister'));
  return opening.wants === 'object' || length > article + (phrases[0]?.words.length ?? -1);
}

/** Whether a command is likelier to be the start of something longer, as "I", "no" and "digging" are. */
function isSubject(
  { words, isPast }: Input,
  opening: Opening,
  from: number,
  { at, heard }: Progress,
): boolean {
  const { text = '' } = words[opening.at] ?? {};
  if (smallWords.has(text)) return at === opening.at + 1;
  return opening.at === from && /...ing$/.test(text) && !isPast && !heard.includes(text);
}

/** The longest, and of those the one with the fewest slips, and then the fewest words before its verb. */
function bestOf<V extends Verb, N extends Noun>(
  found: readonly Candidate<V, N>[],
): Command<V, N> | undefined {
  // A verb that takes any words at all must not swallow another's command.
  const swallows = ({ verb, text, heard }: Reading<V, N>): boolean =>
    text.length > 0 &&
    heard.length < 2 &&
    !verb.acts &&
    found.some(
      ({ reading }) => reading.verb !== verb && !reading.text.length && !reading.isVerbMended,
    );
  const roughly = ({ reading: { slip } }: Candidate<V, N>): number =>
    slip < TYPO ? slip : slip - (slip % TYPO);
  const ranked = found
    .filter(({ reading }) => !swallows(reading))
    .sort(
      (a, b) =>
        b.end - a.end ||
        roughly(a) - roughly(b) ||
        a.opening.at - b.opening.at ||
        a.reading.slip - b.reading.slip,
    );
  const [best] = ranked;
  if (!best) return undefined;
  const equals = ranked.filter(
    ({ opening, end, reading }) =>
      opening === best.opening &&
      end === best.end &&
      reading.slip - best.reading.slip < TYPO / 2 &&
      (!best.reading.verb.mode || reading.verb.mode),
  );
  return { ...best.opening, end: best.end, readings: equals.map(({ reading }) => reading) };
}

/** Reads the command that begins at `from`, if there is one that `canEnd` where it does. */
export function readCommand<V extends Verb, N extends Noun>(
  reader: Reader<V, N>,
  from: number,
  canEnd: (at: number, reading: Reading<V, N>) => boolean,
  grammar = reader.lexicon.commands,
): Command<V, N> | undefined {
  const { input, lexicon } = reader;
  const { words } = input;
  const isFullStop = (at: number): boolean =>
    isPunctuation(words[at]?.text) || isAt(words, at, 'and', 'then');
  const found: Candidate<V, N>[] = [];
  for (const opening of openingsAt(words, from).filter((one) => canFollow(reader, one, from))) {
    for (const { verb, pattern } of linesAt(reader, grammar, opening.at)) {
      for (const bare of pattern.match(input, startAt(opening.at))) {
        if (isExclamation(words, opening, bare)) continue;
        for (const progress of verb.takesAdjuncts ? lexicon.adjuncts.match(input, bare) : [bare]) {
          const reading = { ...progress, verb };
          const isShort = isSubject(input, opening, from, progress);
          const end = input
            .ends(progress.at)
            .findLast((at) => (isShort ? isFullStop(at) : canEnd(at, reading)));
          if (end !== undefined) found.push({ opening, end, reading });
        }
      }
    }
  }
  return bestOf(found);
}
