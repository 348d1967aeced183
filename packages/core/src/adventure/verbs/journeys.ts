import { narrate } from '../actions/narrate.js';
import { isEvent } from '../actions/rule.js';
import { knownCells } from '../prose/map.js';
import { bearing, list, paragraphs, placeAndWay } from '../prose/words.js';
import { isClosed, isWarm, placeAt, type State } from '../rules/state.js';
import { directions } from '../story/grid.js';
import type { AdventureDirection } from '../types.js';
import { isNew } from './chances.js';
import { act, join, offering, say, tell, type Context, type Reply } from './context.js';
import { sayIn } from './replies.js';

/** The steps to a cell, through shelter where there is a choice. */
function routeTo(state: State, target: number): AdventureDirection[] {
  const { grid } = state.world;
  const steps = grid.stepsFrom(target, (cell) => !isClosed(state, cell));
  const route: AdventureDirection[] = [];
  for (let from = state.cell; steps.get(from);) {
    const [here, nearer] = [from, (steps.get(from) ?? 0) - 1];
    const ways = directions.flatMap((way) => {
      const cell = grid.neighbour(here, way);
      return cell !== undefined && steps.get(cell) === nearer ? { way, cell } : [];
    });
    const step =
      ways.find(({ cell }) => state.visited.includes(cell) && isWarm(state, cell)) ?? ways[0];
    if (!step) break;
    route.push(step.way);
    from = step.cell;
  }
  return route;
}

/** The command that walks to a cell. A square that is not yet on the map keeps its name to itself. */
export const goTo = (state: State, cell: number): string =>
  `go to ${knownCells(state).includes(cell) ? placeAt(state, cell).id.replaceAll('-', ' ') : state.world.grid.squareOf(cell)}`;

function pause(context: Context, target: number): Reply {
  const { state, memory } = context;
  const square = state.world.grid.squareOf(target);
  memory.journey = square;
  const place = knownCells(state).includes(target)
    ? placeAndWay(state, target)
    : sayIn(state.world, 'unknownPlace', { square, way: bearing(state, target) });
  return tell(context, 'pause', { place });
}

/** Walks a route to its end, or to a warning. A place seen before and only passed through is just named. */
export function walk(
  context: Context,
  route: readonly AdventureDirection[],
  pausesAt?: (arrival: State) => boolean,
): Reply {
  const { grid } = context.state.world;
  const target = route.reduce((cell, way) => grid.neighbour(cell, way) ?? cell, context.state.cell);
  let reply: Reply = { text: '' };
  let passed: string[] = [];
  let news: string[] = [];

  for (const [index, direction] of route.entries()) {
    const before = context.state;
    const step = act(context, { verb: 'go', direction });
    const { state } = context;
    const { events = [] } = step;
    // A listener of the host's may have taken the step back.
    const isOver =
      step.problem ?? state.ending ?? state.cell !== grid.neighbour(before.cell, direction);
    const isFirst = state.visited.length > before.visited.length;
    const next = route[index + 1];
    const goesOn = next && grid.neighbour(state.cell, next) !== undefined;
    const isWarned = events.some(({ type }) =>
      ['shivering', 'freezing', 'frostbite'].includes(type),
    );
    const pauses = goesOn && (isWarned || (isFirst && pausesAt?.(state)));

    if (goesOn && !isOver && !pauses && !isFirst && !before.fight) {
      passed.push(`the ${placeAt(state).name}`);
      news.push(
        narrate(
          state,
          events.filter((event) => isEvent(event, 'weather')),
        ).text,
      );
      reply = join(reply, { text: '', events });
      continue;
    }
    const byWayOf =
      passed.length > 0 && say(context, 'byWayOf', { places: list([...new Set(passed)]) });
    reply = join(reply, { ...step, text: paragraphs(byWayOf, ...news, step.text) });
    passed = [];
    news = [];
    if (isOver) break;
    if (pauses) return join(reply, pause(context, target));
  }
  return reply;
}

/** Walks to a cell, pausing only for danger, or where there is something new to do. */
export function travel(context: Context, target: number): Reply {
  if (target === context.state.cell) return tell(context, 'thereAlready');
  const route = routeTo(context.state, target);
  return route.length
    ? walk(context, route, isNew)
    : { ...tell(context, 'unknownWay'), problem: 'not-here' };
}

/** Says where something is, and offers the walk. */
export function pointTo(context: Context, cell: number): Reply {
  const { state, memory } = context;
  memory.journey = state.world.grid.squareOf(cell);
  return offering(tell(context, 'makeFor', { place: placeAndWay(state, cell) }), [
    goTo(state, cell),
  ]);
}
