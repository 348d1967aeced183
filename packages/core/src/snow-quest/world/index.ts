// The story's prose compresses best when a bundle has it in one piece, with like beside like.
export * from './asides.js';
export * from './quest.js';
export * from './pictures.js';
export * from './places.js';
export * from './tale.js';
export * from './things.js';
export * from './tasks.js';
export * from './happenings.js';
export * from './clues.js';
export * from './trades.js';
export * from './people.js';
export * from './monster.js';
