/** Answers a line that holds no order and no question. */
import { adjectives } from '../parser/english/words.js';
import { smallWords } from '../parser/words.js';
import { isCompanion } from '../rules/state.js';
import { offering, tell, type Context, type Reply } from '../verbs/context.js';
import { nounsIn } from '../verbs/finding.js';
import { answer, chat, listenersOf } from '../verbs/listeners.js';
import { lookAt } from '../verbs/looking.js';
import { judge, openRiddle } from '../verbs/riddles.js';
import { isLocal, nounsHere, sightOf } from '../verbs/scope.js';
import { guessesAt } from './guess.js';
import { lexiconOf, type Step } from './lexicon.js';

const LONGEST_GUESS = 2;

const textsOf = ({ words }: Step): string[] => words.map(({ text }) => text);
const isDenial = ({ mood }: Step): boolean => ['denial', 'avoidance', 'doubt'].includes(mood);

/** The verdict on a clause that is a bare guess at an open riddle, such as "a snowman?" */
export function verdictOn(context: Context, step: Step): Reply | undefined {
  const { isVerb } = lexiconOf(context.state.world);
  const words = textsOf(step);
  const content = words.filter(
    (word) =>
      !smallWords.has(word) && !adjectives.includes(word) && !['guess', 'think'].includes(word),
  );
  // An answer may be a verb too, as "water" is.
  const isAnswer = openRiddle(context.state)?.guess?.words?.includes(content.join(' '));
  if (isAnswer && words.length - content.length <= 1) return judge(context, words, true);
  const isNamed =
    words.some((word) => ['a', 'an', 'the'].includes(word)) || words.length === content.length;
  const isBare =
    ['fragment', 'unclear', 'question'].includes(step.mood) && !/^(wh|how)/.test(words[0] ?? '');
  const isGuess =
    isBare &&
    isNamed &&
    content.length > 0 &&
    content.length <= LONGEST_GUESS &&
    (words[0] === 'the' || !content.some(isVerb));
  return isGuess && !step.readings.length ? judge(context, words, true) : undefined;
}

export function answerRemarks(context: Context, remarks: readonly Step[]): Reply {
  const { state } = context;
  if (remarks.some(isDenial) && remarks.every((step) => isDenial(step) || step.mood !== 'remark'))
    return tell(context, 'denied');
  const told = remarks.filter((step) => !isDenial(step));
  const words = told.flatMap(textsOf);
  const verdict = told.map((step) => verdictOn(context, step)).find(Boolean);
  if (verdict) return verdict;

  const listener = listenersOf(state).find((person) => !isCompanion(state, person));
  const called = told.find(({ readings }) => readings[0]?.verb.name === 'address')?.readings[0]
    ?.phrases[0]?.nouns[0];
  const [addressed] = listenersOf(state).filter(
    (person) => called?.isAnybody ?? called?.person === person,
  );
  if (addressed && told.length === 1) return chat(context, addressed);
  const isSpeech =
    listener && !state.fight && words.some((word) => word === 'you' || word === 'your');
  const near = nounsIn(context, words).find(
    (noun) => nounsHere(state).includes(noun) && isLocal(state, noun),
  );
  const guesses = state.ending
    ? []
    : guessesAt(
        context,
        told.flatMap((step) => step.words),
      );
  const reply =
    (isSpeech && answer(context, listener, words)) ||
    (near ? lookAt(context, sightOf(state, near)) : tell(context, 'remark'));
  return (reply.offers ?? reply.events)
    ? reply
    : offering(
        reply,
        guesses.map(({ command }) => command).filter((command) => !command.startsWith('examine')),
      );
}
