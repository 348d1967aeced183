import type { SnowQuestAction, SnowQuestThing } from '../types.js';
import { tasks, type Task } from '../world/index.js';
import { cellsWhere, has, placeAt, placeIdAt, type State } from './state.js';

export const allTasks: readonly Task[] = Object.values(tasks);

/** The task that an action carries out, if it is one. */
export const taskOf = (action: SnowQuestAction): Task | undefined =>
  (tasks as Record<string, Task>)['target' in action ? action.target : action.verb];

export const canBeDoneAt = (state: State, { site }: Task, cell = state.cell): boolean =>
  !site || Boolean(site(placeAt(state, cell), placeIdAt(state, cell)));

export const sitesOf = (state: State, task: Task): number[] =>
  cellsWhere(state, (cell) => canBeDoneAt(state, task, cell));

/** The tools that a task needs here, and that the player is not carrying. */
export function missingTools(state: State, { tools, toolsByFlame }: Task): SnowQuestThing[] {
  const needed = (placeAt(state).flame && toolsByFlame) ?? tools;
  return needed.filter((tool) => !has(state, tool));
}
