/** Which of the legal moves are worth a player's notice. */
import { moves } from '../actions/play.js';
import { isMove } from '../actions/rule.js';
import { isStormbound } from '../rules/hazard.js';
import { isCompanion, type State } from '../rules/state.js';
import { isWorthDoing, taskOf, yieldOf } from '../rules/work.js';
import type { AdventureAction } from '../types.js';

const ORDER = [
  'give',
  'task',
  'take',
  'talk',
  'chore',
  'attack',
  'dodge',
  'block',
  'eat',
  'flee',
  'wait',
];

function kindOf(state: State, action: AdventureAction): string | false {
  const task = taskOf(state.world, action);
  if (task) return isWorthDoing(state, task) && (task.takesTime ? 'chore' : 'task');
  if (isMove(action, 'talk'))
    return !isCompanion(state, state.world.people.get(action.person)) && 'talk';
  return action.verb === 'wait' ? isStormbound(state) && 'wait' : action.verb;
}

/** The legal moves that are worth a button, the most useful first. */
export function chances(state: State): AdventureAction[] {
  return moves(state)
    .map((action) => ({ action, rank: ORDER.indexOf(kindOf(state, action) || '') }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ action }) => action);
}

/** Whether this place has something to do that could not be done elsewhere, and has not been done before. */
export const isNew = (state: State): boolean =>
  chances(state).some((action) => {
    const task = taskOf(state.world, action);
    if (!task) return ['take', 'talk', 'give'].includes(action.verb);
    const { freed, found } = yieldOf(state, task);
    return (
      freed.length + found.length > 0 || (task.at !== undefined && !state.tasks.includes(task.id))
    );
  });
