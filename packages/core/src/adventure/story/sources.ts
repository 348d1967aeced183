import type { Clue, Person, Task, Thing, World } from './world.js';

/** All that can bring about one task or deed. */
export interface Sources {
  readonly tasks: readonly Task[];
  readonly traders: readonly Person[];
  readonly things: readonly Thing[];
  readonly clues: readonly Clue[];
  readonly isTheFight: boolean;
  readonly isExploring: boolean;
}

export const sourcesOf = ({ story, tasks, people, things, clues }: World, id: string): Sources => ({
  tasks: tasks.all.filter((task) => task.id === id || task.deed === id),
  traders: people.all.filter(({ trade }) => trade?.deed === id),
  things: things.all.filter(({ deed }) => deed === id),
  clues: clues.all.filter(({ deed }) => deed === id),
  isTheFight: story.monster?.deed === id,
  isExploring: story.map.deed === id,
});

/** The tasks that make a thing, and the people who trade it. */
export const makersOf = (
  { tasks, people }: World,
  thing: string,
): Pick<Sources, 'tasks' | 'traders'> => ({
  tasks: tasks.all.filter(({ gives }) => gives?.includes(thing)),
  traders: people.all.filter(({ trade }) => trade?.gives === thing),
});
