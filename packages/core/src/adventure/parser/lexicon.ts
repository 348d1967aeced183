import { compile, literalsOf, type Pattern } from './grammar.js';
import type { Names, Noun, Verb, Vocabulary, Word } from './types.js';
import { createWordReader, smallWords } from './words.js';

interface Line<V extends Verb, N extends Noun> {
  readonly verb: V;
  readonly pattern: Pattern<N>;
  /** Its place among all the lines, the likeliest first. */
  readonly rank: number;
}

/** Gives the lines that can begin with a word. */
export type Grammar<V extends Verb, N extends Noun> = (word: string) => readonly Line<V, N>[];

/** A vocabulary, made ready for reading. */
export interface Lexicon<V extends Verb, N extends Noun> extends Names<N> {
  readonly readWords: (line: string) => Word[];
  readonly modifiers: ReadonlySet<string>;
  readonly commands: Grammar<V, N>;
  readonly facts: Grammar<V, N>;
  /** What may follow any command: with what, where and what for. */
  readonly adjuncts: Pattern<N>;
  /** The verbs that have a line which begins with a word. */
  readonly verbsFor: (word: string) => readonly V[];
}

const ADJUNCTS = `(
  (with|using|with help of|by using) [with:noun] (and [with:noun])?
  | (from|off|off of|out of) [from:noun]
  | (at|in|on|by|near|near to|near of|against|beside|next to|close to|under|inside|into|onto|around|among|in front of) [at:noun]
  | for [for:=noun]
  | of [for:=noun]
  | [times]
)*`;

export function createLexicon<V extends Verb, N extends Noun>({
  verbs,
  nouns,
  facts,
  prose,
}: Vocabulary<V, N>): Lexicon<V, N> {
  const byWord = new Map<string, N[]>();
  for (const noun of nouns) {
    for (const word of noun.words) byWord.set(word, [...(byWord.get(word) ?? []), noun]);
  }
  const allLines = [...verbs, ...facts].flatMap(({ lines }) => lines);
  const literals = new Set([...allLines, ADJUNCTS].flatMap(literalsOf));
  const names: Names<N> = {
    byWord,
    isVerb: (word) => !smallWords.has(word) && commands(word).length > 0,
  };

  function grammarOf(all: readonly V[]): Grammar<V, N> {
    const byFirst = new Map<string, Line<V, N>[]>();
    let rank = 0;
    for (const verb of all.toSorted((a, b) => Number(!a.mode) - Number(!b.mode))) {
      for (const text of verb.lines) {
        const line = { verb, pattern: compile(text, names), rank: rank++ };
        for (const first of new Set(line.pattern.firsts))
          byFirst.set(first, [...(byFirst.get(first) ?? []), line]);
      }
    }
    return (word) => byFirst.get(word) ?? [];
  }

  const commands = grammarOf(verbs);
  const verbsFor = (word: string): V[] =>
    smallWords.has(word) ? [] : commands(word).map(({ verb }) => verb);

  const readWords = createWordReader({ literals, prose, ...names });

  return {
    ...names,
    modifiers: new Set(nouns.flatMap(({ modifiers }) => [...modifiers])),
    readWords,
    commands,
    facts: grammarOf(facts),
    adjuncts: compile(ADJUNCTS, names),
    verbsFor,
  };
}
