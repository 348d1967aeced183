import { useSyncExternalStore } from 'react';

let today: string | undefined;

function localDate(): string {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('-');
}

// The day turns when the reader comes back to the tab, never in the middle of a move.
function onReturn(listener: () => void): () => void {
  const turn = (): void => {
    if (document.hidden) return;
    today = localDate();
    listener();
  };
  document.addEventListener('visibilitychange', turn);
  return () => document.removeEventListener('visibilitychange', turn);
}

/** The reader's date, as in `2026-12-25`. The server does not know it. */
export function useToday(): string | undefined {
  return useSyncExternalStore(
    onReturn,
    () => (today ??= localDate()),
    () => undefined,
  );
}
