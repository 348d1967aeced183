import type { SessionStorage } from '@games/core/session';
import type { AnyProps } from './read-props.js';

// Even naming `localStorage` can throw, so that waits until the session can catch it.
export const browserStorage: SessionStorage = {
  getItem: (key) => localStorage.getItem(key),
  setItem(key, text) {
    localStorage.setItem(key, text);
  },
  removeItem(key) {
    localStorage.removeItem(key);
  },
  // Any key will do: a game may have moved to `<key>:next`, and `clear()` names none.
  subscribe(_key, listener) {
    window.addEventListener('storage', listener);
    return () => {
      window.removeEventListener('storage', listener);
    };
  },
};

/** The store for one session. It follows the `storage` prop, which may be new at each render. */
export function storageFor(props: AnyProps, latestProps: () => AnyProps): SessionStorage {
  let store = props.storage ?? browserStorage;

  function latestStore(): SessionStorage {
    const { storage, storageKey } = latestProps();
    // A session's last write comes after the props have moved on to another key.
    if (storage && storageKey === props.storageKey) store = storage;
    return store;
  }

  return {
    getItem: (key) => latestStore().getItem(key),
    setItem: (key, text) => latestStore().setItem(key, text),
    ...(store.removeItem && { removeItem: (key) => latestStore().removeItem?.(key) }),
    subscribe: (key, listener) => latestStore().subscribe?.(key, listener) ?? (() => undefined),
  };
}
