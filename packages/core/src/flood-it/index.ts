// In two halves, joined by `export *`: esbuild can then leave the analysis out of a page's first load.
export * from './playing.js';
export * from './analysis.js';
