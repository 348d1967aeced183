import { useEffect } from 'react';
import { useCommandLine } from './command-line.js';

/** A window lower than this cannot show the whole transcript along with the prompt. */
const LOW_WINDOW_PX = 480;
/** More than a browser's own bars take, and less than any keyboard. */
const KEYBOARD_PX = 120;
/** Three lines of the story. */
const LEAST_PAGE_PX = 64;

/** Whether little of the page shows. Most phones shrink only the visual viewport for a keyboard. */
export function isCramped(): boolean {
  const visible = window.visualViewport;
  if (!visible) return false;
  // Zooming in shrinks the visual viewport too, and is no reason to move the page.
  const height = visible.height * visible.scale;
  return height < LOW_WINDOW_PX || height < innerHeight - KEYBOARD_PX;
}

/**
 * While `isTyping`, keeps the prompt and the latest reply in the part of the page that shows.
 * Browsers keep only the caret in sight.
 */
export function useAboveKeyboard(isTyping: boolean): void {
  const { fieldRef, pageRef } = useCommandLine();

  useEffect(() => {
    const visible = window.visualViewport;
    if (!isTyping || !visible) return;
    const page = pageRef.current;

    /** Lowers the transcript's top edge into sight. Its box keeps its size, so nothing else moves. */
    function trim(): void {
      if (!page) return;
      const { top, height } = page.getBoundingClientRect();
      const hidden = isCramped() ? (visible as VisualViewport).offsetTop - top : 0;
      const trimmed = Math.max(0, Math.min(hidden, height - LEAST_PAGE_PX));
      if (trimmed) page.style.setProperty('--gm-trimmed', `${trimmed}px`);
      else page.removeAttribute('style');
    }

    function reveal(): void {
      if (isCramped()) fieldRef.current?.scrollIntoView({ block: 'end', behavior: 'instant' });
      trim();
    }

    const listeners = [
      [visible, 'resize', reveal],
      [visible, 'scroll', trim],
      [window, 'scroll', trim],
    ] as const;
    reveal();
    for (const [target, name, listener] of listeners) target.addEventListener(name, listener);
    return () => {
      for (const [target, name, listener] of listeners) target.removeEventListener(name, listener);
      page?.removeAttribute('style');
    };
  }, [isTyping, fieldRef, pageRef]);
}
