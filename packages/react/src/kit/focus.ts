/**
 * The value of `inert`, for a part that keeps its room while it is out of sight and reach.
 * React 18 drops `true` and React 19 drops `''`, but both take this.
 */
export function inertIf(isInert: boolean): true | undefined {
  return isInert ? ('inert' as unknown as true) : undefined;
}

/** Focuses the last part that is in sight and marked `data-landing`, or else the root. */
export function land(root: HTMLElement): void {
  const landings = [...root.querySelectorAll<HTMLElement>('[data-landing]')];
  (landings.findLast((part) => !part.closest('[inert]')) ?? root).focus({ preventScroll: true });
}

/** Keeps the focus in the game when the control that has it goes away. Returns the unbinder. */
export function keepFocus(root: HTMLElement): () => void {
  const page = root.ownerDocument;
  let focused: Element | undefined;
  const isGone = (part: Element): boolean => !part.isConnected || !!part.closest('[inert]');

  function track(event: Event): void {
    const part = event.target as Element;
    if (event.type === 'focusin') focused = part;
    else {
      // Chromium also blurs an element just before removing it, so wait to see which this was.
      queueMicrotask(() => {
        if (focused === part && !isGone(part) && !part.matches(':focus')) focused = undefined;
      });
    }
  }

  const observer = new MutationObserver(() => {
    if (!focused || !isGone(focused)) return;
    if (page.activeElement === page.body || focused.matches(':focus')) land(root);
  });
  observer.observe(root, { subtree: true, childList: true, attributeFilter: ['inert'] });
  root.addEventListener('focusin', track);
  root.addEventListener('focusout', track);

  return () => {
    observer.disconnect();
    root.removeEventListener('focusin', track);
    root.removeEventListener('focusout', track);
  };
}
