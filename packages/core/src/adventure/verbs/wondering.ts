/** Answers a question that no line of grammar fits. */
import { refusalOf } from '../actions/play.js';
import { guidance } from '../guide/advice.js';
import { auxiliaries } from '../parser/english/clauses.js';
import { smallWords } from '../parser/words.js';
import { placeAndWay, sentences } from '../prose/words.js';
import { cellOfPerson, has, peopleHere } from '../rules/state.js';
import { canBeDoneAt } from '../rules/work.js';
import { canAct, offering, say, tell, type Context, type Reply } from './context.js';
import { askAround, find, inJournal, isActor, nounsIn } from './finding.js';
import { answer, listenersOf, mentions, subjectsIn } from './listeners.js';
import { lookAt } from './looking.js';
import { nounFor, nounsOf, type Noun } from './nouns.js';
import { judge } from './riddles.js';
import { isLocal, nounsHere, sightOf } from './scope.js';
import { synonymsOf } from './synonyms.js';

/** What a task still lacks, for "how do I make a fire?" */
function howTo(context: Context, words: readonly string[]): Reply | undefined {
  const { state } = context;
  const scoreOf = ({ task, words: own }: Noun): number =>
    task
      ? Number(mentions(words, own)) +
        Number(
          [task.command, ...(task.phrases ?? [])].some((phrase) =>
            mentions(words, synonymsOf(phrase.replace(/ .*/, ''))),
          ),
        ) +
        Number(!!task.at && canBeDoneAt(state, task))
      : 0;
  const [best] = nounsOf(state.world)
    .filter((noun) => scoreOf(noun) > 1)
    .sort((a, b) => scoreOf(b) - scoreOf(a));
  if (!best?.task || state.fight) return undefined;
  const { move, command } = best.task;
  const refused = !canAct(state, move) && refusalOf(state, move);
  return refused
    ? { text: refused.excuse }
    : offering(tell(context, 'canDo', { command }), [command]);
}

/** Answers "who is", with no more than the player has seen or can be told here. */
function identify(context: Context, words: readonly string[]): Reply | undefined {
  const { state } = context;
  const { person, isMonster } = nounsIn(context, words).find(isActor) ?? {};
  if (person && state.met.includes(person.id))
    return {
      text: sentences(
        person.description,
        say(context, 'metAt', { place: placeAndWay(state, cellOfPerson(state, person)) }),
      ),
    };
  const gossip = peopleHere(state)
    .flatMap(({ id, opinions = [] }) => (state.met.includes(id) ? opinions : []))
    .find((opinion) => mentions(words, opinion.words));
  if (gossip) return { text: gossip.text };
  if (isMonster) return tell(context, 'monsterAway');
  const known =
    (has(state, person?.trade?.wants) && person?.trade?.known) || say(context, 'stranger');
  return (person ?? words.includes('who')) ? tell(context, 'othersKnow', { known }) : undefined;
}

/** Answers a question about anything, from whoever is here, from what is in sight, or from the journal. */
export function wonder(context: Context, words: readonly string[]): Reply {
  const { state } = context;
  const subject = subjectsIn(context, words);
  const named = nounsIn(context, subject);
  const near = named.find((noun) => nounsHere(state).includes(noun) && isLocal(state, noun));
  const [listener] = listenersOf(state);
  const somebody =
    mentions(words, ['he', 'she', 'who']) &&
    words.every((word) => smallWords.has(word) || word.endsWith('ing')) &&
    listener;
  const isHow = words.includes('how');
  if (state.fight && (isHow || !near || words.includes('i'))) return { text: guidance(state) };
  if (words.includes('where')) return find(context, words);
  const seen = near ?? (somebody ? nounFor(state.world, somebody) : undefined);
  const isAboutSight = seen && !isHow && !words.includes('you');
  // One who wonders whether to do something has not yet turned to anybody.
  const isMusing =
    !words.includes('you') &&
    (auxiliaries.includes(words[0] ?? '') ||
      mentions(words, ['if', 'should', 'would', 'why', 'when']));
  const isAsked = !isAboutSight && !isMusing;
  return (
    judge(context, words.includes('it') ? words : []) ??
    (isAsked ? askAround(context, words) : undefined) ??
    (listener && isAsked ? answer(context, listener, words) : undefined) ??
    (isHow ? howTo(context, subject) : undefined) ??
    (seen ? lookAt(context, sightOf(state, seen)) : undefined) ??
    inJournal(context, words) ??
    identify(context, isHow ? [] : words) ??
    (named.some(isActor) && !isMusing ? find(context, words) : undefined) ??
    (/^(what|which|how|should)$/.test(words[0] ?? '')
      ? { text: guidance(state) }
      : tell(context, 'fairQuestion'))
  );
}
