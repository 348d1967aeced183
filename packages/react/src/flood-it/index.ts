export type { FloodItProps } from './context.js';
export { FloodIt } from './flood-it.js';
