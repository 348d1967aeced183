import { addDays, startOfDay, type Session } from '@games/core/session';

// A timer may fire a little early.
const MARGIN_MS = 1000;

/** Keeps the clock paused while the game is off the screen. Returns the function that stops that. */
function followScreen(session: Session, root: HTMLElement): () => void {
  // A host's unit tests have no screen.
  if (typeof IntersectionObserver === 'undefined') return () => undefined;
  let wasSeen: boolean | undefined;
  const setSeen = (isSeen: boolean): void => {
    if (isSeen === wasSeen) return;
    wasSeen = isSeen;
    session.send({ type: isSeen ? 'resume' : 'pause', reason: 'off-screen' });
  };
  const observer = new IntersectionObserver((entries) => setSeen(!!entries.at(-1)?.isIntersecting));
  setSeen(false);
  observer.observe(root);
  // A portal may show the parts far from their root.
  const unsubscribe = session.subscribe(({ type }) => {
    if (type === 'move') setSeen(true);
  });
  return () => {
    observer.disconnect();
    unsubscribe();
  };
}

function tellIfHidden(session: Session): void {
  session.send({ type: document.hidden ? 'pause' : 'resume', reason: 'hidden' });
}

/** Tells a host's session whether anybody can see it. Returns the function that stops that. */
export function followSight(session: Session, root: HTMLElement): () => void {
  const followPage = (): void => tellIfHidden(session);
  const stopFollowing = followScreen(session, root);
  followPage();
  document.addEventListener('visibilitychange', followPage);
  return () => {
    stopFollowing();
    document.removeEventListener('visibilitychange', followPage);
  };
}

/** Starts a session, and pauses it while nobody can see it. Returns the function that stops it. */
export function runSession(session: Session, root: HTMLElement): () => void {
  let isRunning = true;
  let midnight: ReturnType<typeof setTimeout> | undefined;

  function pause(): void {
    session.send({ type: 'pause', reason: 'hidden' });
  }

  function followPage(): void {
    tellIfHidden(session);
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
  tellIfHidden(session);
  const stopFollowing = followScreen(session, root);
  session.start().catch(console.error).finally(awaitNewDay);
  for (const [target, name, listener] of events) target.addEventListener(name, listener);

  return () => {
    isRunning = false;
    stopFollowing();
    session.stop().catch(console.error);
    clearTimeout(midnight);
    for (const [target, name, listener] of events) target.removeEventListener(name, listener);
  };
}
