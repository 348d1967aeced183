export * from './engine/index.js';
export * from './session/index.js';
export * from './flood-it/index.js';
export * from './adventure/index.js';
export * from './snow-quest/index.js';
export * from './hangman/index.js';
export * from './robot-race/index.js';
