import type { Random } from '../../engine/random.js';
import type { Thing, World } from '../story/world.js';
import type { AdventureDifficulty, AdventureSetup, AdventureTuning } from '../types.js';

type Layout = AdventureSetup['places'];

export type Dealer = (
  world: World,
  difficulty: AdventureDifficulty,
  random: Random,
) => AdventureSetup;

const MOST_SHUFFLES = 200;
const STEPS_TO_LAIR = 3;
const STEPS_TO_SHELTER = 2;
const NEAR = 2;

export const difficulties = ['easy', 'normal', 'hard'] as const;

const tunings: Record<AdventureDifficulty, AdventureTuning> = {
  easy: { maxCold: 60, chill: 4, blizzardChill: 3, calm: 30, storm: 3, strength: 6 },
  normal: { maxCold: 40, chill: 4, blizzardChill: 3, calm: 18, storm: 4, strength: 10 },
  hard: { maxCold: 30, chill: 4, blizzardChill: 3, calm: 12, storm: 5, strength: 14 },
};

/** Where characters and loose things may be dealt: in plain sight, and away from the monster. */
export const openPlaces = ({ places, story }: World): string[] =>
  places.all
    .filter(({ id, dark, closed }) => !dark && !closed && id !== story.monster?.lair)
    .map(({ id }) => id);

/** The places where a thing may start. */
export function sitesFor(world: World, { id, at }: Thing): readonly string[] {
  if (at) return [at].flat();
  return world.story.scattered?.includes(id) ? openPlaces(world) : [];
}

/** The squares of a map that is laid by hand. */
export const laidOut = ({ story, grid }: World): Layout | undefined =>
  story.map.rows?.flatMap((row) => Array.from({ length: grid.width }, (_, x) => row[x] ?? null));

/** A dealt map starts the player on an inner cell, if it has any. */
function startingCells({ grid }: World): readonly number[] {
  const inner = grid.cells.filter((cell) => grid.exitsOf(cell).length === 4);
  return inner.length ? inner : grid.cells;
}

/** Whether a dealt map has a proper start, and shelter never far. */
export function isFair(world: World, layout: Layout): boolean {
  const { grid, story, places } = world;
  if (!startingCells(world).includes(layout.indexOf(story.start))) return false;
  if (!story.hazard) return true;
  const shelters = places.all
    .filter(({ indoors, warm }) => indoors === true || warm === true)
    .map(({ id }) => layout.indexOf(id));
  return grid.cells.every((cell) =>
    shelters.some((shelter) => grid.distance(shelter, cell) <= STEPS_TO_SHELTER),
  );
}

function dealLayout(world: World, random: Random): Layout | undefined {
  const { grid, story, places } = world;
  // The start is drawn first, so that asking for a fair map does not favour some starts.
  const start = random.pick(startingCells(world));
  const others = places.ids.filter((id) => id !== story.start);
  const far = Math.min(STEPS_TO_LAIR, Math.max(...grid.stepsFrom(start).values()));
  const lair = story.monster?.lair ?? story.start;
  for (let tries = 0; tries < MOST_SHUFFLES; tries++) {
    const layout = random.shuffle(others);
    layout.splice(start, 0, story.start);
    const isLairFar = lair === story.start || grid.distance(start, layout.indexOf(lair)) >= far;
    if (isLairFar && isFair(world, layout)) return layout;
  }
  return undefined;
}

/** Places everything, or gives `undefined` if no fair map turns up. The order of its draws may never change. */
export function deal(
  world: World,
  difficulty: AdventureDifficulty,
  random: Random,
): AdventureSetup | undefined {
  const { story, grid } = world;
  const layout = laidOut(world) ?? dealLayout(world, random);
  if (!layout) return undefined;

  const lying: Record<string, string> = {};
  for (const { id, at } of world.things.all) if (typeof at === 'string') lying[id] = at;
  for (const { id, at } of world.things.all)
    if (typeof at === 'object') lying[id] = random.pick(at);

  // Each gets a place of their own while there are enough, so that nearly every step finds something.
  const taken = [...Object.values(lying), ...world.people.all.map(({ at }) => at)];
  let free = openPlaces(world).filter((id) => !taken.includes(id));
  const start = layout.indexOf(story.start);
  function claim(nearStart = false): string {
    if (!free.length) free = openPlaces(world);
    const close = free.filter(
      (id) => nearStart && grid.distance(start, layout?.indexOf(id) ?? 0) <= NEAR,
    );
    const place = random.pick(close.length ? close : free);
    free = free.filter((id) => id !== place);
    return place;
  }
  // Those who must be near the start choose first, while there is room.
  const inOrder = new Set([
    ...world.people.all.filter(({ nearStart }) => nearStart),
    ...world.people.all,
  ]);
  const people = [...inOrder].map(({ id, at, nearStart }) => [id, at ?? claim(nearStart)] as const);
  for (const id of story.scattered ?? []) lying[id] = claim();

  // A thing that is left out has been drawn even so, or the dice would differ by difficulty.
  const things = Object.entries(lying).filter(
    ([id]) => difficulty !== 'hard' || !world.things.get(id).notOnHard,
  );
  return {
    difficulty,
    places: layout,
    things: Object.fromEntries(things),
    people: Object.fromEntries(people),
    tuning: { ...tunings[difficulty], ...story.tuning?.[difficulty] },
    dice: random.state,
  };
}
