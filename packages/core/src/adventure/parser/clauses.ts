/** Parts a line into clauses, each with its mood and its link to the one before. */
import { readCommand, type Command, type Reader } from './commands.js';
import * as english from './english/clauses.js';
import { adjectives } from './english/words.js';
import { adverb } from './match.js';
import {
  afterInterjections,
  avoidance,
  denial,
  elsewhen,
  interjection,
  moodOf,
  opensQuestion,
  type Mood,
} from './moods.js';
import { tableOf } from './table.js';
import type { Noun, Reading, Verb, Word } from './types.js';
import { isPunctuation } from './words.js';

export interface Clause<V extends Verb, N extends Noun> {
  readonly mood: Mood | 'order' | 'fact' | 'retraction';
  readonly link: english.Link | undefined;
  /** The punctuation before it and after it, if any. */
  readonly before: string;
  readonly after: string;
  readonly words: readonly Word[];
  /** Another link came before its own, so it belongs to what follows, as in "and after taking it, go". */
  readonly isFronted: boolean;
  /** It has the form of a question. */
  readonly isInverted: boolean;
  readonly command?: Command<V, N> | undefined;
}

const linkTables = Object.entries(english.links).map(
  ([link, words]) => [link as english.Link, tableOf([...words])] as const,
);
const retraction = tableOf(english.retractions);
const irony = tableOf(english.ironies);
const adjective = tableOf(adjectives);
/** They begin a new clause, though no comma says so. */
const newSubject = tableOf(['i', 'we', 'lets', 'let me', 'let us', 'time to', 'can i', 'can we']);
const newRemark = tableOf([
  'do not',
  'its',
  'you',
  'he is',
  'she is',
  'that is',
  'this is',
  'there is',
  'they are',
  'it looks',
  'it might',
]);

export function readClauses<V extends Verb, N extends Noun>(reader: Reader<V, N>): Clause<V, N>[] {
  const { lexicon, input } = reader;
  const { words } = input;
  const textAt = (at: number): string => words[at]?.text ?? '.';
  const isVerb = ({ senses, isKnown }: Word): boolean =>
    isKnown && senses.some(({ word }) => lexicon.isVerb(word));
  const isNoun = ({ senses, isKnown }: Word): boolean =>
    isKnown && senses.some(({ word }) => lexicon.byWord.has(word));

  function linkAt(at: number): { link: english.Link; end: number } | undefined {
    const next = words[at + 1];
    if (
      /^(to|for)$/.test(textAt(at)) &&
      !/^(go|going|off|about|want|need)$/.test(textAt(at - 1)) &&
      next &&
      (english.purposes.includes(next.text) ||
        (isVerb(next) && (!isNoun(next) || textAt(at) === 'to')))
    )
      return { link: 'because', end: at + 1 };
    const isAsking =
      /^(when|where)$/.test(textAt(at)) && english.auxiliaries.includes(textAt(at + 1));
    const isWhere =
      textAt(at) === 'where' &&
      (isPunctuation(textAt(at - 1)) || (!clauses.length && at === start)) &&
      !(textAt(at - 1) === ',' && clauses.at(-1)?.command?.readings[0]?.verb.acts);
    if (
      isAsking ||
      isWhere ||
      (textAt(at) === 'so' &&
        (english.auxiliaries.includes(textAt(at - 1)) ||
          (adjective(words, at + 1) && textAt(at + 2) !== 'i')))
    )
      return undefined;
    return linkTables
      .flatMap(([link, table]) => {
        const end = table(words, at);
        return end === undefined || end < (adverb(words, at) ?? 0) ? [] : { link, end };
      })
      .sort((a, b) => b.end - a.end)[0];
  }

  const isBreak = (at: number): boolean =>
    isPunctuation(textAt(at)) ||
    linkAt(at) !== undefined ||
    [denial, avoidance, retraction, irony, elsewhen, newSubject, newRemark].some((table) =>
      table(words, at),
    ) ||
    (opensQuestion(words, at) &&
      (english.questionWords.includes(textAt(at)) || /^(i|we|you)$/.test(textAt(at + 1))));

  /** Whether a plain order of two words or more begins here, as in "get lantern turn it on". */
  const orders = new Map<number, boolean>();
  function beginsOrder(at: number): boolean {
    const word = words[at];
    if (!orders.has(at) && word) {
      const command =
        isVerb(word) &&
        !word.text.endsWith('ing') &&
        readCommand(reader, at, (end) => isBreak(end) || isVerb(words[end] ?? word));
      orders.set(at, !!command && command.end > at + 1 && !command.readings[0]?.verb.isPrelude);
    }
    return orders.get(at) === true;
  }

  const canEnd = (at: number, { verb }: Reading<V, N>): boolean =>
    (isBreak(at) && !(textAt(at) === 'not' && english.auxiliaries.includes(textAt(at - 1)))) ||
    (!!(verb.acts ?? verb.isPrelude) && beginsOrder(at));

  /** A clause that is no command runs to the first place where another plainly begins. */
  function endOfProse(from: number): number {
    const isQuestion = opensQuestion(words, afterInterjections(words, from));
    let isDenied = false;
    for (let at = from + 1; ; at++) {
      if (isPunctuation(textAt(at))) return at;
      isDenied ||= !!(denial(words, at - 1) ?? avoidance(words, at - 1));
      const { link, end = at } = linkAt(at) ?? {};
      if (link === 'so' || link === 'but' || link === 'first' || (link === 'then' && !isDenied))
        return at;
      if (
        link === 'and' &&
        (newSubject(words, end) ?? readCommand(reader, end, canEnd)?.readings[0]?.heard.length)
      )
        return at;
      if (
        textAt(at) === 'lets' ||
        (isDenied && textAt(at) === 'just' && readCommand(reader, at, canEnd))
      )
        return at;
      const last = words[at - 1];
      if (isQuestion || !last || at < from + 2) continue;
      // "It is too dark go back" and "I have the axe I chop wood", but not "I saw the fox eat it".
      const isStated = adjective(words, at - 1) !== undefined;
      if (
        (isStated && !isDenied && beginsOrder(at)) ||
        ((isStated || isNoun(last)) && newSubject(words, at))
      )
        return at;
      if (avoidance(words, from) && last.text.endsWith('ing') && beginsOrder(at)) return at;
    }
  }

  function clauseAt(
    at: number,
    link: english.Link | undefined,
  ): Pick<Clause<V, N>, 'mood' | 'command'> & { end: number } {
    const start = afterInterjections(words, at);
    const ironyEnd = irony(words, at) ?? irony(words, start);
    if (ironyEnd && (at > 0 || ironyEnd < words.length - 1))
      return { mood: 'doubt', end: ironyEnd };
    const takenBack =
      clauses.some(({ command }) => command?.readings[0]?.verb.acts) && retraction(words, at);
    if (
      takenBack &&
      textAt(takenBack) !== 'to' &&
      (isPunctuation(textAt(takenBack)) ||
        retraction(words, takenBack) ||
        (!/^(no|stop)$/.test(textAt(takenBack - 1)) && readCommand(reader, takenBack, canEnd)) ||
        newSubject(words, takenBack))
    )
      return { mood: 'retraction', end: takenBack };

    const isCondition = link === 'if' || link === 'unless';
    const fact =
      (isCondition || link === 'after') &&
      readCommand(
        reader,
        at,
        (end) => isBreak(end) || !!readCommand(reader, end, canEnd),
        lexicon.facts,
      );
    if (fact) return { mood: 'fact', command: fact, end: fact.end };
    const command = isCondition
      ? undefined
      : link === 'after'
        ? earlierCommand(at)
        : readCommand(reader, at, canEnd);
    // Beside another clause, "well" is no place and "wish me luck" no wish.
    const isFiller =
      command &&
      start >= command.end &&
      (at > 0 || command.end < words.length - 1) &&
      !command.readings[0]?.verb.isPrelude &&
      interjection(words, at);
    if (isFiller) return { mood: 'filler', end: command.end };
    const isShunned = avoidance(words, start) && command?.readings[0]?.text.length;
    if (command && !isShunned && !elsewhen(words, command.end))
      return { mood: 'order', command, end: command.end };
    // "No attack" may forbid it, and "no go north" may only correct.
    if (
      textAt(start) === 'no' &&
      !/ing?$/.test(textAt(start + 1)) &&
      readCommand(reader, start + 1, canEnd)?.readings[0]?.verb.acts
    )
      return { mood: newSubject(words, start + 1) ? 'filler' : 'doubt', end: start + 1 };
    const end = endOfProse(at);
    return { mood: moodOf(words.slice(at, end), isVerb, isNoun), end };
  }

  /** The command in "after taking it" and "once you have taken it". */
  function earlierCommand(at: number): Command<V, N> | undefined {
    const have = [at, at + 1].find((place) => textAt(place) === 'have' && words[place + 1]?.past);
    return readCommand(
      { ...reader, input: { ...input, isPast: true } },
      have === undefined ? at : have + 1,
      canEnd,
    );
  }

  const clauses: Clause<V, N>[] = [];
  let start = 0;
  while (start < words.length) {
    let [at, before] = [start, ''];
    let link: english.Link | undefined;
    let links = 0;
    for (; at < words.length;) {
      const found = irony(words, at) ? undefined : linkAt(at);
      if (isPunctuation(textAt(at))) {
        before = before === '' || before === ',' ? textAt(at) : before;
        // "After, go north" is "then go north".
        if (link === 'after') link = 'then';
        at++;
      } else if (found && !(at === 0 && readCommand(reader, at, canEnd)))
        [link, at, links] = [link === 'or' ? link : found.link, found.end, links + 1];
      else break;
    }
    if (at >= words.length) break;
    const { end, ...clause } = clauseAt(at, link);
    const isInverted = opensQuestion(words, afterInterjections(words, at));
    const after = words[end] && isPunctuation(textAt(end)) ? textAt(end) : '';
    clauses.push({
      ...clause,
      link,
      before,
      after,
      isInverted,
      isFronted: links > 1,
      words: words.slice(at, end),
    });
    start = end;
  }
  return clauses;
}
