import { say } from '../prose/replies.js';
import { aThing, list, sentences } from '../prose/words.js';
import { did, isDark, isWarm, type State } from '../rules/state.js';
import { achieve, gain, put, type Turn } from '../rules/turn.js';
import { canBeDoneAt, isDone, missingTools, targetOf, toolsFor, yieldOf } from '../rules/work.js';
import type { Task, Thing } from '../story/world.js';
import type { AdventureEvent, AdventureTaskEvent } from '../types.js';
import { refusal, type Refusal, type Rule } from './rule.js';
import { passTime, warmUp } from './time.js';
import { survey } from './walking.js';

const some = (things: readonly Thing[]): string => list(things.map(aThing));

/** How one of the missing things could be made here, if one could. */
function tipFor(state: State, missing: readonly Thing[]): string | undefined {
  const { world } = state;
  const source = world.tasks.all.find(
    (task) =>
      task.repeats &&
      missing.some(({ id }) => task.gives?.includes(id)) &&
      canBeDoneAt(state, task),
  );
  if (!source) return undefined;
  const things = some(missingTools(state, source));
  return say(world, things ? 'taskTipWith' : 'taskTip', { things, command: source.command });
}

function check(state: State, task: Task): Refusal | false {
  const { world } = state;
  const {
    aim = say(world, 'taskAim'),
    wrongPlace = say(world, 'taskWrongPlace'),
    tooSoon = say(world, 'taskTooSoon'),
    alreadyDone = say(world, 'taskDone'),
  } = task;
  if (!canBeDoneAt(state, task)) return refusal('wrong-place', wrongPlace);
  if (isDone(state, task)) return refusal('already-done', alreadyDone);
  if (task.shelters && isWarm(state)) return refusal('wrong-place', wrongPlace);
  if (task.after?.some((id) => !did(state, id))) return refusal('too-soon', tooSoon);
  const missing = missingTools(state, task);
  if (!missing.length) return false;
  const needs = say(world, 'taskNeeds', { aim, things: some(missing) });
  return refusal('missing-tool', sentences(needs, tipFor(state, missing)));
}

export const freedEvent = ({ id, stuck }: Thing): AdventureTaskEvent =>
  stuck?.event ?? { type: 'freed', target: id };

function perform(turn: Turn, task: Task): void {
  const { state, events } = turn;
  const wasDark = isDark(state);
  const { freed, found } = yieldOf(state, task);
  const isASearch = state.world.things.all.some(({ hidden }) => hidden?.by === task.id);
  events.push({ ...task.event, ...(isASearch && { found: found.length > 0 }) });
  if (!state.tasks.includes(task.id)) state.tasks = [...state.tasks, task.id];
  state.freed = [...state.freed, ...[...freed, ...found].map(({ id }) => id)];
  state.found = found;

  for (const thing of freed) {
    events.push({ ...freedEvent(thing) });
    achieve(turn, thing.deed);
  }
  if (task.shelters) {
    state.shelters = [...state.shelters, state.cell];
    warmUp(turn);
  }
  for (const thing of toolsFor(state, task)) if (task.usesUp?.includes(thing)) put(state, thing);
  for (const thing of [...found.map(({ id }) => id), ...(task.gives ?? [])]) gain(turn, thing);
  if (wasDark && !isDark(state)) survey(turn);
  achieve(turn, task.deed);
  if (task.takesTime) passTime(turn);
}

export const work = (task: Task): Rule => ({
  ...(task.move.target && { fields: () => ({ target: [task.move.target] }) }),
  check: (state) => check(state, task),
  perform: (turn) => perform(turn, task),
  command: () => task.command,
});

/** Tells an event that the story declares. */
export function tellWork(event: AdventureEvent, { world, found }: State): string | undefined {
  const isIt = ({ type, target }: AdventureTaskEvent): boolean =>
    type === event.type && target === targetOf(event);
  const task = world.tasks.all.find((one) => isIt(one.event));
  if (!task) return world.things.all.find((thing) => isIt(freedEvent(thing)))?.stuck?.freed;
  const finds = found.map(
    (thing) => thing.hidden?.found ?? say(world, 'found', { thing: aThing(thing) }),
  );
  // A search that repeats has its own words for the times when it finds nothing.
  return sentences(!(task.repeats && finds.length) && task.told, ...finds);
}
