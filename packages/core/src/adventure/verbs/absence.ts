/** What is said of a noun that is not here, or that the prose only mentions. */
import { wordsOf } from '../parser/tokens.js';
import { openNotes, quoteJournal, speech } from '../prose/journal.js';
import { describePlace } from '../prose/scene.js';
import { placeAndWay, sentences } from '../prose/words.js';
import { cellOfPerson, isDark, type State } from '../rules/state.js';
import { say, type Situation } from './context.js';
import { type Noun } from './nouns.js';
import { nounsHere, sightOf, type Sight } from './scope.js';

/** Says that something is not here, and what the player knows of where it is. */
export function absence(state: State, noun: Noun | undefined, word: string): string {
  const at = { state };
  if (isDark(state)) return say(at, 'tooDark');
  if (!noun || noun.kinds.includes('part')) return say(at, 'seeNothing');
  const { person, thing, isMonster } = noun;
  if (isMonster) return say(at, 'monsterAway');
  const note = openNotes(state).findLast(({ id }) => {
    const clue = state.world.clues.get(id);
    return (thing ?? person) && (clue.thing ?? clue.person) === (thing ?? person)?.id;
  });
  return sentences(
    person && wordsOf(person.name).includes(word)
      ? say(at, 'absent', { person: person.name })
      : say(at, 'seeNo', { word }),
    person && state.met.includes(person.id)
      ? say(at, 'tryPlace', { place: placeAndWay(state, cellOfPerson(state, person)) })
      : note && quoteJournal(state, note),
  );
}

/** A detail that the story has mentioned in passing. It is described by quoting the mention. */
export function passingMention(
  { state, memory }: Situation,
  key: string,
  isActor: boolean,
): Sight | undefined {
  const at = { state };
  const mentionsIt = (text: string): boolean =>
    wordsOf(text).some((word) => [key, `${key}s`].includes(word) || key === `${word}s`);
  // The first line is the name of the place.
  const prose = (inFull: boolean): string[] =>
    describePlace(state, inFull)
      .replace(/.*/, '')
      .match(/[^\s.][^.]*\./g) ?? [];
  // Talk of an axe does not put one here, so only the place itself counts for such words.
  const details = isActor
    ? []
    : [
        ...prose(false),
        ...nounsHere(state).flatMap((noun) => (noun.place ? [] : sightOf(state, noun).description)),
      ];
  const seen = [...prose(true), ...details].find(mentionsIt);
  if (!seen && (isActor || !mentionsIt(memory.recent ?? ''))) return undefined;

  const noun = {
    key,
    name: `the ${key}`,
    kinds: [],
    words: new Set([key]),
    modifiers: new Set<string>(),
  };
  if (state.world.story.figures?.some(mentionsIt))
    return { ...noun, isAbsent: true, description: say(at, 'figure') };
  if (seen) return { ...noun, description: sentences(say(at, 'seenInPassing'), seen) };
  const heard = state.told
    .map(({ clue, cell }) => speech(state, state.world.clues.get(clue), cell))
    .findLast(mentionsIt);
  return {
    ...noun,
    isAbsent: true,
    description: heard ? sentences(say(at, 'heardInPassing'), heard) : say(at, 'goneInPassing'),
  };
}
