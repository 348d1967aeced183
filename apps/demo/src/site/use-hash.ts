import { useSyncExternalStore } from 'react';

function subscribe(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

/** The address's fragment. A server has none to give. */
export function useHash(): string | undefined {
  return useSyncExternalStore(
    subscribe,
    () => location.hash,
    () => undefined,
  );
}
