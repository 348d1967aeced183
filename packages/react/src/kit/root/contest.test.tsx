import { render } from '@testing-library/react';
import { StrictMode } from 'react';
import { afterEach, expect, it, vi } from 'vitest';
import { connectContest } from '@games/core/remote';
import { Hangman } from '@games/react/hangman';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it("asks for a contest's puzzle, which starts its clock, only once the card is on screen", async () => {
  let report;
  vi.useFakeTimers();
  vi.stubGlobal(
    'IntersectionObserver',
    class {
      constructor(callback) {
        report = callback;
      }
      observe() {}
      disconnect() {}
    },
  );
  const fetch = vi.fn(() => new Promise(() => {}));
  render(<Hangman session={connectContest('/contests/word', { fetch })} />, {
    wrapper: StrictMode,
  });
  report([{ isIntersecting: false }]);
  await vi.advanceTimersByTimeAsync(1000);
  expect(fetch).not.toHaveBeenCalled();
  report([{ isIntersecting: true }]);
  expect(fetch).toHaveBeenCalledOnce();
});
