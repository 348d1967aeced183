import '@testing-library/jest-dom/vitest';
import { cleanup, configure } from '@testing-library/react';
import { afterEach, vi } from 'vitest';

// A test waits for panels that load on demand, and a busy machine needs more than a second for that.
configure({ asyncUtilTimeout: 15_000 });

// jsdom knows nothing of `inert`, so queries by role need the stylesheet's rule for it.
document.head.insertAdjacentHTML('beforeend', '<style>[inert] { visibility: hidden }</style>');

afterEach(() => {
  cleanup();
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  localStorage.clear();
});
