import type { Session } from '@games/core/session';

/** Starts a session, and pauses it while its page is hidden. Returns the function that stops it. */
export function runSession(session: Session): () => void {
  let isRunning = true;
  let midnight: ReturnType<typeof setTimeout> | undefined;

  function pause(): void {
    session.send({ type: 'pause' });
  }

  function followPage(): void {
    session.send({ type: document.hidden ? 'pause' : 'resume' });
    awaitNewDay();
  }

  /** A session looks at the date when it is resumed, and then offers a new day's puzzle. */
  function awaitNewDay(): void {
    clearTimeout(midnight);
    if (session.state.daily) {
      midnight = setTimeout(followPage, new Date().setHours(24, 0, 1) - Date.now());
    }
  }

  function begin(): void {
    if (!isRunning) return;
    if (document.hidden) pause();
    awaitNewDay();
  }

  const events = [
    [document, 'visibilitychange', followPage],
    [window, 'pagehide', pause],
    [window, 'pageshow', followPage],
  ] as const;
  void session.start().catch(console.error).finally(begin);
  for (const [target, name, listener] of events) target.addEventListener(name, listener);

  return () => {
    isRunning = false;
    session.stop().catch(console.error);
    clearTimeout(midnight);
    for (const [target, name, listener] of events) target.removeEventListener(name, listener);
  };
}
