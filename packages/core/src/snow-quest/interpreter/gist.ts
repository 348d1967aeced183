import { moves } from '../actions/play.js';
import { commandFor } from '../actions/rules.js';
import { stemOf } from '../parser/grammar.js';
import { isRuledOut } from '../parser/later.js';
import { compass } from '../parser/route.js';
import { hasAny, leadIns, smallWords } from '../parser/words.js';
import { peopleHere, type State } from '../rules/state.js';
import { taskOf } from '../rules/work.js';
import type { SnowQuestAction } from '../types.js';
import { topicsOf } from '../verbs/finding.js';
import { knownCell } from '../verbs/journeys.js';
import { openRiddle } from '../verbs/riddles.js';
import { clues } from '../world/clues.js';
import { monster } from '../world/monster.js';
import { things } from '../world/things.js';
import { nameOf } from '../commands/verb.js';
import { actorWords } from '../commands/vocabulary.js';
import { lexicon } from './lexicon.js';
import { isUseful } from './suggest.js';

type Words = readonly string[];

const QUESTION = /^(wh(at|o|y|ere|ich|en)s?|how|is|are|does|did|should|ponder|find)$/;

const isDescription = (words: Words): boolean =>
  /\b(is|are|was|looks|seems|thats|theres|its(?! \w+ to )|lies|went|came)\b/.test(words.join(' '));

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
  if (/\b(a?way|sideways|aside|to (the|one) side)\b/.test(words.join(' '))) return 'dodge';
  const isTaunt = /\b(take (that|this)|(this|another) one)/.test(words.join(' '));
  return isTaunt || hasAny(words, `${monster.parts} blow`) ? 'attack' : undefined;
}

/** Whether some words, in any order, ask for an action. */
function asksFor(action: SnowQuestAction, words: Words): boolean {
  const task = taskOf(action);
  if (task) {
    const names = [task.words, ...task.tools].join(' ');
    const isNamed = hasAny(withoutSmallWords(words), names) || verbsIn(words).includes(action.verb);
    return isNamed && !isDescription(words);
  }
  if (!('thing' in action)) return false;
  const isNamed = hasAny(words, things[action.thing].words);
  if (action.verb === 'give') {
    const isMeant =
      isNamed || (hasAny(words, 'it this') && !words.some((word) => actorWords.has(word)));
    const isOffered = hasAny(words, 'here heres you your yours found brought give');
    return (isMeant && isOffered) || (isNamed && words.length === 1);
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

/** The way that some words point, by the compass or to a place that the player knows. */
function gistOfWalk(state: State, words: Words): string | undefined {
  if (isDescription(words)) return undefined;
  const ways = words.filter((word) => word.length > 1 && compass.has(word));
  if (ways.length) return `go ${words.slice(0, words.indexOf(ways[0] ?? '') + 1).join(' ')}`;
  const known = words.filter((word) => (knownCell(state, [word]) ?? state.cell) !== state.cell);
  const goal = known.findLast((word) => lexicon.placeWords.has(word)) ?? known.at(-1);
  // With somebody to hear it, the name of a place may be a question, or an answer to a riddle.
  const isAlone =
    !openRiddle(state) &&
    !topicsOf(state, words).some((id) => peopleHere(state).includes(clues[id].by)) &&
    words.every(
      (word) =>
        leadIns.includes(word) ||
        word === 'the' ||
        lexicon.placeWords.has(word) ||
        lexicon.nameWords.has(word),
    );
  const isPlace =
    lexicon.placeWords.has(goal ?? '') && hasAny(words, 'to toward into by off next at');
  const isBound = isPlace || verbsIn(words).includes('go');
  return goal && (isAlone || isBound) ? `go to ${goal}` : undefined;
}

/** A plain command for what some words are about, where their grammar has led nowhere. */
export function gistOf(state: State, words: Words): string | undefined {
  const opener = words.find((word) => !leadIns.includes(word)) ?? '';
  if (isRuledOut(words) || hasAny(words, 'they he she') || QUESTION.test(opener)) return undefined;
  if (state.fight) return gistOfFight(words);
  const legal = moves(state);
  const useful = legal.filter((move) => isUseful(state, move));
  if (words.slice(-2).join(' ') === 'do it') {
    const deed = useful.find((move) => move.verb === 'give' || taskOf(move));
    return deed ? commandFor(deed) : 'go there';
  }
  const [take, another] = useful.filter(({ verb }) => verb === 'take');
  const isBareTake =
    words.length < 3 && verbsIn(words)[0] === 'take' && withoutSmallWords(words).length < 2;
  if (take && !another && isBareTake) return commandFor(take);
  // "Clear the snow with my shovel" is whatever a shovel does.
  const tool = words.includes('with') ? words.slice(words.indexOf('with')) : [];
  const action =
    useful.findLast((move) => asksFor(move, words)) ??
    legal.find((move) => taskOf(move)?.tools.every((id) => hasAny(tool, things[id].words)));
  return action ? commandFor(action) : gistOfWalk(state, words);
}
