import type { StoryEnding } from '../story/types.js';
import type { AdventureEvent } from '../types.js';
import { did, hasWon, maxScore, scoreOf, type State } from './state.js';

/** A move in the making. */
export interface Turn {
  readonly state: State;
  readonly events: AdventureEvent[];
}

export function put(state: State, thing: string, where?: number | 'carried'): void {
  state.things = { ...state.things, [thing]: where };
}

/** Scores a deed, the first time that it is done. */
export function achieve({ state, events }: Turn, deed?: string): void {
  if (!deed || state.deeds.includes(deed)) return;
  state.deeds = [...state.deeds, deed];
  events.push({ type: 'scored', deed, points: state.world.deeds.get(deed).points });
}

/** Puts a thing in the backpack. */
export function gain(turn: Turn, thing: string): void {
  put(turn.state, thing, 'carried');
  achieve(turn, turn.state.world.things.get(thing).deed);
}

function end({ state, events }: Turn, ending: string): void {
  state.ending = ending;
  state.fight = null;
  events.push({ type: 'ended', ending });
}

/** Takes one health, and ends the game as `ending` if that was the last. */
export function hurt(turn: Turn, ending: string): void {
  turn.state.everHurt = true;
  if (--turn.state.health === 0) end(turn, ending);
}

const isEarned = (state: State, ending: StoryEnding): boolean =>
  ending.cause === undefined &&
  (!ending.after || did(state, ending.after)) &&
  (!ending.fullScore || scoreOf(state) === maxScore(state)) &&
  (!ending.lastHeart || state.health === 1) &&
  (!ending.unhurt || !state.everHurt);

/** Ends the game if its goal is reached. */
export function checkForWin(turn: Turn): void {
  const { state } = turn;
  const ending = hasWon(state) && state.world.endings.all.find((one) => isEarned(state, one));
  if (ending) end(turn, ending.id);
}
