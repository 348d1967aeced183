// The story's prose compresses best when a bundle has it in one piece, with like beside like.
export * from './pictures.js';
export * from './asides.js';
export * from './happenings.js';
export * from './monster.js';
export * from './places.js';
export * from './trades.js';
export * from './things.js';
export * from './tale.js';
export * from './tasks.js';
export * from './people.js';
export * from './clues.js';
export * from './quest.js';
