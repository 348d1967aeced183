import { isRecord } from '../../engine/check.js';
import type { Outcome } from '../../engine/game.js';
import { directions } from '../rules/grid.js';
import { carried, peopleHere, thingsInSight, type State } from '../rules/state.js';
import type { Turn } from '../rules/turn.js';
import { noTime } from '../story/standing.js';
import type { SnowQuestAction, SnowQuestEvent, SnowQuestRefusal } from '../types.js';
import { clueIds } from '../world/index.js';
import { refusal, type Refusal } from './rule.js';
import { rules } from './rules.js';

const ruleByVerb = new Map<unknown, (typeof rules)['go']>(Object.entries(rules));

/** Stray fields are refused, since whatever is accepted goes into the save. */
function isAction(move: unknown): move is SnowQuestAction {
  if (!isRecord(move) || !Object.hasOwn(move, 'verb')) return false;
  const rule = ruleByVerb.get(move.verb);
  const fields = Object.entries(rule?.fields ?? {});
  return (
    rule !== undefined &&
    Object.keys(move).length === fields.length + 1 &&
    fields.every(([key, allowed]) => Object.hasOwn(move, key) && allowed.includes(move[key]))
  );
}

/** Why an action cannot be done, or `false` if it can. */
export function refusalOf(state: State, action: SnowQuestAction): Refusal | false {
  const rule = rules[action.verb];
  if (state.fight && !rule.inFight) return refusal('fighting', noTime(state));
  return rule.check?.(state, action) ?? false;
}

/** The state and the events that come of an action that is known to be legal. */
export function perform(state: State, action: SnowQuestAction): Turn {
  const turn: Turn = { state: { ...state, turns: state.turns + 1 }, events: [] };
  rules[action.verb].perform(turn, action);
  return turn;
}

export function play(
  state: State,
  action: SnowQuestAction,
): Outcome<State, SnowQuestEvent, SnowQuestRefusal> {
  if (state.ending) return { ok: false, reason: 'game-over' };
  const refused = isAction(action) ? refusalOf(state, action) : refusal('unknown-action');
  return refused ? { ok: false, reason: refused.reason } : { ok: true, ...perform(state, action) };
}

/** Every action that might be legal here, and some that are not. */
function candidates(state: State): SnowQuestAction[] {
  const people = peopleHere(state);
  return [
    ...directions.map((direction) => ({ verb: 'go', direction })),
    ...thingsInSight(state).map((thing) => ({ verb: 'take', thing })),
    ...people.map((person) => ({ verb: 'talk', person })),
    ...(people.length ? clueIds : []).map((clue) => ({ verb: 'ask', clue })),
    ...carried(state).flatMap((thing) => [
      ...people.map((person) => ({ verb: 'give', thing, person })),
      { verb: 'eat', thing },
      { verb: 'drop', thing },
    ]),
    ...['fire', 'lantern'].map((target) => ({ verb: 'light', target })),
    ...[...ruleByVerb].flatMap(([verb, { fields }]) => (fields ? [] : { verb })),
  ] as SnowQuestAction[];
}

export function moves(state: State): SnowQuestAction[] {
  return state.ending ? [] : candidates(state).filter((action) => !refusalOf(state, action));
}
