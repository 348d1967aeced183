/** What a message costs of a guest's rate. A search is a hint, or a game's own command. */
export const COSTS = { move: 1, snapshot: 2, search: 4, deal: 10 };

const SECONDS_OF_BURST = 3;

/** Returns whether there is credit for a cost, and spends it if so. */
export type RateLimit = (cost: number) => boolean;

/** A token bucket that fills by `rate` a second. */
export function createRateLimit(rate: number, now: () => number): RateLimit {
  const full = Math.max(rate * SECONDS_OF_BURST, COSTS.deal);
  let level = full;
  let readAt = now();
  return (cost) => {
    const time = now();
    if (time > readAt) level = Math.min(full, level + ((time - readAt) / 1000) * rate);
    readAt = time;
    if (level < cost) return false;
    level -= cost;
    return true;
  };
}
