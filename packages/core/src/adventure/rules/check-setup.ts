import {
  checkChoice,
  checkFields,
  checkInteger,
  checkList,
  isRecord,
  rejectValue,
} from '../../engine/check.js';
import { GameError } from '../../engine/error.js';
import { checkRandomState } from '../../engine/random.js';
import type { Thing, World } from '../story/world.js';
import type { AdventureSetup, AdventureTuning } from '../types.js';
import { difficulties, isFair, laidOut, openPlaces, sitesFor } from './deal.js';
import { isFood } from './state.js';

export const tuningRanges = {
  maxCold: [30, 60],
  chill: [3, 6],
  blizzardChill: [0, 4],
  calm: [10, 100],
  storm: [1, 10],
  strength: [1, 30],
} as const;

function checkTuning(untrusted: unknown): AdventureTuning {
  const saved = checkFields('tuning', untrusted, Object.keys(tuningRanges));
  const read = (key: keyof AdventureTuning): number => {
    const [min, max] = tuningRanges[key];
    return checkInteger(`tuning.${key}`, saved[key], min, max);
  };
  return {
    maxCold: read('maxCold'),
    chill: read('chill'),
    blizzardChill: read('blizzardChill'),
    calm: read('calm'),
    storm: read('storm'),
    strength: read('strength'),
  };
}

function checkLayout(world: World, untrusted: unknown): AdventureSetup['places'] {
  const laid = laidOut(world);
  const { length } = laid ?? world.places.ids;
  const layout = checkList('places', untrusted, length, length).map((id, cell) =>
    checkChoice('Each of places', id, laid?.slice(cell, cell + 1) ?? world.places.ids),
  );
  if (laid || (new Set(layout).size === length && isFair(world, layout))) return layout;
  return rejectValue(
    'places',
    layout,
    'each place once, with an inner start and shelter within reach',
  );
}

function checkThings(world: World, untrusted: unknown): AdventureSetup['things'] {
  const dealt = world.things.all.filter((thing) => sitesFor(world, thing).length);
  const saved = checkFields(
    'things',
    untrusted,
    dealt.map(({ id }) => id),
  );
  const isLoose = ({ at, stuck, hidden }: Thing): boolean =>
    typeof at === 'string' && !stuck && !hidden;
  // The saved order of keys is kept, so that a loaded game saves to the same text.
  const placed = Object.keys(saved)
    .filter((id) => saved[id] !== undefined)
    .map(world.things.get);
  const needed = dealt.filter((thing) => !isFood(thing) && !thing.notOnHard);
  return Object.fromEntries(
    [...placed, ...needed].map((thing) => {
      const sites = new Set([
        ...sitesFor(world, thing),
        ...(isLoose(thing) ? openPlaces(world) : []),
      ]);
      return [thing.id, checkChoice(`things.${thing.id}`, saved[thing.id], [...sites])];
    }),
  );
}

function checkPeople(world: World, untrusted: unknown): AdventureSetup['people'] {
  const saved = checkFields('people', untrusted, world.people.ids);
  const inSavedOrder = Object.keys(saved).filter(world.people.has).map(world.people.get);
  return Object.fromEntries(
    [...inSavedOrder, ...world.people.all].map(({ id, at }) => [
      id,
      checkChoice(`people.${id}`, saved[id], at ? [at] : openPlaces(world)),
    ]),
  );
}

/** `rules` is the stamp that the story's set-ups now bear, if they bear one. */
export function checkSetup(
  world: World,
  rules: string | undefined,
  untrusted: unknown,
): AdventureSetup {
  if (isRecord(untrusted) && untrusted.rules !== rules) {
    throw new GameError('invalid-save', 'the rules of the story have changed since it was played.');
  }
  const saved = checkFields('setup', untrusted, [
    'difficulty',
    'places',
    'things',
    'people',
    'tuning',
    'dice',
    'rules',
  ]);
  return {
    difficulty: checkChoice('difficulty', saved.difficulty, difficulties),
    places: checkLayout(world, saved.places),
    things: checkThings(world, saved.things),
    people: checkPeople(world, saved.people),
    tuning: checkTuning(saved.tuning),
    dice: checkRandomState('dice', saved.dice),
    ...(rules && { rules }),
  };
}
