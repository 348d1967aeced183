import { gamesOf } from './games.js';
import { playOf, type Model } from './model.js';
import { isFixed } from './puzzle.js';
import type { Abilities, Situation } from './rules.js';
import type { SessionAction } from './state.js';

type Reasons = Record<SessionAction, 'not-allowed' | 'not-now' | false>;

/** For each command, why it would be refused now, if it would. */
export function reasonsOf(model: Model, situation: Situation): Reasons {
  const { rules, puzzle, allow } = model;
  const { undo = true, hint = true, restart = true, next = true } = allow;
  const { game, timeline } = playOf(model);
  const { played, undone } = timeline;
  const canDeal = !puzzle.isHosts && !puzzle.date;
  const hasNext = canDeal && !(isFixed(rules, puzzle.options) && isFixed(rules, game.options));
  const limits = rules.limits?.(situation) ?? {};

  function reason(action: SessionAction, isOffered: boolean, isPossible: boolean): Reasons['play'] {
    if (!isOffered) return 'not-allowed';
    return limits[action] || (!isPossible && 'not-now');
  }

  return {
    play: reason('play', true, !game.isOver),
    hint: reason('hint', hint, !game.isOver),
    undo: reason('undo', undo, !!played),
    redo: reason('redo', undo, !!undone),
    restart: reason('restart', restart, !!played || !!undone || game.isOver),
    next: reason('next', next && hasNext, true),
    deal: reason('deal', canDeal, true),
    back: reason('back', true, gamesOf(model).length > 0),
  };
}

export function tabulate(reasons: Reasons, test: (reason: Reasons['play']) => boolean): Abilities {
  const { play, hint, undo, redo, restart, next, deal, back } = reasons;
  return {
    play: test(play),
    hint: test(hint),
    undo: test(undo),
    redo: test(redo),
    restart: test(restart),
    next: test(next),
    deal: test(deal),
    back: test(back),
  };
}

export const isOffered = (reason: Reasons['play']): boolean => reason !== 'not-allowed';

/** The commands that are part of this run. */
export const offersOf = (model: Model, situation: Situation): Abilities =>
  tabulate(reasonsOf(model, situation), isOffered);
