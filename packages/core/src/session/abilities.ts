import type { AnyGame } from '../engine/game.js';
import type { Abilities, SessionRules, Situation } from './rules.js';
import { isFixed } from './settings.js';
import type { SessionAction } from './state.js';
import type { SessionAllow } from './types.js';

type Now = Situation<AnyGame, unknown>;

export function without(abilities: Abilities, actions: readonly string[] = []): Abilities {
  const rest = { ...abilities };
  for (const action of actions) rest[action as SessionAction] = false;
  return rest;
}

/** The commands that are part of this run. */
export function offersOf(rules: SessionRules, now: Now, allow: SessionAllow): Abilities {
  const { undo = true, hint = true, restart = true, next = true } = allow;
  const { puzzle, run } = now;
  const deal = !puzzle.hostMatch && !puzzle.date;
  const hasNext = deal && !(isFixed(rules, puzzle.options) && isFixed(rules, run.options));
  const offers = {
    play: true,
    hint,
    undo,
    redo: undo,
    restart,
    next: next && hasNext,
    deal,
    back: true,
  };
  return without(offers, rules.withholds?.(now));
}

/** Those of them that would be accepted now. */
export function canOf(rules: SessionRules, now: Now, offers: Abilities): Abilities {
  const { match, run } = now;
  const isPlaying = match.view.status === 'playing';
  const can = {
    ...offers,
    play: offers.play && isPlaying,
    hint: offers.hint && isPlaying,
    undo: offers.undo && match.canUndo,
    redo: offers.redo && match.canRedo,
    restart: offers.restart && (match.canUndo || match.canRedo || !isPlaying),
    back: offers.back && !!run.replaced,
  };
  return without(can, rules.refuses?.(now));
}
