export interface Stopwatch {
  read(): number;
  set(elapsedMs: number): void;
  run(isRunning: boolean): void;
}

export function createStopwatch(now: () => number): Stopwatch {
  let banked = 0;
  let since: number | undefined;
  // A host's clock may be set back, and no game takes less than no time.
  const read = (): number => banked + (since === undefined ? 0 : Math.max(0, now() - since));

  return {
    read: () => Math.round(read()),
    set(elapsedMs) {
      banked = elapsedMs;
      if (since !== undefined) since = now();
    },
    run(isRunning) {
      banked = read();
      since = isRunning ? now() : undefined;
    },
  };
}

/** A time as minutes and seconds, such as `'2:05'`. */
export function formatTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
