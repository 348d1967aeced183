import type { SnowQuestDeed, SnowQuestEnding, SnowQuestEvent, SnowQuestThing } from '../types.js';
import { deeds } from '../world/index.js';
import { did, type State } from './state.js';

/** A move in the making. */
export interface Turn {
  readonly state: State;
  readonly events: SnowQuestEvent[];
}

export function put(state: State, thing: SnowQuestThing, where?: number | 'carried'): void {
  state.things = { ...state.things, [thing]: where };
}

/** Scores a deed, the first time that it is done. */
export function achieve({ state, events }: Turn, deed?: SnowQuestDeed): void {
  if (!deed || did(state, deed)) return;
  state.deeds = [...state.deeds, deed];
  events.push({ type: 'scored', deed, points: deeds[deed].points });
}

export function end({ state, events }: Turn, ending: SnowQuestEnding): void {
  state.ending = ending;
  state.fight = null;
  events.push({ type: 'ended', ending });
}

/** Takes one health, and ends the game as `ending` if that was the last. */
export function hurt(turn: Turn, ending: SnowQuestEnding): void {
  turn.state.everHurt = true;
  if (--turn.state.health === 0) end(turn, ending);
}
