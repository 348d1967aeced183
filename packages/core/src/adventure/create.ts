import { GameError } from '../engine/error.js';
import { checkStory } from './check/check-story.js';
import { adventureOf, type AdventureGame } from './game.js';
import { provedSetup } from './guide/proof.js';
import { sessionOf } from './session/rules.js';
import type { AdventureSession, AdventureSessionSettings } from './session/types.js';
import type { Story } from './story/types.js';

/** A story from an object or from JSON text, as a frozen copy. Throws `GameError` with its first problem. */
export function readStory(input: unknown): Story {
  const { story, problems } = checkStory(input);
  if (story) return story;
  const [first] = problems.map(({ path, message }) => (path ? `${path}: ${message}` : message));
  const more = problems.length > 1 ? ` There are ${problems.length} problems in all.` : '';
  throw new GameError('invalid-option', `This story cannot be played. ${first}${more}`);
}

const games = new WeakMap<Story, AdventureGame>();

/** The rules of a story, which is an object or JSON text. Throws `GameError` if it has a problem. */
export function createAdventure(input: unknown): AdventureGame {
  const story = readStory(input);
  const game = games.get(story) ?? adventureOf(story, provedSetup);
  games.set(story, game);
  return game;
}

/** A run of a story, with its transcript and save. A day's score is the points. Throws `GameError` for a bad story or setting. */
export const createAdventureSession = (
  story: unknown,
  settings?: AdventureSessionSettings,
): AdventureSession => sessionOf(createAdventure(story), settings);
