/** Parts a line into clauses, each with its mood and its link to the one before. */
import { readCommand, type Command, type Reader } from './commands.js';
import { endsOf, newSubject } from './ends.js';
import { ironies, retractions, type Link } from './english/clauses.js';
import { linkAt } from './links.js';
import {
  afterInterjections,
  avoidance,
  elsewhen,
  interjection,
  moodOf,
  opensQuestion,
  type Mood,
} from './moods.js';
import { holds, isAt, tableOf } from './table.js';
import { isPunctuation } from './tokens.js';
import type { Noun, Verb, Word } from './types.js';

/** What stands between a clause and the one before. */
interface Joint {
  readonly link: Link | undefined;
  /** The punctuation, if any. */
  readonly before: string;
  /** Another link came before its own, so it belongs to what follows, as in "and after taking it, go". */
  readonly isFronted: boolean;
}

export interface Clause<V extends Verb, N extends Noun> extends Joint {
  readonly mood: Mood | 'order' | 'fact' | 'retraction';
  readonly words: readonly Word[];
  /** The punctuation after it, if any. */
  readonly after: string;
  /** It has the form of a question. */
  readonly isInverted: boolean;
  readonly command?: Command<V, N> | undefined;
}

type Found<V extends Verb, N extends Noun> = Pick<Clause<V, N>, 'mood' | 'command'> & {
  readonly end: number;
};

/** A line with more is not read to its end. */
export const MOST_CLAUSES = 100;

const retraction = tableOf(retractions);
const irony = tableOf(ironies);

export function readClauses<V extends Verb, N extends Noun>(reader: Reader<V, N>): Clause<V, N>[] {
  const { lexicon, input } = reader;
  const { words } = input;
  const { isBreak, canEnd, commandAt, endOfProse } = endsOf(reader);
  const isAlone = (from: number, end: number): boolean => from === 0 && end >= words.length - 1;
  let hasOrder = false;

  /** The joint that begins at a place, and the place of the clause after it. */
  function jointAt(from: number): [Joint, number] {
    const links: Link[] = [];
    let before = '';
    let at = from;
    for (let word = words[at]; word; word = words[at]) {
      const found =
        (irony(words, at) ?? (at === 0 && commandAt(0))) ? undefined : linkAt(words, at);
      if (!found && !isPunctuation(word.text)) break;
      if (found) links.push(found.link);
      // "After, go north" is "then go north".
      else if (links.at(-1) === 'after') links.splice(-1, 1, 'then');
      if (!found && (before === '' || before === ',')) before = word.text;
      at = found?.end ?? at + 1;
    }
    return [
      { link: links.includes('or') ? 'or' : links.at(-1), before, isFronted: links.length > 1 },
      at,
    ];
  }

  /** Words that speak of another clause: "no, wait", "just kidding", or the "no" of "no go north". */
  function markerAt(at: number): Found<V, N> | undefined {
    const start = afterInterjections(words, at);
    const ironic = irony(words, at) ?? irony(words, start);
    if (ironic && !isAlone(at, ironic)) return { mood: 'doubt', end: ironic };
    const end = hasOrder ? retraction(words, at) : undefined;
    if (end === undefined || isAt(words, end, 'to')) return undefined;
    const isFollowed = !isAt(words, end - 1, 'no', 'stop') && commandAt(end);
    const isWhole =
      isPunctuation(words[end]?.text) ||
      (retraction(words, end) ?? newSubject(words, end)) ||
      isAt(words, end - 1, 'mean', 'meant');
    return isWhole || isFollowed ? { mood: 'retraction', end } : undefined;
  }

  function factAt(at: number): Found<V, N> | undefined {
    const command = readCommand(
      reader,
      at,
      (end) => isBreak(end) || !!commandAt(end),
      lexicon.facts,
    );
    return command && { mood: 'fact', command, end: command.end };
  }

  /** The command in "after taking it" and "once you have taken it". */
  function earlierCommandAt(at: number): Command<V, N> | undefined {
    const have = [at, at + 1].find((place) => isAt(words, place, 'have') && words[place + 1]?.past);
    return readCommand(
      { ...reader, input: { ...input, isPast: true } },
      have === undefined ? at : have + 1,
      canEnd,
    );
  }

  function orderAt(at: number, command: Command<V, N> | undefined): Found<V, N> | undefined {
    const [reading] = command?.readings ?? [];
    if (!command || !reading) return undefined;
    const { end } = command;
    const start = afterInterjections(words, at);
    // Beside another clause, "well" is no place and "wish me luck" no wish.
    if (start >= end && interjection(words, at) && !isAlone(at, end) && !reading.verb.isPrelude)
      return { mood: 'filler', end };
    const isShunned = reading.text.length > 0 && avoidance(words, start);
    return isShunned || elsewhen(words, end) ? undefined : { mood: 'order', command, end };
  }

  function proseAt(at: number, link: Link | undefined): Found<V, N> {
    const start = afterInterjections(words, at) + 1;
    // "No attack" may forbid it, and "no go north" may only correct.
    const isAfterNo = isAt(words, start - 1, 'no') && !/ing?$/.test(words[start]?.text ?? '');
    const [reading] = (isAfterNo && commandAt(start)?.readings) || [];
    if (reading?.verb.acts ?? reading?.phrases.length)
      return {
        mood: reading?.verb.acts && !newSubject(words, start) ? 'doubt' : 'filler',
        end: start,
      };
    const end = endOfProse(at);
    const prose = words.slice(at, end);
    if (hasOrder && holds(irony, prose)) return { mood: 'doubt', end };
    // "Tally ho!" before an order is only a cry.
    const isCry =
      !link &&
      isAt(words, end, '!') &&
      end < words.length - 1 &&
      prose.length < 4 &&
      prose.every(({ isVerb, isNoun, senses }) => !isVerb && !isNoun && senses.length < 2);
    const mood = moodOf(prose);
    return { mood: mood === 'unclear' && isCry ? 'fragment' : mood, end };
  }

  function clauseAt(at: number, link: Link | undefined): Found<V, N> {
    const marker = markerAt(at);
    if (marker) return marker;
    if (link === 'if' || link === 'unless') return factAt(at) ?? proseAt(at, link);
    if (link === 'after')
      return factAt(at) ?? orderAt(at, earlierCommandAt(at)) ?? proseAt(at, link);
    return orderAt(at, commandAt(at)) ?? proseAt(at, link);
  }

  const clauses: Clause<V, N>[] = [];
  for (let [joint, at] = jointAt(0); at < words.length && clauses.length <= MOST_CLAUSES;) {
    const { end, ...found } = clauseAt(at, joint.link);
    const isInverted = opensQuestion(words, afterInterjections(words, at));
    const after = isPunctuation(words[end]?.text) ? (words[end]?.text ?? '') : '';
    clauses.push({ ...joint, ...found, after, isInverted, words: words.slice(at, end) });
    hasOrder ||= found.command?.readings[0]?.verb.acts === true;
    [joint, at] = jointAt(end);
  }
  return clauses;
}
