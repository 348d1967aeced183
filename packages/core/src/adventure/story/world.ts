import { gridOf, type Grid } from './grid.js';
import type {
  Story,
  StoryClue,
  StoryDeed,
  StoryEnding,
  StoryPerson,
  StoryPlace,
  StoryTask,
  StoryThing,
} from './types.js';

type Entry<Value> = Value & { readonly id: string };

export type Place = Entry<StoryPlace>;
export type Thing = Entry<StoryThing>;
export type Person = Entry<StoryPerson>;
export type Clue = Entry<StoryClue>;
export type Task = Entry<StoryTask & Required<Pick<StoryTask, 'move' | 'event'>>>;

/** One table of a story, in the story's order. */
interface Table<Value> {
  readonly ids: readonly string[];
  readonly all: readonly Value[];
  has(id: string): boolean;
  /** The id must be one of `ids`, as every id in a checked story is. */
  get(id: string): Value;
}

/** A story, indexed for play. */
export interface World {
  readonly story: Story;
  readonly grid: Grid;
  readonly places: Table<Place>;
  readonly things: Table<Thing>;
  readonly people: Table<Person>;
  readonly clues: Table<Clue>;
  readonly tasks: Table<Task>;
  readonly deeds: Table<Entry<StoryDeed>>;
  readonly endings: Table<Entry<StoryEnding>>;
}

const entries = <Value>(record: Readonly<Record<string, Value>> = {}): Entry<Value>[] =>
  Object.entries(record).map(([id, value]) => ({ ...value, id }));

function tableOf<Value extends { readonly id: string }>(all: readonly Value[]): Table<Value> {
  const byId = new Map(all.map((value) => [value.id, value]));
  return {
    all,
    ids: [...byId.keys()],
    has: (id) => byId.has(id),
    get: (id) => byId.get(id) as Value,
  };
}

export const withoutArticle = (name: string): string => name.replace(/^(the|an?) +(?=\S)/i, '');

/** The prose puts its own "the" before these names, so one that the writer gave is left off. */
const bare = <Value extends { name: string }>(value: Value): Value => ({
  ...value,
  name: withoutArticle(value.name),
});

export const worldOf = (story: Story): World => ({
  story,
  grid: gridOf(story.map),
  places: tableOf(entries(story.places).map(bare)),
  things: tableOf(entries(story.things).map(bare)),
  people: tableOf(entries(story.people)),
  clues: tableOf(entries(story.clues)),
  tasks: tableOf(
    entries(story.tasks).map((task) => ({
      ...task,
      move: task.move ?? { verb: 'do', target: task.id },
      event: task.event ?? { type: 'did', target: task.id },
    })),
  ),
  deeds: tableOf(entries(story.deeds)),
  endings: tableOf(entries(story.endings)),
});
