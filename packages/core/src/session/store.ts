import type { SessionStorage } from './types.js';

declare function setTimeout(callback: () => void, ms: number): unknown;
declare function clearTimeout(timer: unknown): void;

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;
// A store that gives unreadable text for every key is broken, not damaged.
const MOST_KEYS = 8;

/** Work that is done already, or a promise of it. */
type Work = void | PromiseLike<void>;

/** The owner of the text that a store keeps. */
export interface StoreClient {
  /** Takes in text that is new, or `null` for none. It throws if it cannot read it. */
  take(text: string | null): void;
  /** The text to write, if any, and what to do once the store has it. */
  draft(): { text: string; isFirst: boolean; written: () => void } | undefined;
  /** Called after a read, or a read and a write, that succeeded or did not. */
  report(outcome: 'done' | 'failed' | 'damaged'): void;
}

/** One key of a storage, which others may write to as well. */
export interface Store {
  /** Whether the storage has always answered at once. */
  readonly isImmediate: boolean;
  /** Reads, and then writes the client's draft. Only one exchange is in flight at a time. */
  exchange(): Work;
  /** Follows others' writes and retries failures, until the returned function is called. */
  connect(onChange: () => void): () => void;
}

export function isPromise<Value>(value: unknown): value is PromiseLike<Value> {
  return typeof (value as PromiseLike<Value> | undefined)?.then === 'function';
}

export function openStore(storage: SessionStorage, firstKey: string, client: StoreClient): Store {
  /** The key in use, and its text as it was last read or written. */
  let seen: { key: string; text: string | null; isRead: boolean } | undefined;
  let isImmediate = true;
  let isBusy = false;
  let isAskedAgain = false;
  let inFlight: Work;
  let retry: (() => void) | undefined;
  let retryTimer: unknown;
  let retryMs = FIRST_RETRY_MS;

  /** Goes on at once unless it has to wait, since a page that is closing waits for no promise. */
  function after<Value>(value: Value | PromiseLike<Value>, next: (value: Value) => Work): Work {
    if (!isPromise<Value>(value)) return next(value);
    isImmediate = false;
    return value.then(next);
  }

  function read(key: string, keysLeft: number): Work {
    return after(storage.getItem(key), (stored) => {
      // A store that cannot remove a key has been asked to blank it.
      const text = key === firstKey ? (stored ?? null) : stored || null;
      if (seen?.isRead && seen.key === key && seen.text === text) return undefined;
      const isBesideDamage = text === null && key !== firstKey;
      try {
        if (!isBesideDamage) client.take(text);
      } catch (error) {
        if (!keysLeft) throw error;
        // What cannot be read may be a newer release's. It stays, and play moves one key along.
        return read(`${key}:next`, keysLeft - 1);
      }
      if (isBesideDamage) client.report('damaged');
      seen = { key, text, isRead: true };
      return undefined;
    });
  }

  /** An empty key is to forget everything, so also what was kept beside damaged text there. */
  function clearBeside(damagedKey: string, keysLeft: number): Work {
    const key = `${damagedKey}:next`;
    return after(storage.getItem(key), (text) => {
      if (!text || !keysLeft) return undefined;
      const cleared = storage.removeItem ? storage.removeItem(key) : storage.setItem(key, '');
      return after(cleared, () => clearBeside(key, keysLeft - 1));
    });
  }

  function write(): Work {
    const draft = client.draft();
    if (!draft || !seen) return undefined;
    const { key, text } = seen;
    if (draft.text === text) return draft.written();
    return after(storage.setItem(key, draft.text), () => {
      // The client must see its first write come back, to know that it crossed no other.
      seen = { key, text: draft.text, isRead: !draft.isFirst };
      draft.written();
      return text === null && key === firstKey ? clearBeside(key, MOST_KEYS) : undefined;
    });
  }

  function finish(outcome: 'done' | 'failed'): Work {
    isBusy = false;
    if (outcome === 'done') retryMs = FIRST_RETRY_MS;
    else if (retry && !isImmediate) {
      retryTimer = setTimeout(retry, retryMs);
      retryMs = Math.min(retryMs * 2, LONGEST_RETRY_MS);
    }
    const isOwed = isAskedAgain;
    isAskedAgain = false;
    client.report(outcome);
    return isOwed ? exchange() : undefined;
  }

  function exchange(): Work {
    if (isBusy) {
      isAskedAgain = true;
      return inFlight;
    }
    isBusy = true;
    // This exchange is the retry, if one was waiting.
    clearTimeout(retryTimer);
    let work: Work;
    try {
      work = after(read(firstKey, MOST_KEYS), write);
    } catch {
      return finish('failed');
    }
    if (!isPromise(work)) return finish('done');
    inFlight = work.then(
      () => finish('done'),
      () => finish('failed'),
    );
    return inFlight;
  }

  return {
    get isImmediate() {
      return isImmediate;
    },
    exchange,
    connect(onChange) {
      retry = onChange;
      const unsubscribe = storage.subscribe?.(firstKey, onChange);
      return () => {
        retry = undefined;
        clearTimeout(retryTimer);
        unsubscribe?.();
      };
    },
  };
}
