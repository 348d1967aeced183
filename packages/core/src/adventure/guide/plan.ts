import { isSafe, weaponGrade } from '../rules/fight.js';
import { carried, isFood, MAX_HEALTH, type Fight, type State } from '../rules/state.js';
import { taskOf } from '../rules/work.js';
import type { AdventureAction } from '../types.js';
import { errands, isSpokenFor, type Errand } from './errands.js';
import { findRoute } from './route.js';

/** The next move toward a win, and the errand that it serves. */
interface Plan {
  readonly move: AdventureAction;
  readonly errand: Errand;
}

function bestAnswer(state: State, { tell }: Fight): AdventureAction {
  const answers = ['attack', 'dodge', 'block'] as const;
  const verb = weaponGrade(state) ? answers.find((it) => isSafe(state, tell, it)) : undefined;
  return { verb: verb ?? 'flee' };
}

/** Gives `undefined` where nothing leads to a win, which is never so in a game that was dealt. */
export function plan(state: State): Plan | undefined {
  const now = (action: AdventureAction): Plan => ({
    move: action,
    errand: { action, cell: state.cell },
  });
  if (state.fight) return now(bestAnswer(state, state.fight));
  const food =
    state.health < MAX_HEALTH &&
    carried(state).find((thing) => isFood(thing) && !isSpokenFor(state, thing));
  if (food) return now({ verb: 'eat', thing: food.id });

  const all = errands(state);
  // What takes no time cannot make the hazard worse, so it need not wait for a safe moment.
  const quick = all.find(
    ({ action, cell }) => action && cell === state.cell && !taskOf(state.world, action)?.takesTime,
  );
  if (quick?.action) return now(quick.action);
  if (!all.length) return undefined;

  const { cell, first } = findRoute(
    state,
    all.map((errand) => errand.cell),
  );
  const errand = all.find((one) => one.cell === cell);
  if (!errand || !first) return errand?.action && now(errand.action);
  return { errand, move: first === 'wait' ? { verb: 'wait' } : { verb: 'go', direction: first } };
}

export function hint(state: State): AdventureAction | undefined {
  // A task's move belongs to the story, so the caller gets a copy.
  return state.ending ? undefined : { ...(plan(state)?.move ?? { verb: 'wait' }) };
}
