import { writeSecret } from '../engine/random.js';

// Browsers, Node and workers all have these, though the language's own types leave them out.
declare const crypto: { getRandomValues(words: Uint32Array): Uint32Array };
declare const performance: { now(): number };
declare const TextEncoder: new () => { encode(text: string): Uint8Array };
declare function setTimeout(task: () => void, milliseconds: number): unknown;
declare function clearTimeout(timer: unknown): void;

/** Unguessable whole numbers below 2³². */
function secureNumbers(count: number): number[] {
  return Array.from(crypto.getRandomValues(new Uint32Array(count)));
}

/** Unguessable text, with 32 bits in each of its `parts`. */
export function secureText(parts: number): string {
  return secureNumbers(parts)
    .map((part) => part.toString(36))
    .join('-');
}

/** A seed of 128 bits for a server to deal from. No player can find it by trying seeds. */
export function createSecretSeed(): string {
  return writeSecret(secureNumbers(4));
}

/** Where a count begins, so that a number from another run of the server matches none of it. */
export function freshCount(): number {
  return secureNumbers(1)[0] as number;
}

export function monotonicNow(): number {
  return performance.now();
}

export function countBytes(text: string): number {
  return new TextEncoder().encode(text).length;
}

/** One pending task, which the next takes the place of. */
export interface Timer {
  set: (milliseconds: number, task: () => void) => void;
  clear: () => void;
}

export function createTimer(): Timer {
  let timer: unknown;
  return {
    set(milliseconds, task) {
      clearTimeout(timer);
      timer = setTimeout(task, milliseconds);
    },
    clear: () => clearTimeout(timer),
  };
}
