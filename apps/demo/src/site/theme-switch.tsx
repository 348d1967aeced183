'use client';

import type { ReactElement } from 'react';
import { THEME_KEY } from './first-paint.js';
import { remember } from './storage.js';
import { useIsDark } from './use-is-dark.js';

function setTheme(theme: 'light' | 'dark'): void {
  document.documentElement.dataset.theme = theme;
  remember(THEME_KEY, theme);
}

export function ThemeSwitch(): ReactElement {
  const isDark = useIsDark();
  return (
    <button
      type="button"
      className="-me-2.5 grid size-11 place-items-center rounded-full hover:bg-ink/6"
      aria-label="Dark theme"
      title="Dark theme"
      aria-pressed={isDark}
      onClick={() => setTheme(isDark ? 'light' : 'dark')}
    >
      <svg viewBox="0 0 24 24" className="size-5.5" aria-hidden>
        <circle cx="12" cy="12" r="9" fill="none" stroke="currentColor" strokeWidth="1.7" />
        <path d="M12 3a9 9 0 010 18z" fill="currentColor" />
      </svg>
    </button>
  );
}
