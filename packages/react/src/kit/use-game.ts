'use client';

import {
  canonicalJson,
  createMatch,
  type AnyGame,
  type Match,
  type OptionsOf,
  type SeedOptions,
  type ViewOf,
} from '@games/core/engine';
import { useCallback, useSyncExternalStore } from 'react';
import { useIsBrowser } from './use-is-browser.js';
import { useKeyed } from './use-keyed.js';

/**
 * Holds a match for a view of your own, and renders again when it changes. Changing an option's
 * value starts a new match. Without a `seed`, both fields are `undefined` until the browser deals.
 * Bad options throw `GameError`.
 */
export function useGame<G extends AnyGame>(
  game: G,
  options?: OptionsOf<G>,
): { match: Match<G>; view: ViewOf<G> } | { match: undefined; view: undefined } {
  const { seed }: SeedOptions = options ?? {};
  const canDeal = useIsBrowser() || seed !== undefined;
  // A number deals the same game as its text.
  const meaning = canonicalJson({ ...options, seed: typeof seed === 'number' ? `${seed}` : seed });
  const [match] = useKeyed([game, meaning, canDeal], () =>
    canDeal ? createMatch(game, options) : undefined,
  );
  const subscribe = useCallback(
    (listener: () => void) => match?.subscribe(listener) ?? (() => undefined),
    [match],
  );
  const getView = (): ViewOf<G> | undefined => match?.view;
  const view = useSyncExternalStore(subscribe, getView, getView);
  return match && view ? { match, view } : { match: undefined, view: undefined };
}
