import { canonicalJson, createRandom, type SeedOptions } from '@games/core/engine';

/** A hash that is equal for options with the same meaning, such as a new array of the same words. */
export function fingerprintOf(options: SeedOptions): number {
  const { seed } = options;
  const meaning = { ...options, seed: typeof seed === 'number' ? String(seed) : seed };
  return createRandom(canonicalJson(meaning)).state;
}
