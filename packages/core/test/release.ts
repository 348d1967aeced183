import { createHash } from 'node:crypto';
import { canonicalJson, floodIt, hangman, loadMatch, robotRace, snowQuest } from '@games/core';

export const GAMES = {
  hangman,
  'flood-it': floodIt,
  'robot-race': robotRace,
  'snow-quest': snowQuest,
};

// The fields that the first release promised, at any depth. Prose, art and later fields are left out.
const FIELDS = {
  hangman: `status disguised tiles kind text guesses misses missesLeft maxMisses letters letter state
    locale clue secret type count word keys guessed accents listLength defaultWords`,
  'flood-it': 'status width height colors cells held movesUsed moveLimit par type color absorbed',
  'robot-race': `status size round turn robots ahead firstHome mostPoints name driver facing points
    home x y type target robot from steps nextFacing raced rolls dice`,
  'snow-quest': `status difficulty health maxHealth cold maxCold blizzard indoors score maxScore turns
    position x y backpack id here things people exits places visited warm journal done fight strength
    maxStrength tell ending mood type place first thing person clue cell target found weather answer
    damage hurt deed points`,
};

/** The released fields of a view or of events. */
export const factsOf = (id, value) => JSON.parse(JSON.stringify(value, FIELDS[id].split(/\s+/)));

export const digest = (value, length = 4) =>
  createHash('sha256').update(canonicalJson(value)).digest('base64url').slice(0, length);

/** A digest of what was dealt. Flood-It's own tests hold its par. */
export function dealOf(id, setup) {
  if (id === 'flood-it') return digest([setup.width, setup.height, setup.colors, setup.cells], 8);
  if (id !== 'snow-quest') return digest(factsOf(id, setup), 8);
  const { difficulty, places, things, people, tuning, dice } = setup;
  return digest({ difficulty, places, things, people, tuning, dice }, 8);
}

/** Plays a save again, with a digest of the events and the view after each move. */
export function trace(id, save) {
  const match = loadMatch(GAMES[id], JSON.stringify({ ...save, moves: [] }));
  const steps = [digest(factsOf(id, match.view))];
  for (const move of save.moves) {
    const { events, reason } = match.play(move);
    steps.push(reason ?? digest(factsOf(id, [events, match.view])));
  }
  return steps;
}
