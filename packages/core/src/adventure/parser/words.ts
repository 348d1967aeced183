import * as clauses from './english/clauses.js';
import * as small from './english/words.js';
import { createSpeller } from './spelling.js';
import { isPunctuation, spelledOut, tokenize } from './tokens.js';
import { CLIPPED, EXACT, TYPO, type Names, type Noun, type Sense, type Word } from './types.js';

const pastForms = new Map(Object.entries(small.pastForms));

const wordsIn = (...lists: (readonly string[])[]): string[] =>
  lists.flat().flatMap((entry) => entry.split(' '));

/** The words that only hold a sentence together. */
export const smallWords: ReadonlySet<string> = new Set([
  ...[
    small.determiners,
    small.pronouns,
    small.prepositions,
    small.adverbs,
    ['i', 'me', 'we', 'lets'],
  ].flat(),
  ...[
    clauses.subjects.filter(
      (word) => !/^(some|no|every|any)(one|body)$|^something$|^people$/.test(word),
    ),
    clauses.auxiliaries,
    clauses.questionWords,
    clauses.denials,
  ].flat(),
  ...[clauses.elsewhen, clauses.hedges, ...Object.values(clauses.links)].flat(),
]);

/** A typo for one of these is read as it, since they are in no line of grammar. Denials come first. */
// prettier-ignore
const mendable = [
  'not', 'dont', 'never', 'without', 'later', 'the', 'then', 'and', 'please', 'everything', 'except', 'before',
  'after', 'because', 'instead', 'again', 'here', 'quick', 'quickly', 'now', 'what', 'where', 'should', 'want', 'some', 'lets', 'it', 'him',
];

const { links, ...moods } = clauses;
const english = new Set([
  ...wordsIn(...Object.values(moods), ...Object.values(links)),
  ...wordsIn(small.determiners, small.adjectives, small.adverbs, small.notAdverbs, small.paces),
  ...wordsIn(
    small.pronouns,
    small.everything,
    small.wares,
    small.remainder,
    small.exceptions,
    small.prepositions,
  ),
  ...wordsIn(small.addresses, small.everyday, Object.keys(small.counts)),
  ...pastForms.keys(),
  ...small.compass.keys(),
]);

/** A typo for one of these is read as it, where it could be nothing else. */
const fillers = new Set(
  wordsIn(small.adjectives, small.adverbs, clauses.leadIns, clauses.interjections),
);

/** What a word would be without an ending such as "-ing": "digging" gives "dig". */
const stemsOf = (word: string, ending: RegExp): string[] => {
  const stem = word.replace(ending, '');
  if (stem === word || stem.length < 2) return [];
  return [stem, `${stem}e`, stem.replace(/(.)\1$/, '$1'), stem.replace(/i$/, 'y')];
};

type Spelled = Omit<Word, 'isVerb' | 'isNoun' | 'isThing'>;

interface Dictionary extends Names<Noun> {
  /** The words of the lines of grammar. */
  readonly literals: ReadonlySet<string>;

  readonly prose: ReadonlySet<string>;
}

/** Gives a reader of lines, which finds what each word may stand for. */
export function createWordReader({
  literals,
  byWord: nouns,
  isVerb,
  prose,
}: Dictionary): (line: string) => Word[] {
  const ways = [...small.compass.keys()];
  let respell: ((typed: string) => Sense[]) | undefined;
  let respellFiller: typeof respell;
  const isListed = (word: string): boolean => literals.has(word) || nouns.has(word);

  /** A verb and the next word, if the space between them was missed. */
  function parted(text: string): string[] | undefined {
    for (let at = 2; at < Math.min(text.length - 1, 8); at++) {
      const [verb, rest] = [text.slice(0, at), text.slice(at)];
      const isObject = nouns.has(rest) || [...ways, 'up', 'all', 'away', 'it', 'to'].includes(rest);
      if (literals.has(verb) && !smallWords.has(verb) && isObject) return [verb, rest];
    }
    return undefined;
  }

  function read(text: string): Spelled[] {
    const isClipped =
      text.endsWith('in') && !isListed(text) && !english.has(text) && !prose.has(text);
    const forms = [
      ...(isClipped ? [`${text}g`].filter(isListed) : []),
      ...stemsOf(text, isClipped ? /in$/ : /ing$/).filter(
        (stem) => literals.has(stem) && /[aeiouy]/.test(stem) && !smallWords.has(stem),
      ),
      ...[`${text}s`, text.replace(/s$/, ''), text.replace(/es$/, '')].filter(
        (form) => form !== text && text.length > 2 && nouns.has(form) && !smallWords.has(text),
      ),
    ];
    const past = pastForms.get(text) ?? stemsOf(text, /ed$/).find((stem) => literals.has(stem));
    const senses = [text, ...forms].map((word) => ({ word, slip: EXACT }));
    const isEnglish = english.has(text) || /^\d+$|^\p{L}{3,}ly$/u.test(text) || isPunctuation(text);
    if (isEnglish || isListed(text) || prose.has(text) || forms.length || past)
      return [{ text, senses, past, isKnown: true }];

    const drawnOut = [text.replace(/(.)\1+/g, '$1'), text.replace(/(.)\1\1+/g, '$1$1')];
    const shortened = drawnOut.find((word) => clauses.interjections.includes(word));
    if (shortened) return read(shortened);
    respell ??= createSpeller([...mendable, ...ways, ...literals, ...nouns.keys()]);
    const near = respell(text);
    const slips = (near.length ? near : respell(text.replace(/s$/, ''))).flatMap((sense) =>
      sense.slip > CLIPPED && text.length < 3 && !['go', 'to'].includes(sense.word) ? [] : sense,
    );
    const meant = mendable.find((word) =>
      slips.some(
        (sense) =>
          sense.word === word &&
          sense.slip === slips[0]?.slip &&
          (word !== 'not' || text.length === 3),
      ),
    );
    if (meant === 'dont') return ['do', 'not'].flatMap(read);
    if (meant && clauses.denials.includes(meant)) return read(meant);
    // "Fishng" is a slip for a form of a verb.
    const inflected = /(ng|ign|nig)$/.test(text) ? stemsOf(text, /(ng|ign|nig)$/) : [];
    const mended = [
      ...slips,
      ...inflected.filter((stem) => literals.has(stem)).map((word) => ({ word, slip: CLIPPED })),
    ];
    const [filler] =
      mended.length || text.length < 5 ? [] : (respellFiller ??= createSpeller(fillers))(text);
    if (filler && filler.slip <= TYPO + 1) return read(filler.word);
    const apart = mended.some(({ slip }) => slip <= TYPO + 1) ? undefined : parted(text);
    return apart?.flatMap(read) ?? [{ text: meant ?? text, senses: mended, isKnown: !!meant }];
  }

  function classed(word: Spelled): Word {
    const senses = word.isKnown ? word.senses.map((sense) => sense.word) : [];
    const isThing = !!nouns.get(word.text)?.some(({ kinds }) => kinds.includes('thing'));
    return {
      ...word,
      isVerb: senses.some(isVerb),
      isNoun: senses.some((one) => nouns.has(one)),
      isThing,
    };
  }

  /** The noun that was typed as two words, as in "tinder box" and "wet stone". */
  function joined(first: string, second = ''): string | undefined {
    if (first.length < 3 || second.length < 3 || !nouns.has(second)) return undefined;
    const whole = first + second;
    return [whole, whole.replace(/^w/, 'wh')].find((word) => nouns.has(word));
  }

  return (line) => {
    const tokens = tokenize(line);
    const texts = tokens.flatMap((text, at) => {
      // "Run run run" is only louder.
      const isEcho =
        text === tokens[at - 1] &&
        text.length > 2 &&
        !small.compass.has(text) &&
        !clauses.pauses.includes(text) &&
        !(
          clauses.idioms.includes(`${text} ${text}`) &&
          tokens[at - 2] !== text &&
          isPunctuation(tokens[at + 1])
        );
      if (isEcho || joined(tokens[at - 1] ?? '', text)) return [];
      const whole = joined(text, tokens[at + 1]);
      // A story's own word is no shorthand.
      if (whole ?? (text.length > 2 && nouns.has(text))) return whole ?? text;
      return spelledOut(text, tokens[at - 1], tokens[at + 1]).split(' ');
    });
    const known = new Map([...new Set(texts)].map((text) => [text, read(text).map(classed)]));
    return texts.flatMap((text) => known.get(text) ?? []);
  };
}
