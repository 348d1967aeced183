import type { Task, Thing, World } from '../story/world.js';
import type { AdventureAction } from '../types.js';
import { isShivering } from './hazard.js';
import { cellsWhere, has, hiddenHere, placeAt, stuckHere, type State } from './state.js';

export const targetOf = (moveOrEvent: object): unknown =>
  'target' in moveOrEvent ? moveOrEvent.target : undefined;

/** The task that an action carries out, if it is one. */
export const taskOf = ({ tasks }: World, action: AdventureAction): Task | undefined =>
  tasks.all.find(({ move }) => move.verb === action.verb && move.target === targetOf(action));

export const canBeDoneAt = (state: State, { at }: Task, cell = state.cell): boolean =>
  !at || at.includes(placeAt(state, cell).id);

export const sitesOf = (state: State, task: Task): number[] =>
  cellsWhere(state, (cell) => canBeDoneAt(state, task, cell));

/** The things that a task needs here. */
export const toolsFor = (state: State, { needs = [], shortcut }: Task): readonly string[] =>
  shortcut?.at.includes(placeAt(state).id) ? shortcut.needs : needs;

/** Those of them that the player is not carrying. */
export const missingTools = (state: State, task: Task): Thing[] =>
  toolsFor(state, task)
    .filter((tool) => !has(state, tool))
    .map(state.world.things.get);

export function isDone(state: State, { id, repeats, shelters, gives = [] }: Task): boolean {
  if (!repeats) return state.tasks.includes(id);
  if (shelters) return state.shelters.includes(state.cell);
  return gives.length > 0 && gives.every((thing) => has(state, thing));
}

/** What a task would free here, and what it would find. */
export const yieldOf = (state: State, { id }: Task): { freed: Thing[]; found: Thing[] } => ({
  freed: stuckHere(state).filter(({ stuck }) => stuck?.by === id),
  found: hiddenHere(state).filter(({ hidden }) => hidden?.by === id),
});

/** Whether a legal task would get the player anywhere, here and now. */
export function isWorthDoing(state: State, task: Task): boolean {
  const { freed, found } = yieldOf(state, task);
  if (freed.length || found.length || task.gives?.length) return true;
  if (task.shelters) return isShivering(state);
  const isASearch = state.world.things.all.some(({ hidden }) => hidden?.by === task.id);
  return !isASearch && !state.tasks.includes(task.id);
}
