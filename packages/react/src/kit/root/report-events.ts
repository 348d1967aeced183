import type { Session, SessionEvent } from '@games/core/session';
import type { AnyProps, AnySpec } from './read-props.js';

/** Calls the host's callbacks for each event of a session. Returns the function that stops it. */
export function reportEvents(
  session: Session,
  spec: AnySpec,
  latestProps: () => AnyProps,
): () => void {
  let { match } = session;
  let callsInProgress = 0;

  function callBack(event: SessionEvent): void {
    const props = latestProps();
    if (event.type === 'move') {
      props.onMove?.({ move: event.move, events: event.events, view: event.view });
    }
    if (event.type === 'end' && match) {
      const { view, stats, scored } = event;
      props.onEnd?.({ view, match, stats, ...(!scored && { scored }) });
    }
    spec.report?.(event, props);
  }

  function listen(listener: (event: SessionEvent) => void): () => void {
    return session.subscribe((event) => {
      callsInProgress++;
      try {
        listener(event);
      } finally {
        callsInProgress--;
      }
    });
  }

  // Each is a listener of its own, so that one which throws does not silence the rest.
  const unsubscribes = [
    listen((event) => {
      // A callback for the last move may deal again before the ending is reported.
      if (event.type !== 'end' && event.type !== 'change') match = session.match;
    }),
    listen(callBack),
    listen((event) => latestProps().onEvent?.(event)),
  ];

  function stop(): void {
    for (const unsubscribe of unsubscribes) unsubscribe();
  }

  return () => {
    // A callback that takes the game away still hears the rest of that move's events.
    if (callsInProgress > 0) queueMicrotask(stop);
    else stop();
  };
}
