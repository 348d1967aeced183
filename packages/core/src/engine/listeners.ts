export interface Listeners<News> {
  /** Returns the function that removes the listener. */
  add: (listener: (news: News) => void) => () => void;
  /** Calls every listener, and returns what any of them threw. */
  tell: (news: News) => unknown[];
}

export function createListeners<News>(): Listeners<News> {
  // Each is boxed, so that two subscriptions of one function end separately.
  const subscriptions = new Set<{ listener: (news: News) => void }>();

  return {
    add(listener) {
      const subscription = { listener };
      subscriptions.add(subscription);
      return () => {
        subscriptions.delete(subscription);
      };
    },
    tell(news) {
      // One listener's fault must not leave the others showing a stale game.
      const faults: unknown[] = [];
      for (const subscription of [...subscriptions]) {
        try {
          if (subscriptions.has(subscription)) subscription.listener(news);
        } catch (fault) {
          faults.push(fault);
        }
      }
      return faults;
    },
  };
}
