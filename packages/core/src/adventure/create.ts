import { GameError } from '../engine/error.js';
import { checkStory } from './check/check-story.js';
import { adventureOf, type AdventureGame } from './game.js';
import { provedSetup } from './guide/proof.js';
import type { Story } from './story/types.js';

/** A copy of a story that has no problems. Throws `GameError` with the first, if it has any. */
function checked(input: unknown): Story {
  const { story, problems } = checkStory(input);
  if (story) return story;
  const [first] = problems.map(({ path, message }) => (path ? `${path}: ${message}` : message));
  const more = problems.length > 1 ? ` There are ${problems.length} problems in all.` : '';
  throw new GameError('invalid-option', `This story cannot be played. ${first}${more}`);
}

/** The rules of a story, which may be parsed JSON or its text. Throws `GameError` if `checkStory` finds a problem. */
export const createAdventure = (story: unknown): AdventureGame =>
  adventureOf(checked(story), provedSetup);
