import { splitObjects, withoutPrepositions } from './grammar.js';
import { createFinder, matchNouns } from './nouns.js';
import type { Command, Doubt, Lexicon, Noun, Question, Scope, Sentence, Verb } from './types.js';
import { everything, hasAny } from './words.js';

type Words = readonly string[];

const isDoubt = (found: Noun | Doubt | undefined): found is Doubt =>
  found !== undefined && 'problem' in found;

const splitList = (words: Words): Words[] =>
  words
    .join(' ')
    .split(/\band\b/)
    .map((phrase) => phrase.split(' ').filter(Boolean))
    .filter((phrase) => phrase.length);

/** The words up to the first that matches, and those after it. */
function cutAt(words: Words, pattern: RegExp): [before: Words, after?: Words] {
  const at = words.findIndex((word) => pattern.test(word));
  return at < 0 ? [words] : [words.slice(0, at), words.slice(at + 1)];
}

/** Finds the nouns of a sentence, in the shape that its verb takes them. */
export function findObjects<V extends Verb, N extends Noun>(
  sentence: Sentence<V>,
  lexicon: Lexicon<V>,
  scope: Scope<V, N>,
): Command<V, N> | Question<V, N> {
  const { verb, said, rest } = sentence;
  // In "the cheese but not the fish", the fish is not meant.
  const [meant] = cutAt(rest, /^(not|but)$/);
  const { object, second } = splitObjects(meant);
  const suited = scope.suited(verb);
  const find = createFinder(lexicon, scope, suited);
  const isHere = (word: string): N | undefined => matchNouns(scope.nouns, [word])[0];
  // Somebody who is named and absent is still who is meant, so that nobody else stands in.
  const isName = (word: string): boolean =>
    /^(him|her)$/.test(word) || lexicon.nameWords.has(word) || isHere(word)?.person !== undefined;

  function settle(
    found: readonly (N | Doubt)[],
    target?: N | Doubt,
  ): Command<V, N> | Question<V, N> {
    // Half of a list is worth doing, but nothing is done for somebody who is not there.
    if (isDoubt(target)) return { ...sentence, nouns: [], ...target };
    const clear = found.filter((noun): noun is N => !isDoubt(noun));
    const nouns = [...new Map(clear.map((noun) => [noun.key, noun])).values()];
    return { ...sentence, nouns, target, ...found.find(isDoubt) };
  }

  function all(): (N | Doubt)[] {
    const pending = `${said} all except _`;
    const [kind, after] = cutAt(rest, /^(except|but)$/);
    if (after?.length === 0) return [{ problem: 'incomplete', ask: 'All except what?', pending }];
    const spared = splitList(after ?? []).flatMap((phrase): (N | Doubt)[] => {
      const named = matchNouns(suited, phrase);
      return named.length ? named : [find(phrase, pending)];
    });
    // An exception that is not understood stops everything, or "drop all but" would drop too much.
    if (spared.some(isDoubt)) return spared.filter(isDoubt);
    const ofKind = matchNouns(suited, kind);
    const chosen = (ofKind.length ? ofKind : suited).filter(
      ({ key }) => !spared.some((noun) => !isDoubt(noun) && noun.key === key),
    );
    return chosen.length ? chosen : [{ problem: 'not-here', ask: `There is nothing to ${said}.` }];
  }

  function speech(): Command<V, N> | Question<V, N> {
    const [before, about] = cutAt(rest, /^(about|for|wheres?|how|whats?|who|why|if)$/);
    const names = before.filter(isName);
    const nouns = before.filter(
      (word) => word !== 'me' && lexicon.nounWords.has(word) && !lexicon.personWords.has(word),
    );
    const named = names.length || verb.isFree || rest[0] === 'me' ? names : nouns;
    // "Ask sword" is short for "ask about the sword", unless it names somebody who is here.
    const isTopic =
      said === 'ask' &&
      !hasAny(rest, 'him her') &&
      rest.length === named.length &&
      !matchNouns(scope.nouns, named)[0]?.person;
    const who = isTopic ? [] : named;
    const topic = about ?? withoutPrepositions(before).filter((word) => !who.includes(word));
    return { ...settle([], who.length ? find(who, `${said} to _`) : undefined), second: topic };
  }

  // "Give the old man the fish" has no preposition, and "trade fish for coat" names nobody.
  function gift(): Command<V, N> | Question<V, N> {
    const words = withoutPrepositions(cutAt(meant, /^(for|and)$/)[0]);
    const names = meant.filter((word) => isName(word) || lexicon.personWords.has(word));
    const who = names.length
      ? names.filter((word) => names.length < 2 || !/^(him|her)$/.test(word))
      : second.filter(
          (word) => object.length && words.includes(word) && word !== 'you' && !isHere(word)?.thing,
        );
    // An "it" that stands for nothing yet is left for the verb to settle.
    const isVague = (word: string): boolean => word === 'it' && !scope.antecedents(word).length;
    const offered = words.filter(
      (word) =>
        !who.includes(word) &&
        !names.includes(word) &&
        !/^(you|back)$/.test(word) &&
        !isVague(word),
    );
    const things = offered.filter((word) => lexicon.actorWords.has(word));
    const what = things.length ? things : offered;
    return settle(
      what.length ? [find(what, `${said} _ to ${who.join(' ')}`)] : [],
      who.length ? find(who, `${said} ${what.join(' ')} to _`) : undefined,
    );
  }

  /** "Axe rope" is two phrases with no "and", but "fishing line" is one. */
  function apart(phrase: Words): Words[] {
    const things = phrase.map((word) => isHere(word)?.thing);
    const areDistinct = things.every((thing, at) => thing && things.indexOf(thing) === at);
    return areDistinct ? phrase.map((word) => [word]) : [phrase];
  }

  if (verb.shape === 'speech') return speech();
  if (verb.shape === 'gift') return gift();
  if (!verb.object) return settle([]);
  const [target] = matchNouns(scope.nouns, second);
  const pending = `${said} _`;
  if (!object.length) {
    const name = said.length > 2 ? said : verb.phrases.replace(/,.*/, '');
    const doubt: Doubt = { problem: 'incomplete', ask: `What do you want to ${name}?`, pending };
    const isPlain = suited.length === 1 && !verb.isWeighty;
    const meant = isPlain ? suited : [doubt];
    return settle(verb.object === 'needed' ? meant : [], target);
  }
  if (verb.shape !== 'list') return settle([find(object, pending)], target);
  // With no one thing for it to stand for, "them" is all that the verb suits.
  const isPlural =
    object.includes('them') &&
    !scope
      .antecedents('them')
      .some(({ key, thing }) =>
        thing ? suited.some((noun) => noun.key === key) : key.endsWith('s'),
      );
  if (isPlural || object.some((word) => everything.includes(word))) return settle(all(), target);
  // A list may run past a preposition, as in "the axe from the sledge and the rope".
  const phrases = splitList(meant).map((phrase) => splitObjects(phrase).object);
  const found = phrases.flatMap(apart).map((phrase) => find(phrase, pending));
  return settle(found.length ? found : [find(object, pending)], target);
}
