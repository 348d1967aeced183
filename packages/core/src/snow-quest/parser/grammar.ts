import { compass, startsRoute } from './route.js';
import type { Lexicon, Sentence, Verb } from './types.js';
import { fillers, isLeadIn, prepositions, wordSet } from './words.js';

type Words = readonly string[];

/** Indexes some verbs by their phrases. Of two with the same phrase, the earlier has it. */
export function indexVerbs<V extends Verb>(
  verbs: readonly V[],
): Pick<Lexicon<V>, 'phrases' | 'verbWords' | 'phraseWords'> {
  const entries = verbs.flatMap((verb) =>
    verb.phrases.split(',').map((phrase) => [phrase, verb] as const),
  );
  const firstWords = entries.map(([phrase]) => phrase.replace(/ .*/, ''));
  return {
    phrases: new Map([...entries].reverse()),
    verbWords: [...new Set([...compass.keys(), ...firstWords])],
    phraseWords: new Set([...compass.keys(), ...entries.flatMap(([phrase]) => wordSet(phrase))]),
  };
}

/** The plain form of a verb, as "take" is of "taking" and "takes". */
export function stemOf(word: string, { phrases, nounWords }: Lexicon): string {
  const stem = word.replace(/(?<=..)(ing|es)$|(?<=...)s$/, '');
  if (stem === word || nounWords.has(word)) return word;
  const forms = [word, `${stem}e`, stem, stem.replace(/(.)\1$/, '$1')];
  return forms.find((form) => form.length > 1 && phrases.has(form)) ?? word;
}

function findVerb(words: Words, lexicon: Lexicon): [said: string, rest: Words] | undefined {
  if (startsRoute(words)) return ['go', words];
  const [typed = '', ...rest] = words;
  // Alone, "i" is short for a verb.
  if (typed === 'i' && rest.length) return undefined;
  const first = stemOf(typed, lexicon);
  const particle = rest.at(-1) ?? '';
  const readings = [2, 1].map((more): [string, Words] => [
    [first, ...rest.slice(0, more)].join(' '),
    rest.slice(more),
  ]);
  if (/^(up|down|on|off|out|alone)$/.test(particle))
    readings.push([`${first} ${particle}`, rest.slice(0, -1)]);
  readings.push([first, rest]);
  return readings.find(([phrase]) => lexicon.phrases.has(phrase));
}

/** Whether "go" only leads up to another verb, as in "go get the axe" or "go swimming". */
function isSettingOff([first, ...rest]: Words, lexicon: Lexicon): boolean {
  const [next = ''] = rest;
  const isWay = startsRoute(rest) || prepositions.includes(next) || lexicon.placeWords.has(next);
  return first === 'go' && !isWay && next !== 'again' && findVerb(rest, lexicon) !== undefined;
}

/** The words with a verb in place of a noun that was made of it: "give it a good pump" is "pump it". */
function withRealVerb(words: Words, lexicon: Lexicon): Words {
  const [, whom = '', phrase = ''] =
    /^(?:have|take|make|do|say|give|pay) (.*?)\b(?:an?|another|(?:one|the) last) (.+)/.exec(
      words.join(' '),
    ) ?? [];
  const all = wordSet(phrase);
  const end = all.findIndex((word) => word === 'of' || prepositions.includes(word));
  const [deed = ''] = (end < 0 ? all : all.slice(0, end)).slice(-1);
  const isDeed = findVerb([deed], lexicon) && !lexicon.nounWords.has(deed) && deed !== 'go';
  if (!isDeed || whom === 'me ') return words;
  return [deed, ...wordSet(whom), ...(end < 0 ? [] : all.slice(end))].filter(Boolean);
}

/**
 * The command in some words, with its lead-in gone and its idioms made plain, if they hold one. Some
 * lead-ins are verbs too, so the last verb counts: "I want the axe", but "I want to drop the axe".
 */
export function plainCommand(words: Words, lexicon: Lexicon): Words | undefined {
  let command: Words | undefined;
  for (let rest = words; rest.length; rest = rest.slice(1)) {
    const text = lexicon.idioms.reduce(
      (plainer, [pattern, meaning]) => plainer.replace(pattern, meaning),
      rest.join(' '),
    );
    rest = text.trim().split(/ +/);
    if (isSettingOff(rest, lexicon)) continue;
    rest = withRealVerb(rest, lexicon);
    // In "right, I'll hop along" the sentence begins at "I'll", so "right" was no verb.
    if (/^(ill|id|lets)$/.test(rest[0] ?? '')) command = undefined;
    if (findVerb(rest, lexicon)) command = rest;
    if (!isLeadIn(rest[0] ?? '')) break;
  }
  return command;
}

export const withoutPrepositions = (words: Words): string[] =>
  words.filter((word) => !prepositions.includes(word));

export function splitObjects(words: Words): Pick<Sentence, 'object' | 'second'> {
  // In "look at the axe" the axe is the object, but in "chop with the axe" it is not.
  const joint = words.findIndex((word, at) =>
    at
      ? prepositions.includes(word) && withoutPrepositions(words.slice(0, at)).length
      : /^(with|using)$/.test(word),
  );
  return {
    object: withoutPrepositions(joint < 0 ? words : words.slice(0, joint)),
    second: joint < 0 ? [] : withoutPrepositions(words.slice(joint)),
  };
}

export function readSentence<V extends Verb>(typed: Words, lexicon: Lexicon<V>): Sentence<V> {
  const command = plainCommand(typed, lexicon);
  const words = command ?? typed;
  const [said, after] = (command && findVerb(command, lexicon)) ?? ['', words];
  const isPronoun = (word: string, at: number): boolean =>
    /^(that|this|those)$/.test(word) &&
    (at === after.length - 1 || prepositions.includes(after[at + 1] ?? ''));
  const rest = after.filter((word, at) => !fillers.includes(word) || isPronoun(word, at));
  const verb = lexicon.phrases.get(said) ?? lexicon.noVerb;
  return { verb, text: words.join(' '), said, rest, ...splitObjects(rest) };
}
