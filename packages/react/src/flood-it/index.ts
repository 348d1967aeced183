export { FloodIt, type FloodItProps } from './flood-it.js';
