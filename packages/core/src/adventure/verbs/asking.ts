/** Questions, which are answered from what the player can see, is told here or has noted. */
import { refusalOf } from '../actions/play.js';
import { guidance } from '../guide/advice.js';
import { smallWords } from '../parser/words.js';
import { openNotes, quoteJournal } from '../prose/journal.js';
import { describeExits, nearestWarmth, wayToWarmth } from '../prose/scene.js';
import { paragraphs, placeAndWay, placeName, sentences } from '../prose/words.js';
import { isArmed } from '../rules/fight.js';
import { cellOfPerson, has, isCompanion, isFood, isWarm, peopleHere } from '../rules/state.js';
import { canBeDoneAt } from '../rules/work.js';
import type { Clue } from '../story/world.js';
import { canAct, offering, say, tell, type Context, type Reply } from './context.js';
import { give, takerOf, wantedHere } from './giving.js';
import { eat, take } from './handling.js';
import { knownCell, pointTo } from './journeys.js';
import { lookAt } from './looking.js';
import { isLocal, nounFor, nounsHere, nounsOf, sightOf, type Noun } from './nouns.js';
import { judge } from './riddles.js';
import { synonymsOf } from './synonyms.js';
import {
  answer,
  listenersOf,
  mentions,
  shrugOf,
  subjectsIn,
  tellOneOf,
  topicsOf,
} from './talking.js';
import type { Handler, Verb } from './verb.js';
import { SHELTER } from './walking.js';

type Words = readonly string[];

const isActor = ({ thing, person, isMonster, kinds }: Noun): boolean =>
  !!(thing ?? person ?? (isMonster && !kinds.includes('part')));

/** The nouns that some words name, the last first, since the subject of a question comes late in it. */
export const nounsIn = ({ state }: Context, words: Words): Noun[] =>
  words
    .toReversed()
    .flatMap((word) =>
      nounsOf(state.world).filter(
        (noun) =>
          !noun.task &&
          !noun.isAnybody &&
          (noun.words.has(word) || (word.length > 3 && noun.words.has(word.replace(/s$/, '')))) &&
          word !== 'me',
      ),
    );

/** The clues that some words are about, the likeliest first. */
function cluesOn(context: Context, words: Words): Clue[] {
  const { state } = context;
  const isListener = (word: string): boolean =>
    peopleHere(state).some((person) => nounFor(state.world, person).words.has(word));
  return subjectsIn(context, words)
    .filter((word) => !isListener(word) && !state.fight)
    .toReversed()
    .flatMap((word) => state.world.clues.all.filter((clue) => mentions([word], topicsOf(clue))));
}

/** What anybody here can tell of a subject, or has told already. */
export const askAround = (context: Context, words: Words): Reply | undefined =>
  tellOneOf(
    context,
    cluesOn(context, words).filter(({ by }) =>
      peopleHere(context.state).some(({ id }) => id === by),
    ),
    words,
  );

function inJournal(context: Context, words: Words): Reply | undefined {
  const topics = cluesOn(context, words).map(({ id }) => id);
  const notes = openNotes(context.state).filter(({ id }) => topics.includes(id));
  return notes.length ? { text: quoteJournal(context.state, ...notes) } : undefined;
}

/** Answers "where is", or says that the player does not know. */
function find(context: Context, words: Words): Reply {
  const { state, memory } = context;
  const all = nounsIn(context, subjectsIn(context, words));
  const others = all.filter(
    (noun) => isActor(noun) && !(noun.person && nounsHere(state).includes(noun)),
  );
  const named =
    others.length && !all[0]?.place ? [...others, ...all.filter(({ place }) => place)] : all;
  const [sought] = named.filter(isActor);
  const near = nounsHere(state).find(
    (noun) => named.includes(noun) && (!sought || noun === sought),
  );
  if (near && isActor(near))
    return tell(context, has(state, near.thing?.id) ? 'inBackpack' : 'rightHere', {
      it: sightOf(state, near).name,
    });
  if (sought) memory.it = sought.key;
  const told = askAround(context, words);
  if (told) return told;
  const cell = knownCell(context, named);
  if (cell !== undefined && cell !== state.cell) return pointTo(context, cell);
  const [listener] = listenersOf(state).filter((person) => !isCompanion(state, person));
  if (near) return { text: sightOf(state, near).description };
  const it = sought ? sightOf(state, sought).name : 'that';
  return (
    inJournal(context, words) ?? {
      text: named.length
        ? paragraphs(listener && shrugOf(context, listener), say(context, 'notKnown', { it }))
        : guidance(state),
    }
  );
}

/** What a task still lacks, for "how do I make a fire?" */
function howTo(context: Context, words: Words): Reply | undefined {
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
function identify(context: Context, words: Words): Reply | undefined {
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
export function wonder(context: Context, words: Words): Reply {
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
  return (
    judge(context, words.includes('it') ? words : []) ??
    (isAboutSight ? undefined : askAround(context, words)) ??
    (listener && !isAboutSight ? answer(context, listener, words) : undefined) ??
    (isHow ? howTo(context, subject) : undefined) ??
    (seen ? lookAt(context, sightOf(state, seen)) : undefined) ??
    inJournal(context, words) ??
    identify(context, isHow ? [] : words) ??
    (named.some(isActor) ? find(context, words) : undefined) ??
    (/^(what|which|how|should)$/.test(words[0] ?? '')
      ? { text: guidance(state) }
      : tell(context, 'fairQuestion'))
  );
}

/** Takes what is here, hands over what is wanted, and asks after what is not here. */
const want: Handler = (context, command) => {
  const { state } = context;
  const { named, words, said, phrases } = command;
  const near = nounsHere(state).find((noun) => named.includes(noun));
  const sight = near && sightOf(state, near);
  const price = wantedHere(state).find((thing) =>
    named.some((noun) => noun.thing?.id === takerOf(state, thing)?.trade?.gives),
  );
  if (price)
    return offering(tell(context, 'covets', { person: takerOf(state, price)?.name ?? '' }), [
      `give ${nounFor(state.world, price).key}`,
    ]);
  if (!sight?.thing)
    return find(
      context,
      phrases.flatMap((phrase) => phrase.words),
    );
  const isOwn = words.some((word) => ['i', 'we', 'lets', 'me'].includes(word));
  if (said === 'have' && !isOwn && takerOf(state, sight.thing))
    return give(context, sight, command);
  const isMeal = said === 'have' && isFood(sight.thing) && has(state, sight.thing.id);
  return (isMeal ? eat : take)(context, sight, command);
};

const seek: Handler = (context, { text }) => find(context, text);

export const askingVerbs: readonly Verb[] = [
  {
    name: 'take',
    lines: [
      '(want|need|have|would like) [noun]',
      '(can|may|could) i have [noun]',
      '(give|lend|borrow|sell|hand|pass) (me|us) back? [noun] back?',
    ],
    acts: true,
    takesAdjuncts: true,
    alone: want,
  },
  {
    name: 'where am i',
    lines: ['where (am i|i am|are we|is this place?)?'],
    alone: (context) => ({
      text: sentences(
        say(context, 'youAreAt', { place: placeName(context.state, context.state.cell) }),
        describeExits(context.state),
      ),
    }),
  },
  {
    name: 'find shelter',
    lines: [
      `((how|where) (do|can) i|how to|where is)? (find|seek|get|keep|stay|need|look for) ${SHELTER}`,
      `where is ${SHELTER}`,
      '(warm|heat) (up|me|myself|hands|self) up?',
    ],
    takesAdjuncts: true,
    isPrelude: true,
    alone(context) {
      const { state } = context;
      const cell = nearestWarmth(state);
      return isWarm(state) || cell === undefined
        ? tell(context, 'safeHere')
        : offering({ text: wayToWarmth(state) }, ['go to shelter']);
    },
  },
  {
    name: 'what now',
    lines: [
      '(what now|now what|what next|then what|goal|objective|quest|mission|advice|stuck|lost|think|ponder|solve|help me|let me think)',
      '(what|where|which way) ((do|should|shall|must|can) (i|we)|(i|we) (should|must|can)|to|am i (supposed|meant) to|do i (have|need) to) (do|go|be doing) ',
      '(what is (next|(goal|point|quest|mission|task|aim|objective|plan))|(where|which way) (now|next|to)|which way)',
      'i am (stuck|lost|confused)',
      'i? (do not|not|no|can not) (know|understand|get it|decide) [text]?',
    ],
    isPrelude: true,
    alone: ({ state }) => ({ text: guidance(state) }),
  },
  {
    name: 'am i ready',
    lines: ['(am i|are we|do you think i am) (ready|prepared|strong enough) [text]?'],
    fits: ({ state }) => state.world.story.monster,
    alone: (context) =>
      isArmed(context.state)
        ? tell(context, 'ready')
        : { text: sentences(say(context, 'notReady'), guidance(context.state)) },
  },
  {
    name: 'find',
    lines: [
      '(find|locate|seek|(look|search|hunt) for|have you (seen|got)|do you have|any|(in|at)? (which|what) place is|you do not happen to know) [text]',
      '(do i have|have i got|did i (get|take)|am i (wearing|carrying|holding)|(is|are) there|how (do i|can i|to) (get|go) to) [text]',
    ],
    alone: seek,
  },
  {
    name: 'find',
    lines: ['i do not have [=thing]'],
    isPrelude: true,
    alone: (context, { phrases }) =>
      find(
        context,
        phrases.flatMap(({ words }) => words),
      ),
  },
  {
    name: 'ask about',
    lines: ['((tell|teach|remind) me|explain) about? [text]'],
    alone: (context, { text }) => wonder(context, ['you', ...text]),
  },
];
