import { useState, type KeyboardEvent } from 'react';
import { isGameKey } from '../keys.js';
import type { KeyHandler } from './context.js';

const ARROWS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Home', 'End'];
const EDITING = ['Backspace', 'Delete', 'Enter', 'Dead', 'Process'];
const SCROLLING = ['ArrowUp', 'ArrowDown', 'PageUp', 'PageDown', 'Home', 'End', ' '];

/** Whether the browser acts on a key for the control that has the focus, as by typing it. */
function isTakenBy(control: Element, { key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  const isTyped = (!/^\w\w/.test(key) && !ctrlKey && !metaKey) || EDITING.includes(key);
  if (control.matches('select, [type=range]')) return isTyped || ARROWS.includes(key);
  if (control.matches('button, summary, [type=file]')) return key === ' ' || key === 'Enter';
  if (control.matches('input, textarea')) {
    // An empty field has nowhere for the caret to go, so its arrows may still turn a slide.
    return isTyped || (ARROWS.includes(key) && !!(control as HTMLInputElement).value);
  }
  return SCROLLING.includes(key) && control.matches('[role=log], [data-part=panel]');
}

function keepFromPage(event: KeyboardEvent): void {
  event.stopPropagation();
  // React may listen on the very document that the page's own shortcuts do.
  event.nativeEvent.stopImmediatePropagation();
}

/** Handlers for a root, which give the game its keys and keep those that it uses from the page. */
export function useGameKeys(
  keyHandlers: Iterable<KeyHandler>,
): Record<'onKeyDown' | 'onKeyPress' | 'onKeyUp', (event: KeyboardEvent) => void> {
  /** The keys that are down and were used, and whether that was as a shortcut. */
  const [used] = useState(() => new Map<string, boolean>());

  function onKeyDown(event: KeyboardEvent): void {
    const { key, code, repeat, defaultPrevented } = event;
    const target = event.target as Element;
    const page = target.getRootNode() as Document | ShadowRoot;
    // A shortcut that is held down does nothing more, neither here nor in the page.
    const isShortcut = repeat
      ? !!used.get(code)
      : !defaultPrevented &&
        isGameKey(event) &&
        [...keyHandlers].some((handler) => handler(key, event));
    // Enter in any of our fields would otherwise submit a form of the host's.
    const isSubmit = key === 'Enter' && target.matches('input[form=""]:not([type=file])');
    if (isShortcut || isSubmit) event.preventDefault();

    // A handler may have moved the focus to the field that the key belongs in.
    const isUsedByPart = [target, page.activeElement].some(
      (control) => control?.closest('.gm-part') && (defaultPrevented || isTakenBy(control, event)),
    );
    if (isShortcut || isUsedByPart) {
      used.set(code, isShortcut);
      keepFromPage(event);
    } else used.delete(code);
  }

  return {
    onKeyDown,
    onKeyPress(event) {
      if (used.has(event.code)) keepFromPage(event);
    },
    onKeyUp(event) {
      if (used.delete(event.code)) keepFromPage(event);
    },
  };
}
