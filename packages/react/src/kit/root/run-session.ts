import { addDays, startOfDay, type Session } from '@games/core/session';

// A timer may fire a little early.
const MARGIN_MS = 1000;

/** Starts a session, and pauses it while its page is hidden. Returns the function that stops it. */
export function runSession(session: Session): () => void {
  let isRunning = true;
  let midnight: ReturnType<typeof setTimeout> | undefined;

  function pause(): void {
    session.send({ type: 'pause', reason: 'hidden' });
  }

  function followPage(): void {
    session.send({ type: document.hidden ? 'pause' : 'resume', reason: 'hidden' });
    awaitNewDay();
  }

  /** A session looks at the date when it gets a command, and then offers a new day's puzzle. */
  function awaitNewDay(): void {
    clearTimeout(midnight);
    const { daily } = session.state;
    if (!daily || !isRunning) return;
    const { today, timeZone, opensAt = Infinity } = daily;
    const wakeAt = Math.min(startOfDay(addDays(today, 1), timeZone), opensAt);
    const now = session.calendar?.() ?? Date.now();
    midnight = setTimeout(followPage, Math.max(0, wakeAt - now) + MARGIN_MS);
  }

  const events = [
    [document, 'visibilitychange', followPage],
    [window, 'pagehide', pause],
    [window, 'pageshow', followPage],
  ] as const;
  session.send({ type: document.hidden ? 'pause' : 'resume', reason: 'hidden' });
  session.start().catch(console.error).finally(awaitNewDay);
  for (const [target, name, listener] of events) target.addEventListener(name, listener);

  return () => {
    isRunning = false;
    session.stop().catch(console.error);
    clearTimeout(midnight);
    for (const [target, name, listener] of events) target.removeEventListener(name, listener);
  };
}
