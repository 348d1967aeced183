import { moves } from '../actions/play.js';
import { commandFor } from '../actions/rules.js';
import { stemOf } from '../parser/grammar.js';
import { isRuledOut } from '../parser/later.js';
import { hasAny, leadIns, smallWords } from '../parser/words.js';
import { type State } from '../rules/state.js';
import { taskOf } from '../rules/work.js';
import type { SnowQuestAction } from '../types.js';
import { knownCell } from '../verbs/journeys.js';
import { openRiddle } from '../verbs/riddles.js';
import { monster, things } from '../world/index.js';
import { nameOf } from '../commands/verb.js';
import { lexicon } from './lexicon.js';
import { isUseful } from './suggest.js';

type Words = readonly string[];

const QUESTION = /^(wh\w+|how|is|are|does|did|should)$/;

const isDescription = (words: Words): boolean =>
  /\b(is|are|was|looks|seems|thats|theres|its(?! \w+ to )|lies|went|came|comes)\b/.test(
    words.join(' '),
  );

/** The names of the verbs that some words might be, wherever they stand. */
const verbsIn = (words: Words): string[] =>
  words.flatMap((word) => {
    const verb = lexicon.phrases.get(stemOf(word, lexicon));
    return verb ? nameOf(verb) : [];
  });

/** In a fight there are few things to mean, and any word for one of them will do. */
function gistOfFight(words: Words): string | undefined {
  const named = verbsIn(words).findLast((name) => /^(attack|block|dodge)$/.test(name));
  if (named) return named;
  if (/\b(a?way|aside|to (the|one) side)\b/.test(words.join(' '))) return 'dodge';
  const isTaunt = /\b(take (that|this)|another one|this ones? (is )?for)/.test(words.join(' '));
  const isAim = hasAny(words, monster.parts) && !isDescription(words);
  return isTaunt || isAim ? 'attack' : undefined;
}

/** Whether some words, in any order, ask for an action. */
function asksFor(action: SnowQuestAction, words: Words): boolean {
  const task = taskOf(action);
  if (task) {
    const names = [task.words, ...task.tools].join(' ');
    const isNamed = hasAny(withoutSmallWords(words), names);
    return isNamed && !isDescription(words);
  }
  if (!('thing' in action)) return false;
  const isNamed = hasAny(words, things[action.thing].words);
  if (action.verb === 'give') {
    return isNamed && (words.length === 1 || hasAny(words, 'here you your found brought'));
  }
  // The thing's name stands by itself, or after some verb that is not known.
  const isAlone =
    hasAny(withoutSmallWords(words).slice(0, 2), things[action.thing].words) &&
    !isDescription(words);
  const isWanted =
    hasAny(words, 'mine handy useful mean meant') ||
    verbsIn(words).some((name) => /^(take|pull|come)$/.test(name));
  return action.verb === 'take' && isNamed && (isAlone || isWanted);
}

const withoutSmallWords = (words: Words): Words => words.filter((word) => !smallWords.has(word));

/** The walk that some words point to, where the player knows the way. */
function gistOfWalk(state: State, words: Words): string | undefined {
  if (isDescription(words)) return undefined;
  const known = withoutSmallWords(words).filter(
    (word) =>
      (lexicon.placeWords.has(word) || lexicon.nameWords.has(word)) &&
      (knownCell(state, [word]) ?? state.cell) !== state.cell,
  );
  const goal = known.at(-1);
  // The name of a place by itself may be the answer to a riddle.
  const isAlone =
    !openRiddle(state) && withoutSmallWords(words).every((word) => known.includes(word));
  const isBound = lexicon.placeWords.has(goal ?? '') && hasAny(words, 'to into by');
  return goal && (isAlone || isBound) ? `go to ${goal}` : undefined;
}

/** A plain command for what some words are about, where their grammar has led nowhere. */
export function gistOf(state: State, words: Words): string | undefined {
  const opener = words.find((word) => !leadIns.includes(word)) ?? '';
  if (isRuledOut(words) || hasAny(words, 'they he she') || QUESTION.test(opener)) return undefined;
  if (state.fight) return gistOfFight(words);
  const action = moves(state).findLast((move) => isUseful(state, move) && asksFor(move, words));
  return action ? commandFor(action) : gistOfWalk(state, words);
}
