import { checkFields, checkInteger, isRecord, rejectValue } from '../engine/check.js';
import { GameError } from '../engine/error.js';
import type { AnyGame, GameView } from '../engine/game.js';
import type { LocalSession } from '../session/types.js';
import { createSecretSeed } from './platform.js';
import type { Typed } from './protocol.js';
import type { RoomSettings } from './room-types.js';

export type AnySession = LocalSession<AnyGame, unknown, Typed>;

/** A game's own `seats`, under the host's settings. */
export interface RoomRules extends NonNullable<AnyGame['seats']> {
  readonly count: number;
  /** Whether the session's own `next` follows a game, in place of a deal. */
  readonly playsList: boolean;
  /** The options of a game that the room deals, which settle all that is random in it. */
  readonly nextOptions: () => object;
}

const MOST_SEATS = 8;
const FUNCTIONS = ['turn', 'next', 'now', 'keep'] as const;

/** The seats up to the last that a person plays. */
function countPlayed(
  { count = 1, autoMove }: NonNullable<AnyGame['seats']>,
  view: GameView,
): number {
  let played = checkInteger('seats.count', count, 1, MOST_SEATS);
  while (played > 1 && autoMove?.(view, played - 1) !== undefined) played--;
  return played;
}

/** Throws `GameError` for a bad session or setting. */
export function readRules(session: AnySession, settings: RoomSettings): RoomRules {
  if (!isRecord(session) || !isRecord(session.match) || session.state.phase !== 'ready') {
    rejectValue('session', session, 'a local session, once its start() has resolved');
  }
  const given = checkFields('settings', settings, [...FUNCTIONS, 'seats', 'rate', 'record']);
  for (const name of FUNCTIONS) {
    const value = given[name];
    if (value !== undefined && typeof value !== 'function') rejectValue(name, value, 'a function');
  }
  const { view, notice } = session.state;
  if (settings.record !== undefined && notice) {
    throw new GameError('invalid-save', `The room's game could not be resumed: ${notice}.`);
  }

  const { setter, ...declared } = session.match.game.seats ?? {};
  const usual = countPlayed(declared, view);
  const { seats = usual, rate = 1, turn = declared.turn, next } = settings;
  checkInteger('rate', rate, 1, 1_000_000);
  const count = checkInteger('seats', seats, 1, settings.turn ? MOST_SEATS : usual);
  if (count > 1 && !turn) rejectValue('seats.turn', turn, 'a function, with more than one seat');
  return {
    ...declared,
    ...(turn && { turn }),
    ...(setter && count > 1 && { setter }),
    count,
    // With nobody to set a puzzle, the list goes on. A fresh seed would shuffle played ones back in.
    playsList: !!setter && count === 1,
    nextOptions: () => ({
      seed: createSecretSeed(),
      ...(declared.fresh as object),
      ...(!setter && next?.()),
    }),
  };
}

/** Whether the first game has yet to be played, and a player could find it by trying every ordinary seed. */
export function isGuessable({ match, hasOwnSeed }: AnySession, rules: RoomRules): boolean {
  // The first game of a setter's room is never played.
  if (match.history.length || rules.setter) return false;
  return rules.isGuessable?.(match.setup) ?? hasOwnSeed;
}
