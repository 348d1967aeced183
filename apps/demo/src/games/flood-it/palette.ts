/** The component's own colours. */
export const PALETTE = [
  '#d5352b',
  '#fbd748',
  '#1f78de',
  '#12bc70',
  '#5a3491',
  '#f492d2',
  '#f6820f',
  '#78d6fb',
  '#74381a',
  '#f6f0da',
];
