import { checkChoice, checkFields } from '../../engine/check.js';
import { createRandom, type Random } from '../../engine/random.js';
import type {
  SnowQuestDifficulty,
  SnowQuestOptions,
  SnowQuestPlace,
  SnowQuestSetup,
  SnowQuestThing,
  SnowQuestTuning,
} from '../types.js';
import { deal, people, personIds, places, things, type Place } from '../world/index.js';
import { distance, isInner } from './grid.js';

export const difficulties = ['easy', 'normal', 'hard'] as const;

const tunings: Record<SnowQuestDifficulty, SnowQuestTuning> = {
  easy: { maxCold: 60, chill: 4, blizzardChill: 3, calm: 30, storm: 3, strength: 6 },
  normal: { maxCold: 40, chill: 4, blizzardChill: 3, calm: 18, storm: 4, strength: 10 },
  hard: { maxCold: 30, chill: 4, blizzardChill: 3, calm: 12, storm: 5, strength: 14 },
};

export const placeIds = Object.keys(places) as SnowQuestPlace[];

const placesWhere = (test: (place: Place, id: SnowQuestPlace) => unknown): SnowQuestPlace[] =>
  placeIds.filter((id) => test(places[id], id));

/** Where characters and loose things may be: in plain sight, and away from the monster. */
export const openPlaces = (): SnowQuestPlace[] =>
  placesWhere(({ dark }, id) => !dark && id !== deal.lair);

export function sitesFor(thing: SnowQuestThing): SnowQuestPlace[] {
  const { site } = things[thing];
  return site ? placesWhere((place) => place[site]) : openPlaces();
}

/** The start is on an inner cell, and warmth is never far. */
export function isFair(layout: readonly SnowQuestPlace[]): boolean {
  if (!isInner(layout.indexOf(deal.start))) return false;
  const warm = placesWhere(({ indoors, warm }) => indoors ?? warm).map((id) => layout.indexOf(id));
  return layout.every((_, cell) => warm.some((shelter) => distance(cell, shelter) <= 2));
}

function dealLayout(random: Random): SnowQuestPlace[] {
  // The start is drawn first, so that asking for a fair map does not favour some starts.
  const start = random.pick(placeIds.map((_, cell) => cell).filter(isInner));
  const others = placeIds.filter((id) => id !== deal.start);
  for (;;) {
    const layout: SnowQuestPlace[] = random.shuffle(others);
    layout.splice(start, 0, deal.start);
    if (distance(start, layout.indexOf(deal.lair)) >= 3 && isFair(layout)) return layout;
  }
}

/** What a deal starts from. Throws `GameError` for a bad option. */
export function readOptions(options: SnowQuestOptions = {}): {
  difficulty: SnowQuestDifficulty;
  random: Random;
} {
  const { seed, difficulty = 'normal' } = checkFields('options', options, ['seed', 'difficulty']);
  return {
    difficulty: checkChoice('difficulty', difficulty, difficulties),
    random: createRandom(seed),
  };
}

export function setup(options?: SnowQuestOptions): SnowQuestSetup {
  const { difficulty, random } = readOptions(options);
  const layout = dealLayout(random);
  const lying: Partial<Record<SnowQuestThing, SnowQuestPlace>> = {};
  for (const thing of deal.atStart) lying[thing] = deal.start;
  for (const thing of deal.hidden) lying[thing] = random.pick(sitesFor(thing));

  // Each gets a place of their own, so that nearly every step finds something.
  let free = openPlaces().filter((id) => !Object.values(lying).includes(id));
  function claim(nearStart?: true): SnowQuestPlace {
    const start = layout.indexOf(deal.start);
    const close = free.filter((id) => nearStart && distance(start, layout.indexOf(id)) <= 2);
    const place = random.pick(close.length ? close : free);
    free = free.filter((id) => id !== place);
    return place;
  }
  // Those who must be near the start choose first, while there is room.
  const inOrder = new Set([...personIds.filter((id) => people[id].nearStart), ...personIds]);
  const standing = Object.fromEntries([...inOrder].map((id) => [id, claim(people[id].nearStart)]));
  for (const thing of deal.scattered) {
    // The place is drawn even so, or the dice would differ by difficulty.
    const place = claim();
    if (difficulty !== 'hard' || thing !== deal.notOnHard) lying[thing] = place;
  }

  const tuning = { ...tunings[difficulty] };
  return {
    difficulty,
    places: layout,
    things: lying,
    people: standing as SnowQuestSetup['people'],
    tuning,
    dice: random.state,
  };
}
