import type { SnowQuestDirection } from '../types.js';
import { chill, isBlizzard, shiverPoint } from '../rules/cold.js';
import { directions, distance, neighbour } from '../rules/grid.js';
import { cellsWhere, isWarm, type State } from '../rules/state.js';

const LONGEST_ROUTE = 30;

interface Route {
  readonly cell: number;
  readonly cold: number;
  readonly frostbites: number;
  /** The first step, or `undefined` for the route that goes nowhere. */
  readonly first: SnowQuestDirection | 'wait' | undefined;
}

/**
 * The shortest way to any of `goals` with the least frostbite, counting one turn of work there and
 * the walk on to shelter. The weather is known, so the search is exact and never turns back on itself.
 */
export function findRoute(state: State, goals: readonly number[]): Pick<Route, 'cell' | 'first'> {
  const { tuning } = state.setup;
  const shelters = cellsWhere(state, (cell) => isWarm(state, cell));

  function advance(route: Route, cell: number, clock: number, first: Route['first']): Route {
    const { frostbites } = route;
    if (shelters.includes(cell)) return { cell, first, frostbites, cold: 0 };
    if (route.cold === tuning.maxCold) {
      return { cell, first, frostbites: frostbites + 1, cold: shiverPoint(tuning) };
    }
    const cold = Math.min(tuning.maxCold, route.cold + chill(state, isBlizzard(tuning, clock)));
    return { cell, first, frostbites, cold };
  }

  function risk(route: Route, clock: number): number {
    // One turn of work and all but the last step to shelter are spent outdoors.
    const exposed = Math.min(...shelters.map((shelter) => distance(route.cell, shelter)));
    for (let turn = 1; turn <= exposed; turn++) {
      route = advance(route, route.cell, clock + turn, route.first);
    }
    return route.frostbites;
  }

  let best: Route = { cell: state.cell, cold: state.cold, frostbites: 0, first: undefined };
  let leastRisk = Infinity;
  let routes = [best];
  for (let clock = state.clock; clock < state.clock + LONGEST_ROUTE; clock++) {
    for (const route of routes) {
      const routeRisk = goals.includes(route.cell) ? risk(route, clock) : Infinity;
      if (routeRisk < leastRisk) [best, leastRisk] = [route, routeRisk];
    }
    if (routes.every(({ frostbites }) => frostbites >= leastRisk)) break;

    const warmest = new Map<number, Route>();
    for (const route of routes) {
      for (const step of [...directions, 'wait'] as const) {
        const cell = step === 'wait' ? route.cell : neighbour(route.cell, step);
        if (cell === undefined) continue;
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
