import { writeSave } from '../engine/save.js';
import { viewOf } from '../engine/timeline.js';
import { isOffered, reasonsOf, tabulate } from './abilities.js';
import { dailyOf } from './calendar.js';
import { earlierGames } from './games.js';
import { isOver, playOf, type Model } from './model.js';
import { resultOf } from './play.js';
import type { SessionState } from './state.js';
import { situationOf } from './turn.js';

function earlierOf(model: Model): SessionState['earlier'] {
  const [earlier] = earlierGames(model);
  if (!earlier) return undefined;
  const { isRestored, playedAt } = playOf(model).game;
  const isUndoing = isRestored && earlier.playedAt < playedAt;
  const kind = earlier.isOver ? 'ended' : 'unfinished';
  return { kind: isUndoing ? 'restored' : kind, moves: earlier.cursor };
}

/** What a view draws. The model must have a game in play, or one that stands in. */
export function stateOf(model: Model): SessionState {
  const { rules, puzzle, notice, last, isPlaceholder } = model;
  const { game, timeline } = playOf(model);
  const isReady = model.status === 'ready';
  const situation = situationOf(model);
  const reasons = reasonsOf(model, situation);
  const result = isReady && resultOf(model);
  const earlier = isReady && earlierOf(model);
  return {
    phase: isReady ? 'ready' : 'loading',
    isPlaceholder,
    view: viewOf(rules.game, timeline),
    stats: game.stats,
    can: tabulate(reasons, (reason) => isReady && !reason),
    offers: tabulate(reasons, isOffered),
    last,
    game: rules.present(situation),
    ...(game.hinted !== undefined && { hinted: game.hinted }),
    ...(notice && { notice }),
    ...(result && { result }),
    ...(earlier && { earlier }),
    ...(isOver(model, timeline) && { save: writeSave(rules.game, timeline) }),
    ...(puzzle.date && { daily: dailyOf(model, puzzle.date) }),
  };
}
