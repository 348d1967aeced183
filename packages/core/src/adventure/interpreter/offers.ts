/** Puts a line that was not carried out into plain commands. */
import { acts } from '../parser/step.js';
import { list, sentences } from '../prose/words.js';
import { offering, say, type Reply, type Situation } from '../verbs/context.js';
import { bind } from './bind.js';
import { guessesAt } from './guess.js';
import type { Plan, Step } from './lexicon.js';
import { plainOf } from './plain.js';

const MOST_GUESSED_STEPS = 4;

export const chain = (commands: readonly (string | undefined)[]): string =>
  commands.filter(Boolean).join(', then ');

/** A reply that ends by asking whether one of some commands was meant. */
export function suggesting(situation: Situation, reply: Reply, commands: readonly string[]): Reply {
  const offered = offering(reply, commands.filter(Boolean));
  const [first, ...others] = offered.offers?.map(({ command }) => command) ?? [];
  if (!first) return reply;
  const question = others.length
    ? say(situation, 'offerSeveral', {
        commands: list(
          [first, ...others].map((command) => `"${command}"`),
          'or',
        ),
      })
    : say(situation, 'offerOne', { command: first });
  return { ...offered, text: sentences(reply.text, question) };
}

/** The whole line in plain commands, in each of the ways that it may have been meant. */
export function readingsOf(situation: Situation, { steps, spared, doubts }: Plan): string[] {
  const plain = (step: Step): string | undefined =>
    step.readings.length &&
    (acts(step) || !(step.readings[0]?.text.length || step.readings[0]?.verb.name === 'address'))
      ? plainOf(step, bind(situation, step, spared).command, spared)
      : undefined;
  const unclear = steps
    .filter(({ mood }) => mood === 'unclear' || mood === 'question')
    .slice(0, MOST_GUESSED_STEPS);
  const guesses = new Map(
    unclear.map((step) => {
      // "The rope" in "take the axe or the rope" has the verb of the step before.
      const verb = step.link ? (steps[steps.indexOf(step) - 1]?.words.slice(0, 1) ?? []) : [];
      const own = guessesAt(situation, step.words, step.mentions);
      return [
        step,
        own[0]?.hasVerb || !verb.length
          ? own
          : guessesAt(situation, [...verb, ...step.words], step.mentions),
      ];
    }),
  );
  const plains = steps.map(plain);
  const lineOf = (choice: number, skipped: (index: number) => boolean = () => false): string => {
    const commands = steps.map((step, index) => {
      const all = guesses.get(step) ?? [];
      const guess =
        step.mood === 'unclear' || step.link === 'or'
          ? (all[choice] ?? all[0])?.command
          : undefined;
      const isEcho = [plains[index - 1], plains[index + 1]].some(
        (other) => guess && other?.replace(/^go /, '') === guess,
      );
      return skipped(index) || isEcho ? undefined : (plains[index] ?? guess);
    });
    return chain(commands);
  };

  const choices = steps.flatMap(({ link }, index) =>
    link === 'or' && index ? [index - 1, index] : [],
  );
  if (choices.length)
    return [...new Set(choices)].map((chosen) =>
      lineOf(0, (index) => choices.includes(index) && index !== chosen),
    );
  const isDoubted = (index: number): boolean =>
    doubts.some(({ words, reason }) => reason === 'unsure' && words === steps[index]?.words);
  if (steps.some((_, index) => isDoubted(index))) return [lineOf(0, isDoubted), lineOf(0)];
  const isGuessed = [...guesses.values()].some(([best]) => best?.isLikely);
  const [best, understood] = [lineOf(0), chain(plains)];
  // A long line said three ways is too much to read.
  if (!understood) return [best, lineOf(1), lineOf(2)];
  return isGuessed ? [best, understood] : [understood, best];
}
