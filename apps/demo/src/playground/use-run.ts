import type { SessionStorage } from '@games/core/session';
import { useLayoutEffect, useMemo } from 'react';
import type { SetUp } from './set-up.js';
import { optionsOf } from './settings.js';
import type { PlaygroundSpec, Runnable, Values } from './spec.js';
import type { SetUpControl } from './use-set-up.js';

const PLAY = ['move', 'hint', 'reply'];
const NEWS = ['start', 'load', 'change'];

// Even naming `localStorage` can throw, so that waits until the session can catch it.
export const storage: SessionStorage = {
  getItem: (key) => localStorage.getItem(key),
  setItem: (key, text) => localStorage.setItem(key, text),
  subscribe(_key, listener) {
    addEventListener('storage', listener);
    return () => removeEventListener('storage', listener);
  },
};

/** The values of the game that a session has in play. */
export function shownValues<Props>(spec: PlaygroundSpec<Props>, session: Runnable): Values {
  const options = session.options as Props & { seed: string };
  return { seed: options.seed, ...spec.readGame(options, session) };
}

/** Starts a session, with a clock that stands while the page is hidden. Returns its stop. */
function start(session: Runnable): () => void {
  const followPage = (): void => session.send({ type: document.hidden ? 'pause' : 'resume' });
  void session.start().then(followPage);
  document.addEventListener('visibilitychange', followPage);
  return () => {
    document.removeEventListener('visibilitychange', followPage);
    void session.stop();
  };
}

/**
 * The session of a set-up. The playground owns it, rather than the card, to learn which game is on
 * screen after a player deals another.
 */
export function useRun<Props>(
  spec: PlaygroundSpec<Props>,
  { place, values }: SetUp,
  follow: SetUpControl['follow'],
): Runnable | undefined {
  const list = spec.list && values[spec.list.name];
  const session = useMemo(() => {
    if (!place) return undefined;
    const opened = { ...place.opened, ...(spec.list && { [spec.list.name]: list ?? '' }) };
    return spec.createSession({ options: optionsOf(spec, opened), storage, storageKey: place.key });
  }, [spec, place, list]);

  const { undo, hint, restart, next } = values;
  useLayoutEffect(() => {
    const allowed = Object.entries({ undo, hint, restart, next });
    session?.allow(Object.fromEntries(allowed.map(([name, value]) => [name, value !== 'false'])));
  }, [session, undo, hint, restart, next]);

  useLayoutEffect(() => {
    if (!session || !place) return;
    const unsubscribe = session.subscribe(({ type }) => {
      if (PLAY.includes(type)) follow(place, {}, true);
      if (NEWS.includes(type)) follow(place, shownValues(spec, session), false);
    });
    const stop = start(session);
    return () => {
      unsubscribe();
      stop();
    };
  }, [spec, session, place, follow]);

  return session;
}
