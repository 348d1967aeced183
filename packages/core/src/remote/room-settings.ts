import { checkFields, checkInteger, isRecord, rejectValue } from '../engine/check.js';
import type { AnyGame } from '../engine/game.js';
import type { Match } from '../engine/match-types.js';
import type { SessionState } from '../session/state.js';
import type { RoomSettings } from './room-types.js';
import { seatingOf, type Seating } from './seating.js';

const MOST_SEATS = 8;
const FUNCTIONS = ['turn', 'next', 'now', 'keep'] as const;

/** The game's own seating under the host's settings. Throws `GameError` for a bad session or setting. */
export function arrange(
  session: { state: SessionState; match: Match<AnyGame> },
  settings: RoomSettings,
): Seating {
  if (!isRecord(session) || !isRecord(session.match) || session.state.phase !== 'ready') {
    rejectValue('session', session, 'a local session, once its start() has resolved');
  }
  const given = checkFields('settings', settings, [...FUNCTIONS, 'seats', 'rate', 'record']);
  for (const name of FUNCTIONS) {
    const value = given[name];
    if (value !== undefined && typeof value !== 'function') rejectValue(name, value, 'a function');
  }
  const usual = seatingOf(session.match);
  const { seats = usual.seats, rate = 1, turn, next } = settings;
  checkInteger('rate', rate, 1, 1_000_000);
  return {
    ...usual,
    seats: checkInteger('seats', seats, 1, turn ? MOST_SEATS : usual.seats),
    turn: turn ? ({ view }) => turn(view) : usual.turn,
    chance: () => ({ ...usual.chance(), ...next?.() }),
  };
}
