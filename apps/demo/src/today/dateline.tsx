'use client';

import { useSyncExternalStore } from 'react';

function onReturn(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** The reader's date, which the server does not know. */
export function Dateline(): string {
  return useSyncExternalStore(
    onReturn,
    () => new Date().toLocaleDateString('en-GB', { dateStyle: 'full' }),
    () => '',
  );
}
