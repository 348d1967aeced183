export * from './engine/index.js';
export * from './flood-it/index.js';
