import { isRecord } from '../../engine/check.js';
import type { Outcome } from '../../engine/game.js';
import { noTime } from '../prose/standing.js';
import { carried, peopleHere, thingsInSight, type State } from '../rules/state.js';
import { checkForWin, type Turn } from '../rules/turn.js';
import { directions } from '../story/grid.js';
import type { World } from '../story/world.js';
import type { AdventureAction, AdventureEvent, AdventureRefusal } from '../types.js';
import { refusal, type Refusal } from './rule.js';
import { ruleFor, rules } from './rules.js';

/** Stray fields are refused, since whatever is accepted goes into the save. */
function isAction(world: World, move: unknown): move is AdventureAction {
  if (!isRecord(move) || !Object.hasOwn(move, 'verb') || typeof move.verb !== 'string')
    return false;
  const rule = ruleFor(world, { ...move, verb: move.verb });
  const fields = Object.entries(rule?.fields?.(world) ?? {});
  return (
    rule !== undefined &&
    Object.keys(move).length === fields.length + 1 &&
    fields.every(([key, allowed]) => Object.hasOwn(move, key) && allowed.includes(move[key]))
  );
}

/** Why an action cannot be done, or `false` if it can. */
export function refusalOf(state: State, action: AdventureAction): Refusal | false {
  const rule = ruleFor(state.world, action);
  if (!rule) return refusal('unknown-action');
  if (state.fight && !rule.inFight) return refusal('fighting', noTime(state));
  return rule.check?.(state, action) ?? false;
}

/** The state and the events that come of an action that is known to be legal. */
export function perform(state: State, action: AdventureAction): Turn {
  const turn: Turn = { state: { ...state, turns: state.turns + 1 }, events: [] };
  ruleFor(state.world, action)?.perform(turn, action);
  checkForWin(turn);
  return turn;
}

export function play(
  state: State,
  action: AdventureAction,
): Outcome<State, AdventureEvent, AdventureRefusal> {
  if (state.ending) return { ok: false, reason: 'game-over' };
  const refused = isAction(state.world, action)
    ? refusalOf(state, action)
    : refusal('unknown-action');
  return refused ? { ok: false, reason: refused.reason } : { ok: true, ...perform(state, action) };
}

/** Every action that might be legal here, and some that are not. */
function candidates(state: State): AdventureAction[] {
  const { clues, tasks } = state.world;
  const people = peopleHere(state).map(({ id }) => id);
  return [
    ...directions.map((direction) => ({ verb: 'go', direction })),
    ...thingsInSight(state).map(({ id }) => ({ verb: 'take', thing: id })),
    ...people.map((person) => ({ verb: 'talk', person })),
    ...clues.all
      .filter(({ by }) => people.includes(by))
      .map(({ id }) => ({ verb: 'ask', clue: id })),
    ...carried(state).flatMap(({ id: thing }) => [
      ...people.map((person) => ({ verb: 'give', thing, person })),
      { verb: 'eat', thing },
      { verb: 'drop', thing },
    ]),
    ...tasks.all.map(({ move }) => ({ ...move })),
    ...Object.entries(rules).flatMap(([verb, rule]) => ('fields' in rule ? [] : { verb })),
  ];
}

export function moves(state: State): AdventureAction[] {
  return state.ending ? [] : candidates(state).filter((action) => !refusalOf(state, action));
}
