import type { SnowQuestAction, SnowQuestPerson, SnowQuestThing } from '../types.js';
import { isSafe, weaponGrade } from './fight.js';
import { toolsFor } from './refusals.js';
import { findRoute } from './route.js';
import {
  carried,
  cellOf,
  cellOfPerson,
  cellsWhere,
  did,
  has,
  isFood,
  MAX_HEALTH,
  placeAt,
  type Fight,
  type State,
} from './state.js';

/** Something worth doing, and where. */
export interface Errand {
  readonly action: SnowQuestAction;
  readonly cell: number;
}

/** Everything that brings the win nearer and can be done with what is in the backpack. */
function errands(state: State): Errand[] {
  const found: Errand[] = [];
  const lacks = (thing: SnowQuestThing): boolean => !has(state, thing);

  function fetch(thing: SnowQuestThing): void {
    const cell = state.things[thing];
    if (typeof cell !== 'number') return;
    const lit = state.lanternLit && (has(state, 'lantern') || state.things.lantern === cell);
    if (lit || !placeAt(state, cell).dark) found.push({ action: { verb: 'take', thing }, cell });
    else if (state.lanternLit) fetch('lantern');
    else work({ verb: 'light', target: 'lantern' }, [state.cell]);
  }

  function work(action: SnowQuestAction, cells: readonly number[]): void {
    const missing = toolsFor(state, action).filter(lacks);
    if (missing.length) missing.forEach(obtain);
    else for (const cell of cells) found.push({ action, cell });
  }

  function trade(thing: SnowQuestThing, person: SnowQuestPerson): void {
    if (lacks(thing)) obtain(thing);
    else work({ verb: 'give', thing, person }, [cellOfPerson(state, person)]);
  }

  function obtain(thing: SnowQuestThing): void {
    const cell = state.things[thing];
    if (cell === 'carried') return;
    if (cell === undefined) {
      const isWooded = (wood: number): unknown => placeAt(state, wood).wooded;
      if (thing === 'firewood') work({ verb: 'chop' }, cellsWhere(state, isWooded));
      if (thing === 'fish') work({ verb: 'fish' }, [cellOf(state, 'lake')]);
      if (thing === 'coat') trade('fish', 'trapper');
      if (thing === 'whetstone') trade('bell', 'tinker');
    } else if (thing === 'sword' && !did(state, 'sword')) {
      work({ verb: 'light', target: 'fire' }, [cell]);
    } else if (thing === 'bell' && !did(state, 'bell')) work({ verb: 'dig' }, [cell]);
    else fetch(thing);
  }

  (['coat', 'shield', 'sword'] as const).forEach(obtain);
  if (!did(state, 'edge')) work({ verb: 'sharpen' }, [state.cell]);
  if (!found.length) return [{ action: { verb: 'attack' }, cell: cellOf(state, 'lair') }];

  // These are not worth a walk, but are worth stooping for.
  for (const thing of ['scarf', 'biscuits', 'cheese', 'chocolate', 'letter'] as const) {
    if (state.things[thing] === state.cell && !placeAt(state).dark) fetch(thing);
  }
  if (has(state, 'letter')) trade('letter', 'hermit');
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
  const food =
    state.health < MAX_HEALTH && carried(state).find((id) => isFood(id) && id !== 'fish');
  if (food) return now({ verb: 'eat', thing: food });

  const all = errands(state);
  // What takes no time cannot make the cold worse, so it need not wait for a safe moment.
  const quick = all.find(
    ({ action, cell }) => cell === state.cell && !['chop', 'fish', 'dig'].includes(action.verb),
  );
  if (quick) return now(quick.action);

  const goals = all.map(({ cell }) => cell);
  const { cell, first } = findRoute(state, goals);
  const errand = all[goals.indexOf(cell)] as Errand;
  if (!first) return now(errand.action);
  return { errand, move: first === 'wait' ? { verb: 'wait' } : { verb: 'go', direction: first } };
}

export function hint(state: State): SnowQuestAction | undefined {
  return state.ending ? undefined : plan(state).move;
}
