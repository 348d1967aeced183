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
  /** The text to write, if any, and what to do once it is written. */
  draft(): { text: string; written: () => void } | undefined;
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

function isPromise<Value>(value: unknown): value is PromiseLike<Value> {
  return typeof (value as PromiseLike<Value> | undefined)?.then === 'function';
}

/** Goes on at once unless it has to wait, since a page that is closing waits for no promise. */
function after<Value>(value: Value | PromiseLike<Value>, next: (value: Value) => Work): Work {
  return isPromise<Value>(value) ? value.then(next) : next(value);
}

export function openStore(storage: SessionStorage, firstKey: string, client: StoreClient): Store {
  let key = firstKey;
  let seen: string | null | undefined;
  let isImmediate = true;
  let isBusy = false;
  let isAskedAgain = false;
  let inFlight: Work;
  let retry: (() => void) | undefined;
  let retryTimer: unknown;
  let retryMs = FIRST_RETRY_MS;

  function read(keysLeft: number): Work {
    return after(storage.getItem(key), (stored) => {
      const text = stored ?? null;
      if (text === seen) return undefined;
      try {
        client.take(text);
        seen = text;
        if (text === null && keysLeft < MOST_KEYS) client.report('damaged');
        return undefined;
      } catch (error) {
        if (!keysLeft) {
          key = firstKey;
          throw error;
        }
        // What cannot be read may be a newer release's. It stays, and play moves one key along.
        key += ':next';
        seen = undefined;
        return read(keysLeft - 1);
      }
    });
  }

  function write(): Work {
    const draft = client.draft();
    if (!draft) return undefined;
    return after(storage.setItem(key, draft.text), () => {
      seen = draft.text;
      draft.written();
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
      work = after(read(MOST_KEYS), write);
    } catch {
      return finish('failed');
    }
    if (!isPromise(work)) return finish('done');
    isImmediate = false;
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
