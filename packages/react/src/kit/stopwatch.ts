export interface Stopwatch {
  read(): number;
  set(elapsedMs: number): void;
  run(running: boolean): void;
}

export function createStopwatch(): Stopwatch {
  let banked = 0;
  let since: number | undefined;
  const read = (): number => banked + (since === undefined ? 0 : performance.now() - since);

  return {
    read: () => Math.round(read()),
    set(elapsedMs) {
      banked += elapsedMs - read();
    },
    run(running) {
      banked = read();
      since = running ? performance.now() : undefined;
    },
  };
}
