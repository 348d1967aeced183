import { laidOut } from '../rules/deal.js';
import { gearFor } from '../rules/fight.js';
import { isPrice } from '../rules/talk.js';
import { makersOf, sourcesOf } from '../story/sources.js';
import type { Place, Task, Thing, World } from '../story/world.js';

/** Something that a player may come to have or do, by its path, such as `things.key`. A person stands for their trade. */
export type Step = string;

/** Each step, with the ways to it. A way is the steps that must all come first. */
export type Needs = ReadonlyMap<Step, readonly (readonly Step[])[]>;

const steps = (table: string, ...ids: (string | undefined)[]): Step[] =>
  ids.flatMap((id) => (id ? `${table}.${id}` : []));

export const stepOfDone = ({ deeds }: World, id: string): Step =>
  `${deeds.has(id) ? 'deeds' : 'tasks'}.${id}`;

export function needsOf(world: World): Needs {
  const { story, grid, places, things, people, clues, tasks, deeds } = world;
  const { darkness, monster } = story;
  const layout = laidOut(world);
  const done = (...ids: (string | undefined)[]): Step[] =>
    ids.flatMap((id) => (id ? stepOfDone(world, id) : []));

  function waysToPlace({ id, closed }: Place): Step[][] {
    if (!layout || id === story.start) return [done(closed?.until)];
    const [cell, start] = [layout.indexOf(id), layout.indexOf(story.start)];
    // The neighbour nearest the start comes first, so that a trace of the needs leads to what shuts the way.
    return grid
      .exitsOf(cell)
      .map((way) => grid.neighbour(cell, way) ?? cell)
      .sort((a, b) => grid.distance(start, a) - grid.distance(start, b))
      .map((next) => [...steps('places', layout[next] ?? id), ...done(closed?.until)]);
  }

  function waysToThing({ id, at, stuck, hidden }: Thing): Step[][] {
    const sites = [at ?? []].flat();
    const isDark = sites.some((site) => places.get(site).dark);
    const light = isDark
      ? [...steps('things', darkness?.lamp), ...steps('tasks', darkness?.litBy)]
      : [];
    const whereItLies = [
      ...steps('places', ...sites),
      ...light,
      ...steps('tasks', stuck?.by, hidden?.by),
    ];
    const makers = makersOf(world, id);
    return [
      ...(at || story.scattered?.includes(id) ? [whereItLies] : []),
      ...makers.tasks.map((task) => steps('tasks', task.id)),
      ...makers.traders.map((person) => steps('people', person.id)),
    ];
  }

  function waysToTask({ at, needs = [], after = [], shortcut }: Task): Step[][] {
    const way = (place: string | undefined): Step[] => [
      ...steps('things', ...(place && shortcut?.at.includes(place) ? shortcut.needs : needs)),
      ...done(...after),
      ...steps('places', place),
    ];
    return (at ?? [undefined, ...(shortcut?.at ?? [])]).map(way);
  }

  function waysToDeed(id: string): Step[][] {
    const sources = sourcesOf(world, id);
    const ways = [
      ...sources.tasks.map((task) => steps('tasks', task.id)),
      ...sources.traders.map((person) => steps('people', person.id)),
      ...sources.things.map((thing) => steps('things', thing.id)),
      ...sources.clues.map((clue) => steps('clues', clue.id)),
    ];
    if (sources.isExploring) ways.push(steps('places', ...places.ids));
    if (sources.isTheFight && monster) {
      ways.push([
        ...steps('things', ...gearFor(monster)),
        ...done(monster.keenAfter),
        ...steps('places', monster.lair),
      ]);
    }
    return ways;
  }

  const table = <Entry extends { id: string }>(
    name: string,
    all: readonly Entry[],
    ways: (entry: Entry) => Step[][],
  ): [Step, Step[][]][] => all.map((entry) => [`${name}.${entry.id}`, ways(entry)]);

  return new Map([
    ...table('things', things.all, waysToThing),
    ...table('places', places.all, waysToPlace),
    ...table('tasks', tasks.all, waysToTask),
    ...table(
      'people',
      people.all.filter(({ trade }) => trade),
      (person) =>
        things.all
          .filter((thing) => isPrice(person, thing))
          .map(({ id }) => [...steps('things', id), ...steps('places', person.at)]),
    ),
    ...table('clues', clues.all, ({ by, after }) => [
      [...steps('clues', after), ...steps('places', people.get(by).at)],
    ]),
    ...table('deeds', deeds.all, ({ id }) => waysToDeed(id)),
  ]);
}

/** Gives a function that finds every step that can be taken, `without` some. */
export function searchOf(needs: Needs): (without?: readonly Step[]) => Set<Step> {
  const ways = [...needs].flatMap(([step, all]) => all.map((way) => ({ step, way: new Set(way) })));
  const waiting = new Map([...needs.keys()].map((step): [Step, number[]] => [step, []]));
  ways.forEach(({ way }, index) => way.forEach((need) => waiting.get(need)?.push(index)));

  return (without = []) => {
    const missing = ways.map(({ way }) => way.size);
    const taken = new Set<Step>();
    const take = (step: Step | undefined): unknown =>
      step && !without.includes(step) && taken.add(step);
    for (const { step, way } of ways) if (!way.size) take(step);
    for (const step of taken) {
      for (const index of waiting.get(step) ?? []) {
        missing[index] = (missing[index] ?? 0) - 1;
        if (!missing[index]) take(ways[index]?.step);
      }
    }
    return taken;
  };
}

/** A step as a writer would name it. */
export function nameOf({ places, things, people, tasks, deeds }: World, step: Step): string {
  const [table, id = ''] = step.split('.');
  if (table === 'places') return `the ${places.get(id).name}`;
  if (table === 'things') return `the ${things.get(id).name}`;
  if (table === 'people') return `the trade with ${people.get(id).name}`;
  if (table === 'tasks') return `"${tasks.get(id).command}"`;
  return table === 'deeds' ? deeds.get(id).text : `the clue "${id}"`;
}
