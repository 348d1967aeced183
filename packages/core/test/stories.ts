import { readdirSync, readFileSync } from 'node:fs';
import { snowQuestStory } from '@games/core/snow-quest';

const folder = new URL('../../../adventures/', import.meta.url);
const read = (file) => JSON.parse(readFileSync(new URL(file, folder), 'utf8'));

/** Every story that the project ships. */
export const stories = [snowQuestStory, ...readdirSync(folder).map(read)];

export const garden = read('garden.json');

/** A copy of a story, with a value at each dotted path. `undefined` deletes one. */
export function edited(story, edits) {
  const copy = structuredClone(story);
  for (const [path, value] of Object.entries(edits)) {
    const keys = path.split('.');
    const last = keys.pop();
    const owner = keys.reduce((part, key) => (part[key] ??= {}), copy);
    if (value === undefined) Reflect.deleteProperty(owner, last);
    else owner[last] = value;
  }
  return copy;
}

/** Plays hints to the end, or for 700 moves, and gives the status. */
export function followHints(match) {
  for (let moves = 0; moves < 700 && match.view.status === 'playing'; moves++) {
    if (!match.play(match.hint()).ok) break;
  }
  return match.view.status;
}
