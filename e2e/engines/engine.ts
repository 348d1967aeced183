import { expect } from '@playwright/test';

/** The little that the tests need of a browser. A `script` is an expression, run in the page. */
export interface Engine {
  goto(url: string): Promise<void>;
  reload(): Promise<void>;
  /** Gives the script's value, which must be JSON. */
  run<Value>(script: string): Promise<Value>;
  /** Clicks, with the mouse, on the element that the script gives. */
  click(script: string): Promise<void>;
  /** Presses a key for each character. A line break is Enter. */
  type(text: string): Promise<void>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<void>;
}

/** Shows a page, and waits for React to start each card on it. */
export async function visit(engine: Engine, url: string) {
  await engine.goto(url);
  const waiting = `document.querySelectorAll('[data-component]:not([data-started])').length`;
  await poll(() => engine.run(waiting), 'Every card starts').toBe(0);
}

/** Like `expect.poll`, but asks often, since a game has hundreds of waits. */
export function poll<Value>(read: () => Value | Promise<Value>, message?: string) {
  return expect.poll(read, { message, intervals: [20, 50, 100] });
}
