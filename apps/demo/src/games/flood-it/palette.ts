/** The component's own colours. */
export const PALETTE = [
  '#d3352b',
  '#fbd948',
  '#1a73dc',
  '#12bc70',
  '#5a3491',
  '#ff96c5',
  '#f6820f',
  '#5bcbfe',
  '#74381a',
  '#f6f2df',
];
