import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { Refusal } from './refusal.js';
import type { Settings } from './settings.js';

/** Counts a cost against someone, and rejects with a `Refusal` once they are past their limit. */
type RateLimit = (who: string, cost?: number) => Promise<void>;

export interface RateLimits {
  /** Every request from one network. */
  address: RateLimit;
  /** One player's requests to contests. */
  player: RateLimit;
  /** New anonymous players from one network, since a token costs nothing. */
  newcomers: RateLimit;
  /** One person's commands, in all of their rooms together. */
  rooms: RateLimit;
  /** The rooms and contests that one person makes. */
  making: RateLimit;
}

const WINDOW_SECONDS = 10;
// A school or an office has one address.
const PLAYERS_AT_AN_ADDRESS = 15;
const ROOMS_AT_ONCE = 5;
const NEWCOMERS_FOR_EACH_ROOM = 60;

function createRateLimit(points: number, duration: number): RateLimit {
  const limiter = new RateLimiterMemory({ points, duration });
  return async (who, cost) => {
    await limiter.consume(who, cost).catch(({ msBeforeNext }: RateLimiterRes) => {
      const seconds = Math.ceil(msBeforeNext / 1000);
      throw new Refusal('too-fast', `Too many requests. Try again in ${seconds} s.`, seconds);
    });
  };
}

export function createRateLimits(limits: Settings['limits']): RateLimits {
  const moves = limits.movesPerSecond * WINDOW_SECONDS;
  return {
    address: createRateLimit(moves * PLAYERS_AT_AN_ADDRESS, WINDOW_SECONDS),
    player: createRateLimit(moves, WINDOW_SECONDS),
    newcomers: createRateLimit(limits.roomsPerMinute * NEWCOMERS_FOR_EACH_ROOM, 60),
    rooms: createRateLimit(moves * ROOMS_AT_ONCE, WINDOW_SECONDS),
    making: createRateLimit(limits.roomsPerMinute, 60),
  };
}
