import { isKnownWord } from './spelling.js';
import type { Doubt, Lexicon, Noun, Scope, Verb } from './types.js';
import { isSameWord, pronouns } from './words.js';

const LONGEST_QUOTE = 24;

/** The nouns that a phrase may mean. Its last word that fits decides, and the others narrow it down. */
export function matchNouns<N extends Noun>(
  nouns: readonly N[],
  phrase: readonly string[],
  actorWords?: ReadonlySet<string>,
): N[] {
  const fits = (noun: N, word: string): boolean => noun.words.some((own) => isSameWord(own, word));
  const score = (noun: N): number => phrase.filter((word) => fits(noun, word)).length;
  for (const head of [...phrase].reverse()) {
    const exact = nouns.filter(({ words }) => words.includes(head));
    const found = exact.length ? exact : nouns.filter((noun) => fits(noun, head));
    const best = Math.max(...found.map(score));
    if (found.length) return found.filter((noun) => score(noun) === best);
    // "The ice axe" is an axe that is not here, and not the ice that is.
    if (actorWords?.has(head)) break;
  }
  return [];
}

export function unknownWord(word: string): Doubt {
  const shown = word.length > LONGEST_QUOTE ? `${word.slice(0, LONGEST_QUOTE)}...` : word;
  return {
    problem: 'unknown-word',
    ask: `I don't know the word "${shown}". Try "help" for some that I do.`,
  };
}

function notFound(phrase: readonly string[], lexicon: Lexicon): Doubt {
  const absent =
    phrase.findLast((word) => lexicon.actorWords.has(word)) ??
    phrase.findLast((word) => lexicon.nounWords.has(word));
  if (absent) return { problem: 'not-here', ask: `You see no ${absent} here.`, absent };
  const unknown = phrase.findLast(
    (word) => !isKnownWord(word, lexicon) && !lexicon.dictionary.has(word),
  );
  return unknown
    ? unknownWord(unknown)
    : { problem: 'not-here', ask: 'You see no such thing here.' };
}

/** Finds the one noun that a phrase means, or says why not. `pending` is the command with `_` for it. */
export type Finder<N extends Noun> = (phrase: readonly string[], pending: string) => N | Doubt;

export function createFinder<V extends Verb, N extends Noun>(
  lexicon: Lexicon<V>,
  scope: Scope<V, N>,
  suited: readonly N[],
): Finder<N> {
  return (phrase, pending) => {
    const named = matchNouns(scope.nouns, phrase, lexicon.actorWords);
    const isNamed = named.length > 0 || phrase.some((word) => lexicon.nounWords.has(word));
    const pronoun = !isNamed && phrase.find((word) => pronouns.includes(word) || word === 'you');
    const matches = pronoun ? scope.antecedents(pronoun) : named;
    const preferred = matches.filter(({ key }) => suited.some((noun) => noun.key === key));
    const likely = preferred.length ? preferred : matches;
    if (pronoun) {
      // With nothing named, "it" is the one thing that suits the verb.
      const meant = likely[0] ?? (suited.length === 1 ? suited[0] : undefined);
      return meant ?? { problem: 'incomplete', ask: `What do you mean by "${pronoun}"?`, pending };
    }

    const rivals = likely.filter(({ thing }) => thing).map(({ name }) => name);
    if (rivals.length > 1) {
      const ask = `Which do you mean: ${rivals.slice(0, -1).join(', ')} or ${rivals.at(-1)}?`;
      return { problem: 'ambiguous', ask, pending };
    }
    const head = phrase.at(-1) ?? '';
    // "The shiny box" is the tinderbox, where there is no other.
    const compound = scope.nouns.find(({ thing }) => head.length > 2 && thing?.endsWith(head));
    return likely[0] ?? compound ?? scope.mentioned(head) ?? notFound(phrase, lexicon);
  };
}
