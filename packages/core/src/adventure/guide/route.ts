import { chill, isBlizzard, shiverPoint } from '../rules/hazard.js';
import { pathTo } from '../rules/path.js';
import { isWarm, withinReach, type State } from '../rules/state.js';
import { directions } from '../story/grid.js';
import type { AdventureDirection } from '../types.js';

const STEPS = [...directions, 'wait'] as const;

/** A route may take this many turns more than there are places, to sit out a storm. */
const SPARE_TURNS = 5;

/** Where to make for, and the first step there, which is `undefined` for one who is there already. */
interface Heading {
  readonly cell: number;
  readonly first: AdventureDirection | 'wait' | undefined;
}

interface Route extends Heading {
  readonly cold: number;
  readonly frostbites: number;
}

/**
 * The shortest way to any of `goals` that loses the fewest hearts, counting one turn of work there and
 * the walk on to shelter. The weather is known, so the search is exact and never turns back on itself.
 */
function safestRoute(state: State, goals: readonly number[], open: Map<number, number>): Heading {
  const { grid } = state.world;
  const { maxCold } = state.setup.tuning;
  const shelters = new Set([...open.keys()].filter((cell) => isWarm(state, cell)));
  const [calm, storm] = [chill(state, false), chill(state, true)];

  function advance(route: Route, cell: number, clock: number, first: Route['first']): Route {
    const { frostbites } = route;
    if (shelters.has(cell)) return { cell, first, frostbites, cold: 0 };
    if (route.cold === maxCold)
      return { cell, first, frostbites: frostbites + 1, cold: shiverPoint(state) };
    const cold = Math.min(maxCold, route.cold + (isBlizzard(state, clock) ? storm : calm));
    return { cell, first, frostbites, cold };
  }

  function risk(route: Route, clock: number): number {
    // One turn of work and all but the last step to shelter are spent outdoors.
    const ways = [...shelters].map((shelter) => grid.distance(route.cell, shelter));
    const exposed = ways.length ? Math.min(...ways) : 0;
    for (let turn = 1; turn <= exposed; turn++)
      route = advance(route, route.cell, clock + turn, route.first);
    return route.frostbites;
  }

  let best: Route = { cell: state.cell, cold: state.cold, frostbites: 0, first: undefined };
  let leastRisk = Infinity;
  let routes = [best];
  for (let clock = state.clock; clock < state.clock + grid.cells.length + SPARE_TURNS; clock++) {
    for (const route of routes) {
      const routeRisk = goals.includes(route.cell) ? risk(route, clock) : Infinity;
      if (routeRisk < leastRisk) [best, leastRisk] = [route, routeRisk];
    }
    if (routes.every(({ frostbites }) => frostbites >= leastRisk)) break;

    const warmest = new Map<number, Route>();
    for (const route of routes) {
      for (const step of STEPS) {
        const cell = step === 'wait' ? route.cell : grid.neighbour(route.cell, step);
        if (cell === undefined || !open.has(cell)) continue;
        const next = advance(route, cell, clock + 1, route.first ?? step);
        const rival = warmest.get(cell);
        if (!rival || (next.frostbites - rival.frostbites || next.cold - rival.cold) < 0) {
          warmest.set(cell, next);
        }
      }
    }
    routes = [...warmest.values()];
  }
  return best;
}

/** The way to the best of `goals`, all of which must be within reach. */
export function findRoute(state: State, goals: readonly number[]): Heading {
  const open = withinReach(state);
  if (state.world.story.hazard) return safestRoute(state, goals, open);
  const cell = [...open.keys()].find((one) => goals.includes(one)) ?? state.cell;
  return { cell, first: pathTo(state, cell)?.[0] };
}
