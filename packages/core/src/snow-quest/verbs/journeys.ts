import { act, join, spent, type Context, type Reply } from '../commands/context.js';
import { wordsForPlace } from '../commands/vocabulary.js';
import { hasAny } from '../parser/words.js';
import { directions, distance, nearest, neighbour, squareOf } from '../rules/grid.js';
import {
  cellOf,
  cellOfPerson,
  cellsWhere,
  isBuried,
  isWarm,
  placeAt,
  placeIdAt,
  type State,
} from '../rules/state.js';
import { allTasks, sitesOf } from '../rules/work.js';
import { openNotes } from '../story/journal.js';
import { knownCells } from '../story/map.js';
import { contents, nearestWarmth } from '../story/scene.js';
import { bearing, list, paragraphs, placeAndWay } from '../story/words.js';
import type { SnowQuestDirection, SnowQuestEvent } from '../types.js';
import {
  clues,
  deal,
  monster,
  people,
  personIds,
  thingIds,
  things,
  weather,
} from '../world/index.js';

export const WARMTH = 'warm warmer warmth shelter indoors safe';

/** The cell that some words name, by square, place, character or thing, if the player knows it. */
export function knownCell(
  state: State,
  phrase: readonly string[],
  recent = '',
): number | undefined {
  const known = knownCells(state);
  const told = openNotes(state).flatMap(({ id, position }) =>
    position ? (clues[id].thing ?? clues[id].person ?? []) : [],
  );
  const lair = cellOf(state, deal.lair);
  const hasSeen = (cell: unknown): boolean => state.seen.some((seen) => seen === cell);
  // Shelter is glimpsed through the snow before it is on the map, and a hint may have named a square.
  const glimpsed = cellsWhere(
    state,
    (cell) =>
      (isWarm(state, cell) && distance(cell, state.cell) <= 2) ||
      hasAny([squareOf(cell).toLowerCase()], recent),
  );
  const names: (readonly [words: string, cell: unknown])[] = [
    ...cellsWhere(state, () => true).map((cell) => [squareOf(cell).toLowerCase(), cell] as const),
    ...[...glimpsed, ...known].map(
      (cell) => [wordsForPlace(placeIdAt(state, cell)), cell] as const,
    ),
    ...allTasks.flatMap((task) => {
      const sites = sitesOf(state, task).filter((cell) => known.includes(cell));
      return task.makes ? [[things[task.makes].words, nearest(state.cell, sites)] as const] : [];
    }),
    ...personIds.map((id) => {
      const cell = cellOfPerson(state, id);
      return [people[id].words, (hasSeen(cell) || told.includes(id)) && cell] as const;
    }),
    ...thingIds.map((id) => {
      const cell = state.things[id];
      const isKnown = (hasSeen(cell) && !isBuried(state, id)) || told.includes(id);
      return [things[id].words, isKnown && cell] as const;
    }),
    [monster.words, known.includes(lair) && lair],
    ...known.map(
      (cell) => [placeAt(state, cell).name.toLowerCase().replace("'", ''), cell] as const,
    ),
    [WARMTH, nearestWarmth(state)],
  ];
  // The subject of a phrase comes late in it.
  return phrase
    .flatMap((word) => names.filter(([words]) => hasAny([word], words)).reverse())
    .map(([, cell]) => cell)
    .findLast((cell) => typeof cell === 'number');
}

/** The steps to a cell, through shelter where there is a choice. */
function routeTo(state: State, target: number, from = state.cell): SnowQuestDirection[] {
  const steps = directions.flatMap((direction) => {
    const cell = neighbour(from, direction);
    const closer = cell !== undefined && distance(cell, target) < distance(from, target);
    return closer ? { direction, cell } : [];
  });
  const step =
    steps.find(({ cell }) => state.visited.includes(cell) && isWarm(state, cell)) ?? steps[0];
  return step ? [step.direction, ...routeTo(state, target, step.cell)] : [];
}

const isWarning = ({ type }: SnowQuestEvent): boolean =>
  ['shivering', 'freezing', 'frostbite'].includes(type);

/** Walks a route to its end, or to a warning. A place seen before and only passed through is just named. */
export function walk(
  context: Context,
  route: readonly SnowQuestDirection[],
  pausesAt?: (arrival: State) => unknown,
): Reply {
  const target = route.reduce((cell, way) => neighbour(cell, way) ?? cell, context.state.cell);
  let reply: Reply = { text: '' };
  let passed: string[] = [];
  let news: string[] = [];

  for (const [index, direction] of route.entries()) {
    const before = context.state;
    const step = act(context, { verb: 'go', direction });
    const { state } = context;
    const { events = [] } = step;
    // A listener of the host's may have taken the step back.
    const isOver = step.problem ?? state.ending ?? state.cell !== neighbour(before.cell, direction);
    const isNew = state.visited.length > before.visited.length;
    const next = route[index + 1];
    const goesOn = next && neighbour(state.cell, next) !== undefined;
    const pauses = goesOn && (events.some(isWarning) || (isNew && pausesAt?.(state)));

    if (goesOn && !isOver && !pauses && !isNew && !before.fight) {
      passed.push(`the ${placeAt(state).name}`);
      news.push(
        ...events.flatMap((event) => (event.type === 'weather' ? weather[event.weather] : [])),
      );
      reply = join(reply, { text: '', events });
      continue;
    }
    const byWayOf = passed.length > 0 && `You go by way of ${list(passed)}.`;
    reply = join(reply, { ...step, text: paragraphs(byWayOf, ...news, step.text) });
    passed = [];
    news = [];
    if (isOver) break;
    if (pauses) {
      context.memory.journey = squareOf(target);
      return join(reply, { text: `You pause on the way to ${wayTo(state, target)}.` });
    }
  }
  return reply;
}

/** A square that is not yet on the map keeps its name to itself. */
const wayTo = (state: State, cell: number): string =>
  knownCells(state).includes(cell)
    ? placeAndWay(state, cell)
    : `the unknown (${squareOf(cell)}, ${bearing(state, cell)})`;

/** Walks until it arrives or is warned of the cold. It pauses at a new place with something in it, or at any on the way to the unknown. */
export const travel = (context: Context, target: number): Reply =>
  target === context.state.cell
    ? spent({ text: 'You are there already.' })
    : walk(
        context,
        routeTo(context.state, target),
        (arrival) => contents(arrival, false) || !knownCells(arrival).includes(target),
      );
