import {
  checkChoice,
  checkFields,
  checkInteger,
  checkList,
  rejectValue,
} from '../../engine/check.js';
import { checkRandomState } from '../../engine/random.js';
import type { SnowQuestSetup } from '../types.js';
import { deal, personIds } from '../world/index.js';
import { difficulties, isFair, openPlaces, placeIds, sitesFor } from './setup.js';
import { isFood } from './state.js';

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

  const dealt = [...deal.atStart, ...deal.hidden, ...deal.scattered];
  const needed = dealt.filter((id) => !isFood(id));
  const savedThings = checkFields('things', saved.things, dealt);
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
    dice: checkRandomState('dice', saved.dice),
  };
}
