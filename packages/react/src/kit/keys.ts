import type { KeyboardEvent } from 'react';

/** Whether a key press is meant for the game, rather than for a field or the browser. */
export function isGameKey(event: KeyboardEvent): boolean {
  if (event.repeat || (event.target as Element).matches('input, select, textarea')) return false;
  // AltGr, and Option on a Mac, type letters such as ł and ß rather than give commands.
  if (event.getModifierState('AltGraph')) return true;
  return !event.ctrlKey && !event.metaKey && !(event.altKey && event.key < '\x7f');
}

/** A field's `onKeyDown` that calls `submit` on Enter, unless that Enter ends an IME composition. */
export function onEnter(submit: () => void): (event: KeyboardEvent) => void {
  return (event) => {
    // Safari ends the composition first, and marks its Enter only by this code.
    const isComposing = event.nativeEvent.isComposing || event.keyCode === 229;
    if (event.key !== 'Enter' || isComposing) return;
    event.preventDefault();
    submit();
  };
}
