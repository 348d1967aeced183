import { directions, neighbour } from '../rules/grid.js';
import { isDark, placeIdAt } from '../rules/state.js';
import { achieve, type Turn } from '../rules/turn.js';
import { describePlace } from '../story/scene.js';
import { edges, monster } from '../world/index.js';
import { refusal, type Rule } from './rule.js';
import { passTime } from './time.js';

/** Looks about on arriving, or when the lantern first shows a dark place. */
export function survey({ state, events }: Turn): void {
  const first = !state.seen.includes(state.cell);
  if (first && !isDark(state)) state.seen = [...state.seen, state.cell];
  events.push({ type: 'arrived', place: placeIdAt(state), first });
}

function walk(turn: Turn, cell: number): void {
  const { state, events } = turn;
  if (state.fight) events.push({ type: 'fled' });
  state.fight = null;
  state.cameFrom = state.cell;
  state.cell = cell;
  survey(turn);
  if (!state.visited.includes(cell)) state.visited = [...state.visited, cell];
  if (state.visited.length === state.setup.places.length) achieve(turn, 'explorer');
  passTime(turn);
}

export const go: Rule<'go'> = {
  fields: { direction: directions },
  inFight: true,
  check: ({ cell }, { direction }) =>
    neighbour(cell, direction) === undefined && refusal('blocked', edges[direction]),
  perform(turn, { direction }) {
    walk(turn, neighbour(turn.state.cell, direction) ?? turn.state.cell);
  },
  tell: {
    // A companion is mentioned only now and then.
    arrived: ({ first }, state) =>
      describePlace(state, first, first && state.visited.length % 4 === 0),
  },
  command: ({ direction }) => direction,
};

export const flee: Rule<'flee'> = {
  inFight: true,
  check: ({ fight }) =>
    !fight && refusal('not-fighting', 'Nothing is chasing you. Walk north, east, south or west.'),
  perform(turn) {
    walk(turn, turn.state.cameFrom);
  },
  tell: { fled: () => monster.fled },
};
