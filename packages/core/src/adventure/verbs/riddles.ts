import { wordsOf } from '../parser/tokens.js';
import { smallWords } from '../parser/words.js';
import { hasSubject } from '../prose/journal.js';
import { peopleHere, placeAt, type State } from '../rules/state.js';
import { canTell, subjectOf } from '../rules/talk.js';
import type { Clue } from '../story/world.js';
import { act, askBack, refuse, say, tell, type Context, type Reply } from './context.js';
import { nounFor, nounsOf } from './nouns.js';
import type { Handler, Verb } from './verb.js';

/** The answer to a riddle that somebody here has asked. */
export const openRiddle = (state: State): Clue | undefined =>
  state.world.clues.all.find(
    (clue) =>
      clue.guess &&
      !state.fight &&
      peopleHere(state).some(({ id }) => id === clue.by) &&
      canTell(state, clue),
  );

const singular = (word: string): string => word.replace(/s$/, '');

/** The verdict on a guess at an open riddle. Unless `isGuess`, only a word that could be right counts as one. */
export function judge(
  context: Context,
  words: readonly string[],
  isGuess = false,
): Reply | undefined {
  const { state } = context;
  const clue = openRiddle(state);
  if (!clue?.guess) return undefined;
  const { right, wrong } = clue.guess;
  const typed = words.filter((word) => !smallWords.has(word)).map(singular);
  const names = (answer: Iterable<string>): boolean =>
    [...answer].some((word) => typed.includes(singular(word)));
  const own = clue.guess.words?.flatMap(wordsOf) ?? [];
  const site = hasSubject(clue) && nounFor(state.world, placeAt(state, subjectOf(state, clue)));
  const answer = [...own, ...(site ? site.words : [])];
  const places = nounsOf(state.world).filter((noun) => site && noun.place && names(noun.words));
  if (words.includes('not') || words.includes('never'))
    return isGuess ? tell(context, 'remark') : undefined;
  if ((words.includes('or') && isGuess) || places.length > 1)
    return refuse(say(context, 'oneGuess'));
  // The verdict takes the place of the speech in which the answer is given away.
  if (names(answer)) return act(context, { verb: 'ask', clue: clue.id }, { told: () => right });
  return isGuess || places.length ? { text: wrong } : undefined;
}

const guess: Handler = (context, { text, phrases }) =>
  judge(context, [...text, ...phrases.flatMap(({ words }) => words)], true) ??
  tell(context, 'noRiddle');

const ANSWER = '(the|my)? (answer|guess) (is|must be)?';

export const riddleVerbs: readonly Verb[] = [
  {
    name: 'answer',
    mode: 'riddle',
    lines: [
      `(it is|its|is it|is that|is the answer|(it|that)? (must|could|might|has to|will|would) be|could it be|how about|what about|that is) (a|an|the) [text]`,
      '(it is|its|is it)? [=place]',
      '(a|an) [text]',
    ],
    alone: guess,
  },
  { name: 'answer', lines: [`${ANSWER} [text]`], alone: guess },
  {
    name: 'answer',
    lines: [ANSWER],
    isPrelude: true,
    alone: (context) =>
      openRiddle(context.state)
        ? askBack(say(context, 'what', { verb: 'answer' }), 'answer _')
        : tell(context, 'noRiddle'),
  },
];
