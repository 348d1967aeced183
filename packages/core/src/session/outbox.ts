import { createListeners } from '../engine/listeners.js';

/** Holds events until the state and storage have caught up, then tells them in order. */
export interface Outbox<Event> {
  subscribe: (listener: (event: Event) => void) => () => void;
  add(event: Event): void;
  /** Keeps an error of the host's, to be thrown once all listeners have run. */
  addFault(fault: unknown): void;
  /** Makes sure that listeners hear of a new state, even if nothing else is said of it. */
  markChanged(): void;
  flush(): void;
}

export function createOutbox<Event>(plainChange: Event): Outbox<Event> {
  const listeners = createListeners<Event>();
  const events: Event[] = [];
  const faults: unknown[] = [];
  let isUntold = false;
  let isFlushing = false;

  function nextEvent(): Event | undefined {
    const event = events.shift() ?? (isUntold ? plainChange : undefined);
    isUntold = false;
    return event;
  }

  return {
    subscribe: listeners.add,
    add(event) {
      events.push(event);
    },
    addFault(fault) {
      faults.push(fault);
    },
    markChanged() {
      isUntold = true;
    },
    flush() {
      // The events of a listener's own command wait their turn, so that all hear one order.
      if (isFlushing) return;
      isFlushing = true;
      for (let event = nextEvent(); event; event = nextEvent()) {
        faults.push(...listeners.tell(event));
      }
      isFlushing = false;
      if (faults.length) throw faults.splice(0)[0];
    },
  };
}
