export { Adventure } from './adventure.js';
export type { AdventureLabels, AdventureProps } from './context.js';
