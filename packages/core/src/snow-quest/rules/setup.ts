import {
  checkChoice,
  checkFields,
  checkInteger,
  checkList,
  rejectValue,
} from '../../engine/check.js';
import { createRandom, type Random } from '../../engine/random.js';
import type {
  SnowQuestDifficulty,
  SnowQuestOptions,
  SnowQuestPlace,
  SnowQuestSetup,
  SnowQuestThing,
  SnowQuestTuning,
} from '../types.js';
import { personIds } from '../world/people.js';
import { places, type Place } from '../world/places.js';
import { distance, isInner } from './grid.js';

const difficulties = ['easy', 'normal', 'hard'] as const;

const tunings: Record<SnowQuestDifficulty, SnowQuestTuning> = {
  easy: { maxCold: 60, chill: 4, blizzardChill: 3, calm: 30, storm: 3, strength: 6 },
  normal: { maxCold: 40, chill: 4, blizzardChill: 3, calm: 18, storm: 4, strength: 10 },
  hard: { maxCold: 30, chill: 4, blizzardChill: 3, calm: 12, storm: 5, strength: 14 },
};

const tools = ['axe', 'line', 'tinderbox', 'lantern', 'shovel', 'rope', 'scarf'] as const;
const treats = ['cheese', 'chocolate'] as const;
const placeIds = Object.keys(places) as SnowQuestPlace[];

const placesWhere = (test: (place: Place, id: SnowQuestPlace) => unknown): SnowQuestPlace[] =>
  placeIds.filter((id) => test(places[id], id));

/** Where characters and loose things may be: in plain sight, and away from the monster. */
const openPlaces = (): SnowQuestPlace[] => placesWhere(({ dark }, id) => !dark && id !== 'lair');

function sitesFor(thing: SnowQuestThing): SnowQuestPlace[] {
  if (thing === 'sword') return placesWhere(({ ice }) => ice);
  if (thing === 'shield') return placesWhere(({ dark }) => dark);
  if (thing === 'bell') return placesWhere(({ riddle }) => riddle);
  return openPlaces();
}

/** The start is on an inner cell, and warmth is never far. */
function isFair(layout: readonly SnowQuestPlace[]): boolean {
  if (!isInner(layout.indexOf('sledge'))) return false;
  const warm = placesWhere(({ indoors, warm }) => indoors ?? warm).map((id) => layout.indexOf(id));
  return layout.every((_, cell) => warm.some((shelter) => distance(cell, shelter) <= 2));
}

function dealLayout(random: Random): SnowQuestPlace[] {
  // The start is drawn first, so that asking for a fair map does not favour some starts.
  const start = random.pick(placeIds.map((_, cell) => cell).filter(isInner));
  const others = placeIds.filter((id) => id !== 'sledge');
  for (;;) {
    const layout: SnowQuestPlace[] = random.shuffle(others);
    layout.splice(start, 0, 'sledge');
    if (distance(start, layout.indexOf('lair')) >= 3 && isFair(layout)) return layout;
  }
}

export function setup(options: SnowQuestOptions = {}): SnowQuestSetup {
  const { seed, difficulty: wanted = 'normal' } = checkFields('options', options, [
    'seed',
    'difficulty',
  ]);
  const difficulty = checkChoice('difficulty', wanted, difficulties);
  const random = createRandom(seed);
  const layout = dealLayout(random);
  const things: Partial<Record<SnowQuestThing, SnowQuestPlace>> = {
    letter: 'sledge',
    biscuits: 'sledge',
    sword: random.pick(sitesFor('sword')),
    shield: random.pick(sitesFor('shield')),
    bell: random.pick(sitesFor('bell')),
  };

  // Each gets a place of their own, so that nearly every step finds something.
  let free = openPlaces().filter((id) => !Object.values(things).includes(id));
  function claim(choices = free): SnowQuestPlace {
    const place = random.pick(choices);
    free = free.filter((id) => id !== place);
    return place;
  }
  const start = layout.indexOf('sledge');
  const close = free.filter((id) => distance(start, layout.indexOf(id)) <= 2);
  const people = {
    hermit: claim(close.length ? close : free),
    trapper: claim(),
    tinker: claim(),
    raven: claim(),
    fox: claim(),
  };
  for (const thing of [...tools, ...treats]) things[thing] = claim();
  if (difficulty === 'hard') delete things.chocolate;

  const tuning = { ...tunings[difficulty] };
  return { difficulty, places: layout, things, people, tuning, dice: random.state };
}

export function checkSetup(untrusted: unknown): SnowQuestSetup {
  const saved = checkFields('setup', untrusted, [
    'difficulty',
    'places',
    'things',
    'people',
    'tuning',
    'dice',
  ]);
  const layout = checkList('places', saved.places, placeIds.length, placeIds.length).map((id) =>
    checkChoice('Each of places', id, placeIds),
  );
  if (new Set(layout).size < layout.length || !isFair(layout)) {
    rejectValue('places', layout, 'each place once, with an inner start and warmth within reach');
  }

  const needed = [...tools, 'letter', 'sword', 'shield', 'bell'] as const;
  const food = ['biscuits', ...treats] as const;
  const savedThings = checkFields('things', saved.things, [...needed, ...food]);
  // The saved order of keys is kept, so that a loaded game saves to the same text.
  const placed = (Object.keys(savedThings) as (keyof typeof savedThings)[]).filter(
    (id) => savedThings[id] !== undefined,
  );
  const things = Object.fromEntries(
    [...placed, ...needed].map((id) => [
      id,
      checkChoice(`things.${id}`, savedThings[id], sitesFor(id)),
    ]),
  );
  const savedPeople = checkFields('people', saved.people, personIds);
  const people = {
    ...savedPeople,
    ...Object.fromEntries(
      personIds.map((id) => [id, checkChoice(`people.${id}`, savedPeople[id], openPlaces())]),
    ),
  } as SnowQuestSetup['people'];
  const tuning = checkFields('tuning', saved.tuning, [
    'maxCold',
    'chill',
    'blizzardChill',
    'calm',
    'storm',
    'strength',
  ]);

  return {
    difficulty: checkChoice('difficulty', saved.difficulty, difficulties),
    places: layout,
    things,
    people,
    tuning: {
      maxCold: checkInteger('tuning.maxCold', tuning.maxCold, 30, 60),
      chill: checkInteger('tuning.chill', tuning.chill, 3, 6),
      blizzardChill: checkInteger('tuning.blizzardChill', tuning.blizzardChill, 0, 4),
      calm: checkInteger('tuning.calm', tuning.calm, 10, 100),
      storm: checkInteger('tuning.storm', tuning.storm, 1, 10),
      strength: checkInteger('tuning.strength', tuning.strength, 1, 30),
    },
    dice: checkInteger('dice', saved.dice, 0, 2 ** 32 - 1),
  };
}
