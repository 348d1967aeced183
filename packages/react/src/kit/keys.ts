import type { KeyboardEvent } from 'react';

/** Whether a key press is meant for the game, rather than for a field or the browser. */
export function isGameKey(event: KeyboardEvent): boolean {
  const isInField = (event.target as Element).closest('input, select, textarea, [contenteditable]');
  if (event.repeat || isInField) return false;
  // AltGr, and Option on a Mac, type letters such as ł and ß rather than give commands.
  if (event.getModifierState('AltGraph')) return true;
  return !event.ctrlKey && !event.metaKey && !(event.altKey && event.key < '\x7f');
}

/** Whether a key belongs to an input method. Safari marks the last such key only by its code. */
export function isComposing(event: globalThis.KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}

/** A field's `onKeyDown` that calls `submit` on Enter, unless that Enter ends an IME composition. */
export function onEnter(submit: () => void): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.key !== 'Enter' || isComposing(event.nativeEvent)) return;
    event.preventDefault();
    submit();
  };
}
