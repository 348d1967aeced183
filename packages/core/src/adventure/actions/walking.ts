import { say } from '../prose/replies.js';
import { describePlace } from '../prose/scene.js';
import { isClosed, isDark, placeAt } from '../rules/state.js';
import { achieve, type Turn } from '../rules/turn.js';
import { directions } from '../story/grid.js';
import { refusal, type MoveFor, type Rule } from './rule.js';
import { passTime } from './time.js';

/** Looks about on arriving, or when the lamp first shows a dark place. */
export function survey({ state, events }: Turn): void {
  const first = !state.seen.includes(state.cell);
  if (first && !isDark(state)) state.seen = [...state.seen, state.cell];
  events.push({ type: 'arrived', place: placeAt(state).id, first });
}

function walk(turn: Turn, cell: number): void {
  const { state, events } = turn;
  const { grid, story } = state.world;
  if (state.fight) events.push({ type: 'fled' });
  state.fight = null;
  state.cameFrom = state.cell;
  state.cell = cell;
  survey(turn);
  if (!state.visited.includes(cell)) state.visited = [...state.visited, cell];
  if (state.visited.length === grid.cells.length) achieve(turn, story.map.deed);
  passTime(turn);
}

export const go: Rule<MoveFor<'go'>> = {
  fields: () => ({ direction: directions }),
  inFight: true,
  check(state, { direction }) {
    const { world } = state;
    const cell = world.grid.neighbour(state.cell, direction);
    if (cell !== undefined)
      return isClosed(state, cell) && refusal('blocked', placeAt(state, cell).closed?.text);
    const edge = placeAt(state).edges?.[direction] ?? world.story.map.edges?.[direction];
    return refusal('blocked', edge ?? say(world, 'edge', { direction }));
  },
  perform(turn, { direction }) {
    const { world, cell } = turn.state;
    walk(turn, world.grid.neighbour(cell, direction) ?? cell);
  },
  tell: {
    // A companion is mentioned only now and then.
    arrived: ({ first }, state) =>
      describePlace(state, first, first && state.visited.length % 4 === 0),
  },
  command: ({ direction }) => direction,
};

export const flee: Rule = {
  inFight: true,
  check: ({ world, fight }) => !fight && refusal('not-fighting', say(world, 'nothingToFlee')),
  perform(turn) {
    walk(turn, turn.state.cameFrom);
  },
  tell: { fled: (_, { world }) => say(world, 'monsterFled') },
};
