import { gearFor, isArmed } from '../rules/fight.js';
import {
  carried,
  cellOf,
  cellOfPerson,
  cellsWhere,
  did,
  has,
  isDark,
  isFood,
  isHidden,
  isStuck,
  isWarm,
  placeAt,
  withinReach,
  type State,
} from '../rules/state.js';
import { canTell, isPrice, wants } from '../rules/talk.js';
import { isDone, missingTools, sitesOf } from '../rules/work.js';
import { makersOf, sourcesOf } from '../story/sources.js';
import type { Clue, Person, Task, Thing } from '../story/world.js';
import type { AdventureAction } from '../types.js';

/** Something worth doing, and where. With no action, it is enough to go there. */
export interface Errand {
  readonly action?: AdventureAction;
  readonly cell: number;
}

/** Whether a thing is wanted for a trade or a task, and so is not to be eaten or given as mere food. */
export const isSpokenFor = ({ world }: State, { id }: Thing): boolean =>
  world.people.all.some(({ trade }) => trade?.wants === id) ||
  world.tasks.all.some(({ needs }) => needs?.includes(id));

/** What is not worth a walk, but is worth stooping for: clothes, food, and then what somebody wants. */
function extrasHere(state: State): Thing[] {
  const { things, people } = state.world;
  const here = things.all.filter(
    (thing) =>
      state.things[thing.id] === state.cell && !isStuck(state, thing) && !isHidden(state, thing),
  );
  return placeAt(state).dark
    ? []
    : [
        ...here.filter(({ warmth }) => warmth),
        ...here.filter((thing) => isFood(thing) && !isSpokenFor(state, thing)),
        ...here.filter((thing) =>
          people.all.some((one) => one.trade?.wants === thing.id && wants(state, one, thing)),
        ),
      ];
}

/** Everything that brings the win nearer and can be done now, found by working back from the goal. */
export function errands(state: State): Errand[] {
  const { world } = state;
  const { darkness, monster, goal } = world.story;
  const open = withinReach(state);
  const found: Errand[] = [];
  const pursued = new Set<string>();
  /** Each aim is pursued once, so needs that go in a circle come to an end. */
  const isNew = (aim: string): boolean => !pursued.has(aim) && Boolean(pursued.add(aim));

  function send(cells: readonly number[], action?: AdventureAction): void {
    const near = cells.filter((cell) => open.has(cell));
    found.push(...near.map((cell) => ({ cell, ...(action && { action }) })));
    if (near.length || !isNew('ways')) return;
    for (const { closed } of world.places.all) if (closed) reach(closed.until);
  }

  /** Whether a cell can be seen. If not, goes for the light. */
  function isLit(cell: number): boolean {
    if (!darkness || !isDark(state, cell)) return true;
    if (darkness.litBy && !did(state, darkness.litBy)) reach(darkness.litBy);
    else obtain(darkness.lamp);
    return false;
  }

  function work(task: Task, at?: number): void {
    if (!task.repeats && isDone(state, task)) return;
    const missing = missingTools(state, task);
    const first = task.after?.filter((id) => !did(state, id)) ?? [];
    for (const { id } of missing) obtain(id);
    first.forEach(reach);
    if (missing.length || first.length) return;
    const isAnywhere = !task.at && !task.shelters;
    const cells = at === undefined ? (isAnywhere ? [state.cell] : sitesOf(state, task)) : [at];
    send(
      cells.filter((cell) => !task.shelters || !isWarm(state, cell)),
      task.move,
    );
  }

  /** Makes a trade whose price is at hand, and goes for the price if the trade is needed. */
  function trade(person: Person, isNeeded: boolean): void {
    if (state.traded.includes(person.id)) return;
    const price = carried(state).find((thing) => isPrice(person, thing));
    const cell = cellOfPerson(state, person);
    if (price && (isNeeded || (price.id === person.trade?.wants && open.has(cell)))) {
      send([cell], { verb: 'give', thing: price.id, person: person.id });
    } else if (isNeeded) {
      for (const thing of world.things.all) if (isPrice(person, thing)) obtain(thing.id);
    }
  }

  function obtain(id: string): void {
    const cell = state.things[id];
    if (cell === 'carried' || !isNew(`thing ${id}`)) return;
    const thing = world.things.get(id);
    const by = isStuck(state, thing) ? thing.stuck?.by : isHidden(state, thing) && thing.hidden?.by;
    if (cell === undefined) {
      const { tasks, traders } = makersOf(world, id);
      for (const task of tasks) work(task);
      for (const person of traders) trade(person, true);
    } else if (by) {
      if (isLit(cell)) work(world.tasks.get(by), cell);
    } else if (isLit(cell)) send([cell], { verb: 'take', thing: id });
  }

  function learn(clue: Clue): void {
    if (!isNew(`clue ${clue.id}`)) return;
    if (canTell(state, clue)) {
      send([cellOfPerson(state, world.people.get(clue.by))], { verb: 'talk', person: clue.by });
    } else if (clue.after) learn(world.clues.get(clue.after));
  }

  function reach(id: string): void {
    if (did(state, id) || !isNew(id)) return;
    const { tasks, traders, things, clues, isTheFight, isExploring } = sourcesOf(world, id);
    for (const task of tasks) work(task);
    for (const person of traders) trade(person, true);
    for (const thing of things) obtain(thing.id);
    clues.forEach(learn);
    if (isExploring) send(cellsWhere(state, (cell) => !state.visited.includes(cell)));
    if (!monster || !isTheFight) return;
    gearFor(monster).forEach(obtain);
    if (monster.keenAfter) reach(monster.keenAfter);
    if (isArmed(state)) send([cellOf(state, monster.lair)], { verb: 'attack' });
  }

  reach(goal);
  // With the fight in sight, nothing else is worth the time.
  if (!found.length || found.some(({ action }) => action?.verb === 'attack')) return found;
  for (const { id } of extrasHere(state)) if (!has(state, id)) obtain(id);
  for (const person of world.people.all) trade(person, false);
  return found;
}
