import { moves } from '../actions/play.js';
import { commandFor } from '../actions/rules.js';
import { stemOf } from '../parser/grammar.js';
import { isRuledOut } from '../parser/later.js';
import { hasAny, leadIns, smallWords } from '../parser/words.js';
import { peopleHere, type State } from '../rules/state.js';
import { taskOf } from '../rules/work.js';
import type { SnowQuestAction } from '../types.js';
import { weaponWords } from '../verbs/fighting.js';
import { knownCell } from '../verbs/journeys.js';
import { openRiddle } from '../verbs/riddles.js';
import { monster, people, things } from '../world/index.js';
import { nameOf } from '../commands/verb.js';
import { lexicon } from './lexicon.js';
import { isUseful } from './suggest.js';

/** A clause, as a gist is looked for in it. */
interface Clause {
  readonly text: string;
  readonly words: readonly string[];
  /** Its words less the small ones. */
  readonly content: readonly string[];
  /** The names of the verbs that its words might be, wherever they stand. */
  readonly verbs: readonly string[];
  /** It says how things are or were, and so asks for little. */
  readonly isDescription: boolean;
  /** Nothing else in its line was a command, so a bare name may be one. */
  readonly isAlone: boolean;
}

const NAMES = [...lexicon.placeWords, ...lexicon.nameWords].join(' ');
/** "A ship!" and "mine!" are no way to ask for a walk. */
const EXCLAMATION = /\ban? |^mine$|\b(\w+) \1\b/;
const QUESTION = /^(wh\w+|how|is|are|does|did|should)$/;
const DESCRIPTION =
  /\b(is|are|was|looks|look like|seems|thats|theres|its(?! \w+ to )|lies|went|came|comes|found|nice|reminds)\b/;

const ASKS_ADVICE = /\b(what to do|next (step|quest)|advice|stuck|now what)\b/;

/** In a fight there are few things to mean, and any word for one of them will do. */
function gistOfFight({ text, words, verbs, isDescription, isAlone }: Clause): string | undefined {
  const named = verbs.findLast((name) => /^(attack|block|dodge|flee)$/.test(name));
  if (/\b(run(ning)?|leg\w* it|leav(e|ing)|out of (here|th\w+ (?!way)))\b/.test(text))
    return 'flee';
  if (named) return named;
  if (/\b(a?way|aside|to (the|one) (side|left|right))\b/.test(text)) return 'dodge';
  const isTaunt = /\b(take (that|this)|another one|this ones? (is )?for)/.test(text);
  const isAim =
    isAlone &&
    (hasAny(words, monster.parts) ||
      (hasAny(words, weaponWords) && hasAny(words, 'in into with'))) &&
    !isDescription;
  return isTaunt || isAim ? 'attack' : undefined;
}

/** Whether a clause, in any order, asks for an action. */
function asksFor(action: SnowQuestAction, clause: Clause): boolean {
  const { words, content, verbs, isDescription } = clause;
  const task = taskOf(action);
  if (task) {
    const isNamed = hasAny(content, [task.words, ...task.tools].join(' '));
    return (isNamed || hasAny(verbs, action.verb)) && !isDescription;
  }
  if (action.verb === 'take' && content.at(-1) === 'mine' && words.length < 3)
    return clause.isAlone;
  if (!('thing' in action) || !hasAny(words, things[action.thing].words)) return false;
  if (action.verb === 'give') {
    const isForThem = hasAny(words, `here you your found brought ${people[action.person].words}`);
    return words.length === 1 || (isForThem && !hasAny(verbs, 'talk show look examine'));
  }
  // The thing's name stands by itself, or after some verb that is not known.
  const isBare = hasAny(content.slice(0, 2), things[action.thing].words) && !isDescription;
  if (action.verb === 'eat') return hasAny(verbs, 'eat');
  return isBare || hasAny([...words, ...verbs], 'mine handy useful mean meant take pull come pack');
}

/** The walk that a clause points to, where the player knows the way. */
function gistOfWalk(state: State, clause: Clause): string | undefined {
  const { text, words, content, isDescription } = clause;
  const known = content.filter(
    (word) =>
      (hasAny([word], NAMES) || /^\w\d$/.test(word)) &&
      (knownCell(state, [word]) ?? state.cell) !== state.cell,
  );
  const goal = known.at(-1);
  // The name of a place by itself may be the answer to a riddle.
  const isBare =
    !openRiddle(state) &&
    content.every(
      (word) =>
        hasAny([word], NAMES) || lexicon.nounWords.has(word) || /^(place|said|\w\d)$/.test(word),
    ) &&
    !EXCLAMATION.test(text);
  const isBound = lexicon.placeWords.has(goal ?? '') && hasAny(words, 'to into by try');
  return goal && !isDescription && (isBare || isBound) ? `go to ${goal}` : undefined;
}

/** What a clause asks to be told. */
function gistOfInquiry(state: State, { text, words }: Clause): string | undefined {
  const sought = words.findLast(
    (word) =>
      lexicon.actorWords.has(word) &&
      !peopleHere(state).some((id) => hasAny([word], people[id].words)),
  );
  if (sought && /\b(\w*where\w*|any|find)\b/.test(text)) return `find ${sought}`;
  return ASKS_ADVICE.test(text) ? 'ponder' : undefined;
}

/** A plain command for what some words are about, where their grammar has led nowhere. */
export function gistOf(
  state: State,
  words: readonly string[],
  isAlone: boolean,
): string | undefined {
  const text = words.join(' ');
  const clause: Clause = {
    text,
    words,
    content: words.filter((word) => !smallWords.has(word)),
    verbs: words.flatMap((word) => {
      const verb = lexicon.phrases.get(stemOf(word, lexicon));
      return verb && word !== 'fight' ? nameOf(verb) : [];
    }),
    isDescription: DESCRIPTION.test(text),
    isAlone,
  };
  const opener = words.find((word) => !leadIns.includes(word)) ?? '';
  const inquiry =
    isAlone || /^(any|wh|how)/.test(opener) ? gistOfInquiry(state, clause) : undefined;
  if (isRuledOut(words) || hasAny(words, 'they he she') || QUESTION.test(opener)) return inquiry;
  if (state.fight) return gistOfFight(clause);
  const actions = moves(state).filter((move) => isUseful(state, move) && asksFor(move, clause));
  const action = actions.at(-1);
  if (!action) return inquiry ?? gistOfWalk(state, clause);
  const taken = actions.flatMap((one) => (one.verb === 'take' ? one.thing : []));
  return action.verb === 'take' ? `take ${taken.join(' and ')}` : commandFor(action);
}
