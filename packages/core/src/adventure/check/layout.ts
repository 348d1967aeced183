import { laidOut, openPlaces } from '../rules/deal.js';
import type { World } from '../story/world.js';
import { problemIf, type StoryProblem } from './problem.js';

function laidProblems(
  { story, grid, places }: World,
  layout: readonly (string | null)[],
): StoryProblem[] {
  const walked = grid.stepsFrom(layout.indexOf(story.start));
  return places.all.flatMap(({ id, name }) => {
    const cell = layout.indexOf(id);
    if (cell < 0) return { path: `places.${id}`, message: `The ${name} is not on the map.` };
    if (layout.lastIndexOf(id) > cell)
      return { path: 'map.rows', message: `The ${name} is on the map twice.` };
    const isCutOff = layout.includes(story.start) && !walked.has(cell);
    return problemIf(
      isCutOff,
      `places.${id}`,
      `No way leads to the ${name}. Places join by their sides, not their corners.`,
    );
  });
}

function mapProblems(world: World): StoryProblem[] {
  const { width, height } = world.story.map;
  const layout = laidOut(world);
  if (layout ? (width ?? height) : !(width && height)) {
    return [{ path: 'map', message: 'A map has either "rows", or a "width" and a "height".' }];
  }
  if (layout) return laidProblems(world, layout);
  const { length } = world.places.ids;
  const message = `A dealt map has a square for each place, but ${width} by ${height} is not ${length}.`;
  return problemIf(length !== world.grid.cells.length, 'map', message);
}

export function layoutProblems(world: World): StoryProblem[] {
  const { story, places, people } = world;
  const start = places.get(story.start);
  const isDealing = story.scattered?.length || people.all.some(({ at }) => !at);
  return [
    ...mapProblems(world),
    ...problemIf(
      start.closed,
      `places.${start.id}.closed`,
      `The player starts in the ${start.name}, so it cannot be closed.`,
    ),
    ...problemIf(
      isDealing && !openPlaces(world).length,
      'places',
      'Nothing can be dealt, since every place is dark, closed or the lair.',
    ),
    ...places.all.flatMap(({ id, name, dark }) =>
      problemIf(
        dark && !story.darkness,
        `places.${id}.dark`,
        `The ${name} is dark, but the story has no "darkness" to name a lamp.`,
      ),
    ),
  ];
}
