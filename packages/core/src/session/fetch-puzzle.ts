import type { Input } from './model.js';
import { isPromise } from './store.js';
import type { DailySettings } from './types.js';

declare const AbortController: new () => { signal: AbortSignal; abort(): void };

/** A request for a day's puzzle. */
export interface PuzzleRequest {
  readonly date: string;
  /** Settles once the answer has been passed on, or is no longer wanted. */
  readonly done: Promise<void>;
  cancel(): void;
}

export function fetchPuzzle(
  { puzzle }: DailySettings,
  date: string,
  receive: (input: Input) => void,
): PuzzleRequest {
  const controller = new AbortController();
  const { signal } = controller;
  let finish: () => void;
  const done = new Promise<void>((resolve) => (finish = resolve));

  function answer(outcome: { options: unknown } | { error: string }): void {
    finish();
    if (!signal.aborted) receive({ type: 'puzzle', date, ...outcome });
  }
  const succeed = (options: unknown): void => answer({ options });
  const fail = (fault: unknown): void =>
    answer({ error: fault instanceof Error ? fault.message : String(fault) });

  try {
    const options = puzzle?.(date, { signal });
    if (isPromise(options)) options.then(succeed, fail);
    else succeed(options);
  } catch (fault) {
    fail(fault);
  }
  return {
    date,
    done,
    cancel() {
      controller.abort();
      finish();
    },
  };
}
