import { rejectValue } from '../../engine/check.js';
import type { Sliced } from './meter.js';

/** How to follow and stop work that is done in slices. */
export interface FloodItProgressOptions {
  /** An `AbortSignal`. Once it aborts, the work stops and rejects with its reason. */
  signal?: { readonly aborted: boolean; readonly reason?: unknown } | undefined;
  /** Gets the share of the allowed work that is done, which rises from 0 and ends at 1. */
  onProgress?: ((share: number) => void) | undefined;
}

interface Port {
  onmessage: () => void;
  postMessage(message: unknown): void;
  close(): void;
}
declare const MessageChannel: (new () => { port1: Port; port2: Port }) | undefined;
declare function setTimeout(callback: () => void): unknown;

/** Lets the event loop turn. A message, unlike a timer, is not held back for 4 ms or more. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    if (typeof MessageChannel === 'undefined') return void setTimeout(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });
}

export function checkCallback(field: string, callback: unknown): void {
  if (callback !== undefined && typeof callback !== 'function') {
    rejectValue(field, callback, 'a function');
  }
}

/** Does the work a slice to a task, so that a page stays responsive. */
export async function runInSlices<Result>(
  slices: Sliced<Result>,
  shareDone: () => number,
  { signal, onProgress }: FloodItProgressOptions,
): Promise<Result> {
  checkCallback('onProgress', onProgress);
  for (;;) {
    await nextTask();
    if (signal?.aborted) throw signal.reason;
    const slice = slices.next();
    onProgress?.(slice.done ? 1 : shareDone());
    if (slice.done) return slice.value;
  }
}
