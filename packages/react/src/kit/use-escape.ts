import { useEffect, type RefObject } from 'react';
import { isComposing } from './keys.js';
import { useRoot } from './root/context.js';
import { useLatest } from './use-latest.js';

/** Gives Escape to `close` while the focus is in the game, and keeps it from a dialog around it. */
export function useEscape(
  close: (() => void) | undefined,
  insideRef?: RefObject<HTMLElement | null>,
): void {
  const { rootRef } = useRoot();
  const latestClose = useLatest(close);
  const isOpen = !!close;

  useEffect(() => {
    const root = rootRef.current;
    if (!isOpen || !root) return;

    function onKeyDown(event: KeyboardEvent): void {
      // A portal may have taken a panel out of the root.
      const panel = insideRef?.current?.parentElement;
      const isInGame = event.composedPath().some((target) => target === root || target === panel);
      if (event.key !== 'Escape' || !isInGame) return;
      event.stopPropagation();
      if (isComposing(event)) return;
      event.preventDefault();
      latestClose()?.();
    }

    // Dialogs listen on the document as the event comes down, and only the window is before that.
    const page = root.ownerDocument.defaultView;
    page?.addEventListener('keydown', onKeyDown, true);
    return () => page?.removeEventListener('keydown', onKeyDown, true);
  }, [isOpen, rootRef, insideRef, latestClose]);
}
