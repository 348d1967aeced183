import * as v from 'valibot';
import { tuningRanges } from '../rules/check-setup.js';
import type { Story } from '../story/types.js';

const MAX_SIDE = 9;

const { optional, strictObject: object } = v;

const textOf = (most: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.maxLength(most), v.regex(/\S/, 'must not be blank'));
const whole = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const listOf = <Item>(
  item: v.GenericSchema<Item>,
  min: number,
  max: number,
): v.GenericSchema<Item[]> => v.pipe(v.array(item), v.minLength(min), v.maxLength(max));
const tableOf = <Item>(
  item: v.GenericSchema<Item>,
  most: number,
  key = id,
): v.GenericSchema<Record<string, Item>> => v.pipe(v.record(key, item), v.maxEntries(most));
const each = <const Key extends string, Schema>(
  keys: readonly Key[],
  schema: Schema,
): Record<Key, Schema> =>
  Object.fromEntries(keys.map((key) => [key, schema])) as Record<Key, Schema>;

const id: v.GenericSchema<string> = v.pipe(
  v.string(),
  v.regex(
    /^[a-z][a-z0-9-]{0,39}$/,
    'must be an id: up to 40 small letters, digits and hyphens, from a letter',
  ),
);
const text = textOf(2000);
const name = textOf(60);
// A later stage checks that it names something, and offers the id for a name or a slip.
const ref = textOf(60);
const flag = optional(v.boolean());
const ids = listOf(ref, 0, MAX_SIDE ** 2);
const places = listOf(ref, 1, MAX_SIDE ** 2);
const words = listOf(name, 1, 60);
const texts = listOf(text, 1, 10);
const detail = object({ words, text });
const details = optional(listOf(detail, 0, 60));
const answers = optional(listOf(object({ commands: words, text }), 0, 100));
const edges = optional(object(each(['north', 'east', 'south', 'west'], optional(text))));
const event = optional(object({ type: id, target: optional(id) }));
const row = v.pipe(v.string(), v.maxLength(34), v.regex(/^[^\n\r\t]*$/, 'must be one line'));
const drawing = object({ rows: listOf(row, 1, 7), description: text });
const picture = optional(drawing);

const place = object({
  name,
  first: text,
  ...each(['again', 'sound', 'riddle'], optional(text)),
  ...each(['indoors', 'warm', 'dark'], flag),
  tag: optional(textOf(3)),
  words: optional(words),
  scenery: details,
  answers,
  picture,
  edges,
  closed: optional(object({ until: ref, text })),
  changed: optional(
    object({ after: ref, first: text, again: optional(text), scenery: details, picture }),
  ),
});

const thing = object({
  name,
  description: text,
  at: optional(v.union([ref, places], 'must be the id of a place, or a list of them')),
  words: optional(words),
  ...each(['needed', 'lying', 'taken', 'eaten'], optional(text)),
  ...each(['thrown', 'notOnHard'], flag),
  warmth: optional(whole(1, 3)),
  wielded: optional(v.picklist(['attack', 'block'])),
  stuck: optional(
    object({
      by: ref,
      lying: v.union([text, tableOf(text, MAX_SIDE ** 2)], 'must be text, or text for each place'),
      refusal: text,
      freed: text,
      event,
    }),
  ),
  hidden: optional(
    object({ by: ref, found: optional(text), sign: optional(text), scenery: details }),
  ),
  deed: optional(ref),
  changed: optional(object({ after: ref, name, description: text })),
});

const companion = object({ atHeel: text, ...each(['sated', 'rescue'], optional(text)) });

const person = object({
  name,
  description: text,
  greeting: text,
  at: optional(ref),
  nearStart: flag,
  words: optional(words),
  pronouns: optional(listOf(v.picklist(['him', 'her', 'it', 'them']), 1, 4)),
  ...each(
    ['stranger', 'present', 'idle', 'shrug', 'declines', 'affronted', 'embraced'],
    optional(text),
  ),
  scenery: details,
  opinions: details,
  trade: optional(
    object({
      wants: ref,
      thanks: text,
      ...each(['gives', 'deed'], optional(ref)),
      known: optional(text),
      companion: optional(companion),
    }),
  ),
});

const clue = object({
  by: ref,
  says: text,
  note: text,
  topics: optional(words),
  ...each(['thing', 'person', 'place', 'task', 'until', 'after', 'deed'], optional(ref)),
  veiled: flag,
  guess: optional(object({ right: text, wrong: text, words: optional(words) })),
});

const task = object({
  command: name,
  told: text,
  ...each(['verbs', 'nouns', 'phrases'], optional(words)),
  at: optional(places),
  ...each(['needs', 'usesUp', 'gives', 'after'], optional(ids)),
  shortcut: optional(object({ at: places, needs: ids })),
  deed: optional(ref),
  ...each(['repeats', 'takesTime', 'shelters', 'revealsMap'], flag),
  ...each(['aim', 'wrongPlace', 'tooSoon', 'alreadyDone'], optional(text)),
  move: optional(object({ verb: id, target: optional(id) })),
  event,
});

const ending = object({
  title: name,
  text,
  cause: optional(text),
  after: optional(ref),
  ...each(['fullScore', 'lastHeart', 'unhurt'], flag),
});

const responses = ['attack', 'block', 'dodge', 'idle'] as const;

const attack = object({
  tells: texts,
  lands: text,
  works: optional(object(each(responses, optional(texts)))),
  fails: optional(object(each(responses, optional(text)))),
});

const monster = object({
  name,
  description: text,
  ...each(['lair', 'weapon', 'deed', 'ending'], ref),
  ...each(['unarmedEnding', 'keenAfter', 'shield', 'armour'], optional(ref)),
  ...each(['words', 'parts'], optional(words)),
  wounds: optional(listOf(texts, 3, 3)),
  attacks: optional(object(each(['charge', 'swipe', 'breath', 'open'], attack))),
});

const tuning = object(
  Object.fromEntries(
    Object.entries(tuningRanges).map(([key, [min, max]]) => [key, optional(whole(min, max))]),
  ),
);

const root = v.pipe(v.string(), v.regex(/^[A-G]$/, 'must be a letter from A to G'));
const tune = v.pipe(
  v.string(),
  v.regex(/^[A-Ga-g.-]{6}$/, 'must be six quavers, such as "A-d-ef"'),
);
const bar = object({ tune, chord: root, victory: optional(root) });

const aside = object({ verbs: words, ...each(['text', 'withObject', 'indoors'], optional(text)) });

/** The parts that the JSON Schema names, and so states only once. */
// prettier-ignore
export const definitions = {
  id, ref, text, name, ids, words, texts, detail, drawing, place, thing, person, clue, task, ending, attack, tuning,
};

/** The shape of a story, from which the published JSON Schema is made. */
export const storySchema: v.GenericSchema<unknown, Story> = object({
  $schema: optional(v.string()),
  id,
  ...each(['goal', 'start'], ref),
  title: name,
  opening: text,
  aim: textOf(120),
  map: object({
    rows: optional(listOf(listOf(v.nullable(ref), 1, MAX_SIDE), 1, MAX_SIDE)),
    ...each(['width', 'height'], optional(whole(1, MAX_SIDE))),
    edges,
    deed: optional(ref),
  }),
  places: tableOf(place, MAX_SIDE ** 2),
  things: optional(tableOf(thing, 50)),
  scattered: optional(ids),
  people: optional(tableOf(person, 20)),
  clues: optional(tableOf(clue, 100)),
  tasks: optional(tableOf(task, 50)),
  deeds: optional(tableOf(object({ points: whole(0, 1000), text, told: optional(text) }), 50)),
  endings: tableOf(ending, 20),
  hazard: optional(object({ name, ending: ref, storms: flag, scenery: details })),
  darkness: optional(object({ lamp: ref, litBy: optional(ref), scenery: details })),
  monster: optional(monster),
  tuning: optional(object(each(['easy', 'normal', 'hard'], optional(tuning)))),
  scenery: details,
  answers,
  asides: optional(listOf(aside, 0, 200)),
  ...each(['containers', 'figures'], optional(listOf(name, 0, 200))),
  ...each(['replies', 'labels'], optional(tableOf(text, 500, name))),
  pictures: optional(object(each(['title', 'dark', 'monster', 'victory', 'defeat'], picture))),
  look: optional(
    object({
      sky: optional(v.picklist(['night', 'dusk', 'sea', 'forest', 'sand'])),
      falling: optional(v.picklist(['snow', 'rain'])),
    }),
  ),
  music: optional(listOf(bar, 1, 64)),
  releasedRules: optional(name),
});
