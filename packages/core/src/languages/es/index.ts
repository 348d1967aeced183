export { adventureLabels } from './adventure.js';
export { floodItLabels } from './flood-it.js';
export { commonLabels } from './frame.js';
export { hangmanLabels } from './hangman.js';
export { robotRaceLabels } from './robot-race.js';
export { snowQuestLabels } from './snow-quest.js';
