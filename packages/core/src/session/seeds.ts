import type { SeedOptions } from '../engine/game.js';

/** The seed is chosen here rather than by the game, since the next game derives from it. */
export function withSeed<Options extends SeedOptions>(options: Options): Options {
  return { ...options, seed: options.seed ?? Math.random().toString(36).slice(2) };
}

/** The same options with the seed that follows theirs. */
export function withNextSeed<Options extends SeedOptions>(options: Options): Options {
  const [, first, count = 0] = /^(.*?)(?:~(\d{1,9}))?$/s.exec(String(options.seed)) as string[];
  return { ...options, seed: `${first}~${Number(count) + 1}` };
}

/** A site's own seed gives it daily puzzles of its own. */
export function withDate<Options extends SeedOptions>(options: Options, date: string): Options {
  return { ...options, seed: options.seed === undefined ? date : `${options.seed}:${date}` };
}
