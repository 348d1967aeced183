import { fingerprint } from '../site/fingerprint.js';
import { forgetAll, recall, remember } from '../site/storage.js';
import type { Values } from './spec.js';

const MOST_PLACES = 12;

/**
 * Where a playground keeps one run of games. A run is stored under the options that it opened
 * with, while the address follows the game on screen, so an index leads from the one to the other.
 */
export interface Place {
  key: string;
  opened: Values;
}

interface Entry extends Place {
  /** The fingerprint of the game that the run has reached. */
  shown: string;
  isPlayed: boolean;
}

const indexKey = (id: string): string => `games-demo:places:${id}`;
const keyPrefix = (id: string): string => `games-demo:playground:${id}:`;

function readIndex(id: string): Entry[] {
  try {
    const entries = JSON.parse(recall(indexKey(id)) ?? '[]') as Partial<Entry>[];
    return entries.filter((entry): entry is Entry => !!entry.key && !!entry.opened);
  } catch {
    return [];
  }
}

/** The run that has reached the game `shown`, or else a new one that opens with `opened`. */
export function findPlace(id: string, shown: Values, opened: Values): Place {
  const index = readIndex(id);
  const name = fingerprint(shown);
  const known = index.find((entry) => entry.shown === name);
  if (known) return { key: known.key, opened: known.opened };
  let key = keyPrefix(id) + name;
  // A run that began with this game may have moved on from it.
  while (index.some((entry) => entry.key === key)) key += '+';
  return { key, opened };
}

/** Notes which game a run has reached. Runs that nobody played make way, and then the oldest. */
export function keepPlace(id: string, place: Place, shown: Values, isPlayed: boolean): void {
  const played = readIndex(id).filter((entry) => entry.isPlayed);
  const others = played.filter(({ key }) => key !== place.key);
  const wasPlayed = others.length < played.length;
  const entry = { ...place, shown: fingerprint(shown), isPlayed: isPlayed || wasPlayed };
  const index = [entry, ...others].slice(0, MOST_PLACES);
  remember(indexKey(id), JSON.stringify(index));
  forgetAll(
    keyPrefix(id),
    index.flatMap(({ key }) => [key, `${key}:next`]),
  );
}
