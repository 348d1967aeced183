export interface Listeners<News> {
  /** Returns the function that removes the listener. */
  add: (listener: (news: News) => void) => () => void;
  /** Calls every listener, and returns what any of them threw. */
  tell: (news: News) => unknown[];
}

/** A listener is boxed, so that two subscriptions of one function end separately. */
interface Subscription<News> {
  listener: ((news: News) => void) | undefined;
}

export function createListeners<News>(): Listeners<News> {
  // The list is replaced and never changed, so that telling needs no copy of it.
  let subscriptions: Subscription<News>[] = [];

  return {
    add(listener) {
      const subscription: Subscription<News> = { listener };
      subscriptions = [...subscriptions, subscription];
      return () => {
        subscription.listener = undefined;
        subscriptions = subscriptions.filter((other) => other.listener);
      };
    },
    tell(news) {
      // One listener's fault must not leave the others showing a stale game.
      const faults: unknown[] = [];
      for (const { listener } of subscriptions) {
        try {
          listener?.(news);
        } catch (fault) {
          faults.push(fault);
        }
      }
      return faults;
    },
  };
}
