import type { Match } from '../engine/match-types.js';
import type { GameResult } from '../session/state.js';
import type { floodIt } from './game.js';

const BARS = '▁▂▃▄▅▆▇█';
const MOST_BARS = 10;

/** How the held area grew, as rising bars. Only a flooded board reaches the full one. */
function drawGrowth({ view, history }: Match<typeof floodIt>): string {
  const absorbed = history.map(({ events }) => events[0]?.absorbed ?? 0);
  const count = Math.min(absorbed.length, MOST_BARS);
  return Array.from({ length: count }, (_, bar) => {
    const later = absorbed.slice(Math.ceil(((bar + 1) * absorbed.length) / count));
    const held = later.reduce((cells, taken) => cells - taken, view.held);
    return BARS.charAt(Math.floor((held * (BARS.length - 1)) / view.cells.length));
  }).join('');
}

/** How an ended game counts. A win's score is the moves over par. */
export function floodResult(match: Match<typeof floodIt>): GameResult | undefined {
  const { status, movesUsed, par } = match.view;
  if (status === 'playing') return undefined;
  const picture = drawGrowth(match);
  return status === 'won'
    ? { won: true, score: movesUsed - par, picture }
    : { won: false, picture };
}
