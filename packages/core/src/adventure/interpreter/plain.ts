/** Says a step again in the short form that a player could learn. */
import type { Word } from '../parser/types.js';
import type { Noun } from '../verbs/nouns.js';
import type { Phrase, Reading } from '../verbs/verb.js';
import type { Step } from './lexicon.js';

const LONGEST_QUOTE = 60;

/** The player's own words, cut short if they are many. */
export function quote(words: readonly Word[]): string {
  const text = words
    .map((word) => word.text)
    .join(' ')
    .replaceAll(' ,', ',');
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text;
}

/** The words of a step, with each typo as a reading took it. */
export function mendedOf({ words }: Step, reading: Reading | undefined): string {
  const used = reading
    ? [
        ...reading.heard,
        ...reading.route,
        ...reading.text,
        ...reading.phrases.flatMap((phrase) => phrase.words),
      ]
    : [];
  return words
    .map(
      ({ text, senses }) =>
        senses.find(({ word, slip }) => slip && used.includes(word))?.word ?? text,
    )
    .join(' ');
}

export function plainOf(
  step: Step,
  reading: Reading | undefined = step.readings[0],
  spared: readonly Noun[] = [],
): string {
  if (!reading || !(reading.verb.acts ?? reading.verb.on)) return mendedOf(step, reading);
  const { verb, phrases, route, text } = reading;
  const things = [...new Set(step.mentions.flatMap(({ thing, key }) => (thing ? key : [])))];
  const nameOf = ({ words, nouns, pronoun, isAll, role }: Phrase): string => {
    if (isAll) return ['all', ...words].join(' ');
    // The clause that named it may be left out of the plain form.
    if (pronoun)
      return pronoun !== '_' && role === 'object' && things.length === 1 ? things.join() : pronoun;
    const actors = nouns.filter(({ thing, person }) => thing ?? person);
    return actors.length === 1 && actors.length === nouns.filter(({ task }) => !task).length
      ? (actors[0]?.key ?? '')
      : words.join(' ');
  };
  const named = (test: (phrase: Phrase) => unknown): string[] => phrases.filter(test).map(nameOf);
  const objects = verb.plain
    ? []
    : named(({ role, isException }) => role === 'object' && !isException);
  const others = phrases.some(({ isRest }) => isRest) ? step.mentions : [];
  const kept = phrases.some(({ isAll }) => isAll)
    ? [...spared, ...others].flatMap(({ thing, key }) => (thing ? key : []))
    : [];
  const exceptions = [...new Set([...named(({ isException }) => isException), ...kept])];
  const preposition = verb.name === 'use' ? 'on' : verb.name === 'ask' ? '' : 'to';
  return [
    (step.isErrand || verb.isErrand) && !verb.name.startsWith('go') && 'go and',
    verb.name,
    route.length ? route.join(' and ') : objects.join(' and '),
    exceptions.length > 0 && `except ${exceptions.join(' and ')}`,
    ...named(({ role }) => role === 'to').flatMap((name) => [preposition, name]),
    text.length > 0 &&
      `about ${text.filter((word) => !step.words.some((typed) => typed.text === word && !typed.senses.length)).join(' ') || text.join(' ')}`,
    ...(verb.site
      ? named(({ role, nouns }) => role === 'at' && nouns.some(({ place }) => place)).map(
          (name) => `at ${name}`,
        )
      : []),
    step.condition && `${step.condition.isUnless ? 'unless' : 'if'} ${quote(step.condition.words)}`,
  ]
    .filter(Boolean)
    .join(' ');
}
