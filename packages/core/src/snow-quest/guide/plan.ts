import { isSafe, weaponGrade } from '../rules/fight.js';
import {
  carried,
  cellOf,
  cellOfPerson,
  did,
  has,
  isBuried,
  isDark,
  isFood,
  isFrozen,
  MAX_HEALTH,
  placeAt,
  type Fight,
  type State,
} from '../rules/state.js';
import { allTasks, missingTools, sitesOf, taskOf } from '../rules/work.js';
import type { SnowQuestAction, SnowQuestPerson, SnowQuestThing } from '../types.js';
import { deal, personIds, quest, tasks, trades, type Task } from '../world/index.js';
import { findRoute } from './route.js';

/** Something worth doing, and where. */
interface Errand {
  readonly action: SnowQuestAction;
  readonly cell: number;
}

const isPrice = (thing: SnowQuestThing): boolean =>
  personIds.some((person) => trades[person]?.price === thing);

/** Everything that brings the win nearer and can be done with what is in the backpack. */
function errands(state: State): Errand[] {
  const found: Errand[] = [];

  function fetch(thing: SnowQuestThing, cell: number): void {
    if (!isDark(state, cell)) found.push({ action: { verb: 'take', thing }, cell });
    else if (state.lanternLit) obtain('lantern');
    else work(tasks.lantern, [state.cell]);
  }

  function work(task: Task, cells: readonly number[]): void {
    const missing = missingTools(state, task);
    if (missing.length) missing.forEach(obtain);
    else for (const cell of cells) found.push({ action: task.action, cell });
  }

  /** Makes a trade whose price is at hand, and goes for the price if the reward is needed. */
  function trade(person: SnowQuestPerson, isNeeded: boolean): void {
    const thing = trades[person]?.price;
    if (!thing || thing === 'food' || state.traded.includes(person)) return;
    if (has(state, thing)) {
      found.push({ action: { verb: 'give', thing, person }, cell: cellOfPerson(state, person) });
    } else if (isNeeded) obtain(thing);
  }

  function obtain(thing: SnowQuestThing): void {
    const cell = state.things[thing];
    if (cell === 'carried') return;
    if (cell === undefined) {
      for (const task of allTasks) if (task.makes === thing) work(task, sitesOf(state, task));
      for (const person of personIds) if (trades[person]?.reward === thing) trade(person, true);
    } else if (isFrozen(state, thing)) work(tasks.fire, [cell]);
    else if (isBuried(state, thing)) work(tasks.dig, [cell]);
    else fetch(thing, cell);
  }

  quest.gear.forEach(obtain);
  const lastTask = tasks[quest.lastTask];
  if (!did(state, lastTask.deed)) work(lastTask, [state.cell]);
  if (!found.length) return [{ action: { verb: 'attack' }, cell: cellOf(state, deal.lair) }];

  for (const thing of quest.extras) {
    if (state.things[thing] === state.cell && !placeAt(state).dark) obtain(thing);
  }
  for (const person of personIds) trade(person, false);
  return found;
}

function bestAnswer(state: State, { tell }: Fight): SnowQuestAction {
  const answers = ['attack', 'dodge', 'block'] as const;
  const verb = weaponGrade(state) ? answers.find((it) => isSafe(state, tell, it)) : undefined;
  return { verb: verb ?? 'flee' };
}

/** The next move toward a win, and the errand that it serves. */
export function plan(state: State): { move: SnowQuestAction; errand: Errand } {
  const now = (action: SnowQuestAction): ReturnType<typeof plan> => ({
    move: action,
    errand: { action, cell: state.cell },
  });
  if (state.fight) return now(bestAnswer(state, state.fight));
  const food = state.health < MAX_HEALTH && carried(state).find((id) => isFood(id) && !isPrice(id));
  if (food) return now({ verb: 'eat', thing: food });

  const all = errands(state);
  // What takes no time cannot make the cold worse, so it need not wait for a safe moment.
  const quick = all.find(({ action, cell }) => cell === state.cell && !taskOf(action)?.takesTime);
  if (quick) return now(quick.action);

  const goals = all.map(({ cell }) => cell);
  const { cell, first } = findRoute(state, goals);
  const errand = all[goals.indexOf(cell)] as Errand;
  if (!first) return now(errand.action);
  return { errand, move: first === 'wait' ? { verb: 'wait' } : { verb: 'go', direction: first } };
}

export function hint(state: State): SnowQuestAction | undefined {
  // A task's action belongs to the table, so the caller gets a copy.
  return state.ending ? undefined : { ...plan(state).move };
}
