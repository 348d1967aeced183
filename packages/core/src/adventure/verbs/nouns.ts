/** All that a story's commands can name, and which of it is here. */
import { addresses } from '../parser/english/words.js';
import type { Noun as AnyNoun } from '../parser/types.js';
import { smallWords, wordsOf } from '../parser/words.js';
import { sceneryHere } from '../prose/scene.js';
import { placeNow, theThing, thingNow, typed } from '../prose/words.js';
import {
  carried,
  isAtLair,
  isDark,
  isFood,
  peopleHere,
  placeAt,
  thingsInSight,
  type State,
} from '../rules/state.js';
import type { StoryDetail } from '../story/types.js';
import type { Person, Place, Task, Thing, World } from '../story/world.js';
import { sayIn } from './replies.js';

export interface Noun extends AnyNoun {
  readonly thing?: Thing;
  readonly person?: Person;
  readonly place?: Place;
  /** A square of the map, such as B2. */
  readonly cell?: number;
  readonly isMonster?: true;
  /** It is a word for whoever is here, such as "sir". */
  readonly isAnybody?: true;
  readonly detail?: StoryDetail;
  /** The character who wears or holds it. */
  readonly owner?: Person;
  /** It is what this task is done to. */
  readonly task?: Task;
}

/** A noun as it is here and now. */
export interface Sight extends Noun {
  readonly name: string;
  readonly description: string;
  /** It was only spoken of, so nothing can be done with it. */
  readonly isAbsent?: true;
}

/** Words for any monster, and for what it does. */
// prettier-ignore
const PARTS = [
  'head', 'neck', 'throat', 'face', 'eye', 'eyes', 'nose', 'snout', 'jaw', 'mouth', 'teeth', 'chest', 'heart', 'belly', 'tummy',
  'stomach', 'gut', 'guts', 'side', 'flank', 'ribs', 'leg', 'legs', 'foot', 'tail', 'paw', 'claw', 'claws', 'horn', 'body',
  'attack', 'blow', 'hit', 'strike', 'swipe', 'swing', 'charge', 'breath', 'blast', 'opening', 'weak', 'spot', 'thing',
];
const MONSTERS = ['monster', 'beast', 'creature', 'brute', 'enemy', 'foe', 'fiend', 'boss'];
const SELF: StoryDetail = { words: ['me', 'myself', 'self'], text: '' };

const contentOf = (...texts: readonly (string | undefined)[]): string[] =>
  texts
    .flatMap((text) => wordsOf(text ?? ''))
    .filter((word) => !smallWords.has(word) || word === 'me');

/** The words that a sentence puts before a noun's own, as "A dented kettle" does. */
function modifiersIn(own: readonly string[], ...texts: readonly (string | undefined)[]): string[] {
  return texts.flatMap((text) => {
    const words = wordsOf(text ?? '');
    const head = words.findIndex((word) => own.includes(word));
    const article = words.slice(0, Math.max(head, 0)).findLastIndex((word) => smallWords.has(word));
    return words.slice(Math.max(article + 1, head - 3), Math.max(head, 0));
  });
}

function nounOf(
  key: string,
  kinds: readonly string[],
  words: readonly string[],
  modifiers: readonly string[] = [],
): AnyNoun {
  return { key, kinds, words: new Set([...wordsOf(key), ...words]), modifiers: new Set(modifiers) };
}

function thingNoun(thing: Thing): Noun {
  const words = contentOf(thing.name, ...(thing.words ?? []));
  const kinds = [
    'thing',
    isFood(thing) && 'food',
    thing.wielded === 'attack' && 'weapon',
    thing.wielded === 'block' && 'shield',
  ];
  const modifiers = [
    ...modifiersIn(words, thing.lying, thing.description),
    ...contentOf(thing.changed?.name),
  ];
  return {
    ...nounOf(
      typed(thing.id),
      kinds.filter((kind) => kind !== false),
      isFood(thing) ? [...words, 'food', 'snack'] : words,
      modifiers,
    ),
    thing,
  };
}

function personNoun(person: Person): Noun {
  const words = contentOf(person.name, ...(person.words ?? []));
  const modifiers = modifiersIn(words, person.stranger, person.present);
  return { ...nounOf(typed(person.id), ['person'], words, modifiers), person };
}

/** The last word of a place's name is enough for it, and the others may come before. */
function placeNoun(place: Place): Noun {
  const name = contentOf(place.name);
  return {
    ...nounOf(
      typed(place.id),
      ['place'],
      [...name.slice(-1), ...contentOf(...(place.words ?? []))],
      name,
    ),
    place,
  };
}

function detailNoun(
  detail: StoryDetail,
  prose: readonly (string | undefined)[] = [],
  owner?: Person,
): Noun {
  const words = contentOf(...detail.words);
  const modifiers = words.flatMap((word) => modifiersIn([word], ...prose));
  return {
    ...nounOf(detail.words[0] ?? '', ['scenery'], words, modifiers),
    detail,
    ...(owner && { owner }),
  };
}

/** What a task is done to, by its own words and those of any thing that they name or that it finds. */
function taskNoun(task: Task, things: readonly Noun[]): Noun {
  const own = contentOf(...wordsOf(task.command).slice(1), ...(task.nouns ?? []));
  const named = things.filter(
    ({ key, thing }) => own.includes(key) || thing?.hidden?.by === task.id,
  );
  const shared = (word: string): boolean =>
    things.filter(({ words }) => words.has(word)).length > 1;
  const words = [
    ...own,
    ...named.flatMap((noun) => [...noun.words].filter((word) => !shared(word))),
  ];
  const modifiers = named.flatMap((noun) => [...noun.modifiers]);
  return {
    key: own[0] ?? '',
    kinds: [`task-${task.id}`],
    words: new Set(words),
    modifiers: new Set(modifiers),
    task,
  };
}

function listNouns({ story, things, people, places, tasks, grid }: World): Noun[] {
  const { monster, hazard, darkness, scenery = [] } = story;
  const thingNouns = things.all.map(thingNoun);
  const monsterWords = monster && [
    ...contentOf(monster.name, ...(monster.words ?? [])),
    ...MONSTERS,
  ];
  const details = [
    hazard?.scenery,
    darkness?.scenery,
    ...things.all.map(({ hidden }) => hidden?.scenery),
    scenery,
    [SELF],
  ];
  return [
    ...thingNouns,
    ...people.all.map(personNoun),
    { ...nounOf('', ['person'], addresses), isAnybody: true as const },
    ...(monsterWords
      ? [
          {
            ...nounOf(wordsOf(monster.name).join(' '), ['monster'], monsterWords, ['ice', 'snow']),
            isMonster: true as const,
          },
          {
            ...nounOf(
              '',
              ['monster', 'part'],
              [...contentOf(...(monster.parts ?? [])), ...PARTS],
              [...monsterWords, ...monsterWords.map((word) => `${word}s`)],
            ),
            key: wordsOf(monster.name).join(' '),
            isMonster: true as const,
          },
        ]
      : []),
    ...places.all.flatMap((place) =>
      [...(place.changed?.scenery ?? []), ...(place.scenery ?? [])].map((detail) =>
        detailNoun(detail, [place.first, place.name, place.changed?.first]),
      ),
    ),
    ...people.all.flatMap((person) =>
      (person.scenery ?? []).map((detail) => detailNoun(detail, [person.stranger], person)),
    ),
    ...details.flatMap((some) => (some ?? []).map((detail) => detailNoun(detail))),
    ...places.all.map(placeNoun),
    ...grid.cells.map((cell) => ({
      ...nounOf(grid.squareOf(cell).toLowerCase(), ['place'], []),
      cell,
    })),
    ...tasks.all.map((task) => taskNoun(task, thingNouns)),
  ];
}

/** Keeps what is worked out from a world for as long as the world is. */
export function perWorld<Value>(make: (world: World) => Value): (world: World) => Value {
  const known = new WeakMap<World, Value>();
  return (world) => {
    if (!known.has(world)) known.set(world, make(world));
    return known.get(world) as Value;
  };
}

export const nounsOf = perWorld(listNouns);

const bySubject = perWorld(
  (world) =>
    new Map<unknown, Noun>(
      nounsOf(world).map((noun) => [noun.thing ?? noun.person ?? noun.detail ?? noun.place, noun]),
    ),
);

/** The noun for a thing, a character, a place or a piece of scenery. */
export const nounFor = (world: World, subject: Thing | Person | Place | StoryDetail): Noun =>
  bySubject(world).get(subject) as Noun;

export const isSelf = ({ words, detail }: Noun): boolean => detail !== undefined && words.has('me');

/** A noun with its name and description. Scenery goes by the player's own word: "the ice", and not "the lake". */
export function sightOf(state: State, noun: Noun, word = noun.key): Sight {
  const { thing, person, place, detail, isMonster } = noun;
  const { monster } = state.world.story;
  if (thing)
    return {
      ...noun,
      name: theThing(state, thing),
      description: thingNow(state, thing).description,
    };
  if (person) return { ...noun, name: person.name, description: person.description };
  if (isMonster && monster)
    return { ...noun, name: `the ${monster.name}`, description: monster.description };
  if (place)
    return {
      ...noun,
      name: `the ${place.name}`,
      description: isDark(state) ? sayIn(state.world, 'tooDark') : placeNow(state).first,
    };
  const description = detail?.text || sayIn(state.world, 'yourself');
  return { ...noun, name: isSelf(noun) ? 'yourself' : `the ${word}`, description };
}

const scopes = new WeakMap<State, readonly Noun[]>();

/** Everything that can be named here. Where a word fits several, the earlier is the likelier. */
export function nounsHere(state: State): readonly Noun[] {
  const { world } = state;
  const here = scopes.get(state) ?? [
    ...[...thingsInSight(state), ...carried(state), ...peopleHere(state)].map((one) =>
      nounFor(world, one),
    ),
    ...(isAtLair(state) ? nounsOf(world).filter(({ isMonster }) => isMonster) : []),
    ...[
      ...sceneryHere(state),
      ...peopleHere(state).flatMap(({ scenery = [] }) => scenery),
      placeAt(state),
      ...(world.story.scenery ?? []),
      SELF,
    ].map((one) => nounFor(world, one)),
  ];
  scopes.set(state, here);
  return here;
}

/** Whether a noun belongs to this place, as the sky and the player do not. */
export const isLocal = ({ world }: State, { detail }: Noun): boolean =>
  !detail || !(detail === SELF || world.story.scenery?.includes(detail));
