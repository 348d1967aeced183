import { act, type Context, type Reply } from '../commands/context.js';
import { wordsForPlace } from '../commands/vocabulary.js';
import { hasAny } from '../parser/words.js';
import { cellsWhere, peopleHere, placeIdAt, type State } from '../rules/state.js';
import { canTell, subjectOf } from '../rules/talk.js';
import { narrate } from '../actions/narrate.js';
import type { SnowQuestClue } from '../types.js';
import { clueIds, clues } from '../world/index.js';

/** The answer to a riddle that somebody here has asked. */
export const openRiddle = (state: State): SnowQuestClue | undefined =>
  clueIds.find(
    (id) => clues[id].guess && peopleHere(state).includes(clues[id].by) && canTell(state, id),
  );

/** The last place that some words name, while a riddle is open. */
export const guessedPlace = (state: State, words: readonly string[]): number | undefined =>
  openRiddle(state) &&
  words
    .flatMap((word) =>
      cellsWhere(state, (cell) => hasAny([word], wordsForPlace(placeIdAt(state, cell)))),
    )
    .at(-1);

/** The verdict on a guess at an open riddle. Unless `isGuess`, only the name of a place counts as one. */
export function judge(
  context: Context,
  words: readonly string[],
  isGuess = false,
): Reply | undefined {
  const { state } = context;
  const clue = openRiddle(state);
  const verdicts = clue && clues[clue].guess;
  const cell = guessedPlace(state, words);
  if (!verdicts || (cell === undefined && !isGuess)) return undefined;
  if (cell !== subjectOf(state, clue)) return { text: verdicts.wrong };
  const reply = act(context, { verb: 'ask', clue });
  // The verdict takes the place of the speech in which the answer is given away.
  return reply.events
    ? narrate(context.state, reply.events, { told: () => verdicts.right })
    : reply;
}
