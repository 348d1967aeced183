import { buriedHere, did, frozenHere, has, isDark, isWarm, type State } from '../rules/state.js';
import { achieve, put, type Turn } from '../rules/turn.js';
import { allTasks, canBeDoneAt, missingTools } from '../rules/work.js';
import { list, sentences } from '../story/words.js';
import type { SnowQuestThing } from '../types.js';
import { dugUp, tasks, thawed, things, type Task } from '../world/index.js';
import { refusal, type Refusal, type Rule } from './rule.js';
import { passTime, warmUp } from './time.js';
import { survey } from './walking.js';

const some = (tools: readonly SnowQuestThing[]): string =>
  list(tools.map((tool) => things[tool].needed ?? `a ${things[tool].name}`));

function unlessEquipped(state: State, task: Task): Refusal | false {
  const missing = missingTools(state, task);
  if (!missing.length) return false;
  const source = allTasks.find(
    (other) => other.makes && missing.includes(other.makes) && canBeDoneAt(state, other),
  );
  const lacking = source ? missingTools(state, source) : [];
  const tip = `${lacking.length ? `With ${some(lacking)}, you` : 'You'} could ${source?.command} here.`;
  return refusal(
    'missing-tool',
    sentences(`${task.aim}, you need ${some(missing)}.`, source && tip),
  );
}

function checkTask(state: State, task: Task): Refusal | false {
  if (!canBeDoneAt(state, task)) return refusal('wrong-place', task.wrongPlace);
  const isDone = task.makes ? has(state, task.makes) : did(state, task.deed);
  return isDone ? refusal('already-done', task.alreadyDone) : unlessEquipped(state, task);
}

function finish(turn: Turn, { spends, makes, deed, takesTime }: Task): void {
  if (spends) put(turn.state, spends);
  if (makes) put(turn.state, makes, 'carried');
  achieve(turn, deed);
  if (takesTime) passTime(turn);
}

/** The rule of a task that has no more to it than its row of the table. */
const work = (task: Task, type: 'chopped' | 'fished' | 'sharpened' | 'climbed'): Rule => ({
  check: (state) => checkTask(state, task),
  perform(turn) {
    turn.events.push({ type });
    finish(turn, task);
  },
  tell: { [type]: () => task.told },
  command: () => task.command,
});

export const chop = work(tasks.chop, 'chopped');
export const fish = work(tasks.fish, 'fished');
export const sharpen = work(tasks.sharpen, 'sharpened');
export const climb = work(tasks.climb, 'climbed');

export const dig: Rule<'dig'> = {
  check: (state) => checkTask(state, tasks.dig),
  perform(turn) {
    const buried = buriedHere(turn.state);
    turn.events.push({ type: 'dug', found: buried !== undefined });
    if (buried) {
      put(turn.state, buried, 'carried');
      achieve(turn, things[buried].deed);
    }
    finish(turn, tasks.dig);
  },
  tell: { dug: ({ found }) => (found ? dugUp : tasks.dig.told) },
};

function lightFire(turn: Turn): void {
  const { state, events } = turn;
  const frozen = frozenHere(state);
  state.fires = [...state.fires, state.cell];
  if (frozen) {
    events.push({ type: 'thawed' });
    achieve(turn, things[frozen].deed);
  }
  warmUp(turn);
}

function lightLantern(turn: Turn): void {
  const wasDark = isDark(turn.state);
  turn.state.lanternLit = true;
  if (wasDark) survey(turn);
}

export const light: Rule<'light'> = {
  fields: { target: ['fire', 'lantern'] },
  check(state, { target }) {
    const task = tasks[target];
    const isBurning = target === 'fire' ? state.fires.includes(state.cell) : state.lanternLit;
    if (isBurning) return refusal('already-done', task.alreadyDone);
    if (target === 'fire' && isWarm(state)) return refusal('wrong-place', task.wrongPlace);
    return unlessEquipped(state, task);
  },
  perform(turn, { target }) {
    turn.events.push({ type: 'lit', target });
    (target === 'fire' ? lightFire : lightLantern)(turn);
    finish(turn, tasks[target]);
  },
  tell: { lit: ({ target }) => tasks[target].told, thawed: () => thawed },
  command: ({ target }) => tasks[target].command,
};
