import type { Session } from '@games/core/session';
import { useCallback, useEffect, useRef, type ReactElement, type RefObject } from 'react';
import { useBeforePaint } from '../use-before-paint.js';
import { runSession } from './run-session.js';

function AfterPaint({ run }: { run: () => void }): null {
  useEffect(run, [run]);
  return null;
}

/**
 * Runs a root's own session. It starts before the paint, so that no game is seen and then replaced.
 * But a new card with nothing dealt starts just after, since drawing and dealing in one task would
 * hold up the page. What this returns goes ahead of the parts, whose effects may send commands.
 */
export function useRunning(
  session: Session | undefined,
  rootRef: RefObject<HTMLElement | null>,
): ReactElement {
  const isNew = useRef(true);
  const stop = useRef<() => void>(undefined);

  const start = useCallback(() => {
    isNew.current = false;
    if (session && rootRef.current) stop.current ??= runSession(session, rootRef.current);
  }, [session, rootRef]);

  useBeforePaint(() => {
    if (!isNew.current || !session?.state.isPlaceholder) start();
    return () => {
      stop.current?.();
      stop.current = undefined;
    };
  }, [session, start]);

  return <AfterPaint run={start} />;
}
