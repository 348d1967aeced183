import type { SeedOptions } from '../engine/game.js';

/** The first of `name~1`, `name~2`, … that comes after `name` and is free. */
export function nameAfter(name: string, isTaken: (name: string) => boolean): string {
  const [, first, count = 0] = /^(.*?)(?:~(\d{1,9}))?$/s.exec(name) as string[];
  const next = `${first}~${Number(count) + 1}`;
  return isTaken(next) ? nameAfter(next, isTaken) : next;
}

/** A site's own seed gives it daily puzzles of its own. */
export function withDate<Options extends SeedOptions>(options: Options, date: string): Options {
  return { ...options, seed: options.seed === undefined ? date : `${options.seed}:${date}` };
}
