import type { StoryBar } from '../../adventure/story/types.js';

/** A waltz in D minor. */
export const music: StoryBar[] = [
  { tune: 'A-d-ef', chord: 'D', victory: 'F' },
  { tune: 'f--ed-', chord: 'B', victory: 'D' },
  { tune: 'C-A-Cf', chord: 'F', victory: 'A' },
  { tune: 'e-----', chord: 'C', victory: 'C' },
  { tune: 'd-g-fe', chord: 'G', victory: 'B' },
  { tune: 'f--dA-', chord: 'D', victory: 'F' },
  { tune: 'B-d-fd', chord: 'B', victory: 'D' },
  { tune: 'e---A-', chord: 'A', victory: 'C' },
  { tune: 'A-d-ef', chord: 'D', victory: 'F' },
  { tune: 'f--ga-', chord: 'B', victory: 'D' },
  { tune: 'a--fC-', chord: 'F', victory: 'A' },
  { tune: 'g---e-', chord: 'C', victory: 'C' },
  { tune: 'd-g-fe', chord: 'G', victory: 'B' },
  { tune: 'f-d-B-', chord: 'B', victory: 'D' },
  { tune: 'A-C-e-', chord: 'A', victory: 'C' },
  { tune: 'd-----', chord: 'D', victory: 'F' },
];
