/** Where something is, by what the player has seen, is told here or has noted. */
import { guidance } from '../guide/advice.js';
import { openNotes, quoteJournal } from '../prose/journal.js';
import { paragraphs } from '../prose/words.js';
import { has, isCompanion, peopleHere } from '../rules/state.js';
import type { Clue } from '../story/world.js';
import { say, tell, type Context, type Reply } from './context.js';
import { pointTo } from './journeys.js';
import { listenersOf, mentions, shrugOf, subjectsIn, tellOneOf, topicsOf } from './listeners.js';
import { nounFor, nounsOf, type Noun } from './nouns.js';
import { nounsHere, sightOf } from './scope.js';
import { knownCell } from './whereabouts.js';

export const isActor = ({ thing, person, isMonster, kinds }: Noun): boolean =>
  !!(thing ?? person ?? (isMonster && !kinds.includes('part')));

/** The nouns that some words name, the last first, since the subject of a question comes late in it. */
export const nounsIn = ({ state }: Context, words: readonly string[]): Noun[] =>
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
function cluesOn(context: Context, words: readonly string[]): Clue[] {
  const { state } = context;
  const isListener = (word: string): boolean =>
    peopleHere(state).some((person) => nounFor(state.world, person).words.has(word));
  return subjectsIn(context, words)
    .filter((word) => !isListener(word) && !state.fight)
    .toReversed()
    .flatMap((word) => state.world.clues.all.filter((clue) => mentions([word], topicsOf(clue))));
}

/** What anybody here can tell of a subject, or has told already. */
export const askAround = (context: Context, words: readonly string[]): Reply | undefined =>
  tellOneOf(
    context,
    cluesOn(context, words).filter(({ by }) =>
      peopleHere(context.state).some(({ id }) => id === by),
    ),
    words,
  );

export function inJournal(context: Context, words: readonly string[]): Reply | undefined {
  const topics = cluesOn(context, words).map(({ id }) => id);
  const notes = openNotes(context.state).filter(({ id }) => topics.includes(id));
  return notes.length ? { text: quoteJournal(context.state, ...notes) } : undefined;
}

/** Answers "where is", or says that the player does not know. */
export function find(context: Context, words: readonly string[]): Reply {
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
