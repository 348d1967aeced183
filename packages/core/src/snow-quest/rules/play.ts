import type { Outcome } from '../../engine/game.js';
import type {
  SnowQuestAction,
  SnowQuestEvent,
  SnowQuestPerson,
  SnowQuestRefusal,
  SnowQuestThing,
} from '../types.js';
import { clues } from '../world/clues.js';
import { candidates, isAction } from './actions.js';
import { passTime, warmUp } from './cold.js';
import { exchange, wake } from './fight.js';
import { neighbour } from './grid.js';
import { refusalOf } from './refusals.js';
import {
  achieve,
  isBellBuriedHere,
  isDark,
  isSwordFrozenHere,
  placeIdAt,
  put,
  type State,
  type Turn,
} from './state.js';
import { meet, newsFrom, tell } from './talk.js';

/** Looks about on arriving, or when the lantern first shows a dark place. */
function survey({ state, events }: Turn): void {
  const first = !state.seen.includes(state.cell);
  if (first && !isDark(state)) state.seen = [...state.seen, state.cell];
  events.push({ type: 'arrived', place: placeIdAt(state), first });
}

function walk(turn: Turn, cell: number): void {
  const { state, events } = turn;
  const fleeing = state.fight !== null;
  if (fleeing) events.push({ type: 'fled' });
  state.fight = null;
  state.cameFrom = state.cell;
  state.cell = cell;
  survey(turn);
  if (!state.visited.includes(cell)) state.visited = [...state.visited, cell];
  if (state.visited.length === state.setup.places.length) achieve(turn, 'explorer');
  passTime(turn);
}

function give(turn: Turn, thing: SnowQuestThing, person: SnowQuestPerson): void {
  const { state, events } = turn;
  // The fox's greeting is a plea for food, which would come too late here.
  meet(person === 'fox' ? { state, events: [] } : turn, person);
  put(state, thing);
  events.push({ type: 'gave', thing, person });
  if (person === 'tinker') put(state, 'whetstone', 'carried');
  else if (person === 'trapper') {
    put(state, 'coat', 'carried');
    achieve(turn, 'coat');
  } else achieve(turn, person === 'fox' ? 'fox' : 'letter');
}

function lightFire(turn: Turn): void {
  const { state, events } = turn;
  put(state, 'firewood');
  state.fires = [...state.fires, state.cell];
  if (isSwordFrozenHere(state)) {
    events.push({ type: 'thawed' });
    achieve(turn, 'sword');
  }
  warmUp(turn);
}

function dig(turn: Turn): void {
  const found = isBellBuriedHere(turn.state);
  turn.events.push({ type: 'dug', found });
  if (found) {
    put(turn.state, 'bell', 'carried');
    achieve(turn, 'bell');
  }
  passTime(turn);
}

/** Carries out an action that is known to be legal. */
function perform(turn: Turn, action: SnowQuestAction): void {
  const { state, events } = turn;
  const { fight } = state;
  switch (action.verb) {
    case 'go':
      walk(turn, neighbour(state.cell, action.direction) ?? state.cell);
      break;
    case 'flee':
      walk(turn, state.cameFrom);
      break;
    case 'take':
      put(state, action.thing, 'carried');
      events.push({ type: 'took', thing: action.thing });
      if (action.thing === 'shield') achieve(turn, 'shield');
      break;
    case 'drop':
      put(state, action.thing, state.cell);
      events.push({ type: 'dropped', thing: action.thing });
      break;
    case 'eat':
      put(state, action.thing);
      state.health++;
      events.push({ type: 'ate', thing: action.thing });
      if (fight) exchange(turn, fight, 'idle');
      break;
    case 'give':
      give(turn, action.thing, action.person);
      break;
    case 'talk':
      meet(turn, action.person);
      for (const clue of newsFrom(state, action.person)) tell(turn, clue);
      break;
    case 'ask':
      meet(turn, clues[action.clue].by);
      tell(turn, action.clue);
      break;
    case 'light':
      events.push({ type: 'lit', target: action.target });
      if (action.target === 'fire') lightFire(turn);
      else {
        const wasDark = isDark(state);
        state.lanternLit = true;
        if (wasDark) survey(turn);
      }
      break;
    case 'chop':
      put(state, 'firewood', 'carried');
      events.push({ type: 'chopped' });
      passTime(turn);
      break;
    case 'fish':
      put(state, 'fish', 'carried');
      events.push({ type: 'fished' });
      achieve(turn, 'fish');
      passTime(turn);
      break;
    case 'dig':
      dig(turn);
      break;
    case 'sharpen':
      put(state, 'whetstone');
      events.push({ type: 'sharpened' });
      achieve(turn, 'edge');
      break;
    case 'climb':
      events.push({ type: 'climbed' });
      achieve(turn, 'tower');
      passTime(turn);
      break;
    case 'wait':
      if (fight) exchange(turn, fight, 'idle');
      else {
        events.push({ type: 'waited' });
        passTime(turn);
      }
      break;
    default:
      if (fight) exchange(turn, fight, action.verb);
      else wake(turn);
  }
}

export function play(
  state: State,
  action: SnowQuestAction,
): Outcome<State, SnowQuestEvent, SnowQuestRefusal> {
  if (state.ending) return { ok: false, reason: 'game-over' };
  const reason = isAction(action) ? refusalOf(state, action) : 'unknown-action';
  if (reason) return { ok: false, reason };
  const turn: Turn = { state: { ...state, turns: state.turns + 1 }, events: [] };
  perform(turn, action);
  return { ok: true, ...turn };
}

export function moves(state: State): SnowQuestAction[] {
  return state.ending ? [] : candidates(state).filter((action) => !refusalOf(state, action));
}
