/** All that a story's commands can name, and which of it is here. */
import { addresses } from '../parser/english/words.js';
import { wordsOf } from '../parser/tokens.js';
import type { Noun as AnyNoun } from '../parser/types.js';
import { smallWords } from '../parser/words.js';
import { typed } from '../prose/words.js';
import { isFood } from '../rules/state.js';
import type { StoryDetail } from '../story/types.js';
import type { Person, Place, Task, Thing, World } from '../story/world.js';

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

/** Words for any monster, and for what it does. */
// prettier-ignore
const PARTS = [
  'head', 'neck', 'throat', 'face', 'eye', 'eyes', 'nose', 'snout', 'jaw', 'mouth', 'teeth', 'chest', 'heart', 'belly', 'tummy',
  'stomach', 'gut', 'guts', 'side', 'flank', 'ribs', 'leg', 'legs', 'foot', 'tail', 'paw', 'claw', 'claws', 'horn', 'body',
  'attack', 'blow', 'hit', 'strike', 'swipe', 'swing', 'charge', 'breath', 'blast', 'opening', 'weak', 'spot', 'thing',
];
const MONSTERS = ['monster', 'beast', 'creature', 'brute', 'enemy', 'foe', 'fiend', 'boss'];
export const SELF: StoryDetail = { words: ['me', 'myself', 'self'], text: '' };

const contentOf = (...texts: readonly (string | undefined)[]): string[] =>
  wordsOf(texts.join(' ')).filter((word) => !smallWords.has(word) || word === 'me');

const inWords = (...texts: readonly (string | undefined)[]): string[][] =>
  texts.map((text) => wordsOf(text ?? ''));

/** The words that a sentence puts before a noun's own, as "A dented kettle" does. */
function modifiersIn(own: readonly string[], texts: readonly (readonly string[])[]): string[] {
  return texts.flatMap((words) => {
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
    ...modifiersIn(words, inWords(thing.lying, thing.description)),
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
  const modifiers = modifiersIn(words, inWords(person.stranger, person.present));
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

function detailNoun(detail: StoryDetail, prose: readonly string[][] = [], owner?: Person): Noun {
  const words = contentOf(...detail.words);
  const modifiers = words.flatMap((word) => modifiersIn([word], prose));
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
    ...places.all.flatMap(({ name, first, changed, scenery: own = [] }) => {
      const prose = inWords(first, name, changed?.first);
      return [...(changed?.scenery ?? []), ...own].map((detail) => detailNoun(detail, prose));
    }),
    ...people.all.flatMap((person) =>
      (person.scenery ?? []).map((detail) => detailNoun(detail, inWords(person.stranger), person)),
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
