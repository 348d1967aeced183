/** The plain commands that some words may have been about. They are only ever offered. */
import { moves } from '../actions/play.js';
import { isMove } from '../actions/rule.js';
import { commandFor } from '../actions/rules.js';
import { compass } from '../parser/english/words.js';
import type { Word } from '../parser/types.js';
import { smallWords } from '../parser/words.js';
import { taskOf } from '../rules/work.js';
import type { AdventureAction } from '../types.js';
import { chances } from '../verbs/chances.js';
import type { Situation } from '../verbs/context.js';
import { goTo } from '../verbs/journeys.js';
import { type Noun } from '../verbs/nouns.js';
import { isLocal, nounsHere } from '../verbs/scope.js';
import { knownCell } from '../verbs/whereabouts.js';
import { lexiconOf } from './lexicon.js';

export interface Guess {
  readonly command: string;
  /** The words have a verb for it, and do not only name its object. */
  readonly hasVerb: boolean;
  /** They leave little doubt of it. */
  readonly isLikely: boolean;
}

const VERB = 3;
const NOUN = 4;
const TOOL = 2;

export function guessesAt(
  situation: Situation,
  clause: readonly Word[],
  mentions: readonly Noun[] = [],
): Guess[] {
  const { state } = situation;
  const { world } = state;
  const lexicon = lexiconOf(world);
  // What is ruled out is no guide to what is wanted.
  const denied = clause.findIndex(({ text }) =>
    ['not', 'no', 'never', 'but', 'except', 'without'].includes(text),
  );
  const words = denied > 0 ? clause.slice(0, denied) : clause;
  const senses = [
    ...new Set(
      words.flatMap(({ text, senses: all, past }) =>
        smallWords.has(text) ? [] : [...all.slice(0, 3).map(({ word }) => word), past ?? text],
      ),
    ),
  ];
  const verbs = senses.flatMap((word) =>
    lexicon.verbsFor(word).filter(({ mode }) => !mode || state.fight),
  );
  const hasPronoun = words.some(({ text }) => ['it', 'them', 'that', 'they', 'one'].includes(text));
  const isPersonal = words.some(({ text }) => ['him', 'her', 'his'].includes(text));
  const nouns = [
    ...senses.flatMap((word) => lexicon.byWord.get(word) ?? []),
    ...(hasPronoun ? mentions : []),
  ];
  const namesThing = (id: string): boolean => nouns.some(({ thing }) => thing?.id === id);
  const useful = chances(state).map((action) => commandFor(world, action));

  /** How well the words name what an action is done to, or `undefined` if they must and do not. */
  function nounScore(action: AdventureAction): number | undefined {
    const task = taskOf(world, action);
    if (task)
      return nouns.some((noun) => noun.task === task)
        ? NOUN - 1
        : task.needs?.some(namesThing)
          ? TOOL
          : 0;
    if (isMove(action, 'go'))
      return senses.some((word) => word.length > 1 && compass.get(word) === action.direction)
        ? NOUN + 1
        : undefined;
    const isAddressed =
      'person' in action &&
      (isPersonal || nouns.some(({ person }) => person?.id === action.person));
    if ('thing' in action) {
      if (namesThing(action.thing)) return NOUN + Number(isAddressed);
      return action.verb === 'drop' || nouns.some(({ thing }) => thing)
        ? undefined
        : Number(isAddressed);
    }
    if (isMove(action, 'ask')) return undefined;
    const wielded = nouns.some(
      ({ thing, isMonster }) => (thing?.wielded ?? (isMonster && 'attack')) === action.verb,
    );
    return isAddressed || wielded ? TOOL : 0;
  }

  const scored = moves(state).flatMap((action) => {
    const command = commandFor(world, action);
    const name = taskOf(world, action)?.command ?? action.verb;
    // A word that begins the lines of many verbs says little about any of them.
    const hits = senses
      .map(
        (word) =>
          new Set(
            lexicon
              .verbsFor(word)
              .filter((verb) => verbs.includes(verb))
              .map((verb) => verb.name),
          ),
      )
      .filter((names) => names.has(name));
    const verb = Math.max(
      0,
      ...hits.map(({ size }) => VERB / Math.sqrt(size)),
      senses.includes(name.replace(/ .*/, '')) ? VERB : 0,
    );
    const noun = nounScore(action);
    const isUseful = useful.includes(command) || action.verb === 'go';
    if (noun === undefined || verb + noun < 2 || !(verb >= 2 || isUseful)) return [];
    return {
      command,
      hasVerb: verb > 0 || action.verb === 'go',
      score: verb + noun + Number(isUseful) / 2,
    };
  });

  // Several things may be meant at once.
  for (const verb of ['take', 'drop']) {
    const alike = scored.filter(
      ({ command, score }) => command.startsWith(`${verb} `) && score >= NOUN,
    );
    const [first, second] = alike;
    const things = alike.map(({ command }) => command.slice(verb.length + 1));
    if (first && second) scored.unshift({ ...first, command: `${verb} ${things.join(' and ')}` });
  }

  const cell = state.fight
    ? undefined
    : knownCell(
        situation,
        nouns.filter(({ place, person }) => place ?? person),
      );
  const sight = nounsHere(state).find((noun) => nouns.includes(noun) && isLocal(state, noun));
  const isBound = verbs.some(({ name }) => name === 'go to');
  const isLooking = verbs.some(({ name }) => name === 'examine');
  return [
    ...scored,
    ...(cell === undefined || cell === state.cell
      ? []
      : [{ command: goTo(state, cell), hasVerb: isBound, score: isBound ? NOUN + 1 : TOOL }]),
    ...(sight
      ? [{ command: `examine ${sight.key}`, hasVerb: isLooking, score: isLooking ? NOUN + 1 : 1 }]
      : []),
  ]
    .sort((a, b) => b.score - a.score)
    .map((guess) => ({
      ...guess,
      isLikely: guess.score > NOUN || (guess.hasVerb && guess.score >= VERB),
    }));
}
