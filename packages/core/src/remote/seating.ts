import type { AnyGame } from '../engine/game.js';
import type { Match } from '../engine/match-types.js';
import type { SessionState } from '../session/state.js';
import { secureNumbers, secureText } from './platform.js';

/** How a game is played in a room. Each game is known by its shape, so none is imported. */
export interface Seating {
  readonly seats: number;
  /** The game's own commands that a player may send. */
  readonly commands: readonly string[];
  /** The seat to move, in a game that has not ended. */
  readonly turn: (state: SessionState) => number;
  /** Options that settle everything random in the next game. */
  readonly chance: () => object;
  /** Whether one seat sets a word for the other. */
  readonly hasSetter?: boolean;
  /** Whether the first game must be dealt again, since its dice could be worked out. */
  readonly isGuessable?: boolean;
  /** Whether the game has used up its secure dice, and so must stop. */
  readonly isSpent?: (state: SessionState) => boolean;
  /** The move that the room makes by itself, when one is due. */
  readonly answer?: (state: SessionState) => unknown;
}

interface RaceSetup {
  readonly robots: readonly { driver: string }[];
  readonly rolls: readonly unknown[];
}

interface RaceRun {
  readonly log: readonly { id: number }[];
  readonly isRivalDue: boolean;
}

// Most races take under 50 turns, and every roll is written out with the room.
const ROLLS = 400;
const FACINGS = ['up', 'right', 'diagonal'];

const freshSeed = (): object => ({ seed: secureText(4) });

/** A seed has 32 bits, which a dozen rolls would give away, so each roll is drawn by itself. */
function secureDice(): object {
  const rolls = secureNumbers(ROLLS).map((draw) => ({
    steps: (draw % 3) + 1,
    facing: FACINGS[Math.floor(draw / 3) % 3],
  }));
  return { ...freshSeed(), rolls };
}

const SOLO: Seating = { seats: 1, commands: [], turn: () => 0, chance: freshSeed };

function seatRace(match: Match<AnyGame>): Seating {
  const { robots, rolls } = match.setup as RaceSetup;
  const [first, second] = robots.map(({ driver }) => driver === 'player');
  return {
    seats: first && !second ? 1 : 2,
    commands: [],
    turn: ({ view }) => (view as unknown as { turn: number }).turn,
    chance: secureDice,
    isGuessable: !rolls.length && !match.history.length,
    isSpent: ({ game }) => ((game as RaceRun).log.at(-1)?.id ?? 0) + 1 >= ROLLS,
    answer: ({ game }) => ((game as RaceRun).isRivalDue ? 'roll' : undefined),
  };
}

/** The seating of a match's game. A game that is not one of ours has one seat. */
export function seatingOf(match: Match<AnyGame>): Seating {
  switch (match.game.id) {
    case 'robot-race':
      return seatRace(match);
    case 'hangman':
      return { ...SOLO, seats: 2, hasSetter: true };
    case 'flood-it':
      return { ...SOLO, commands: ['marks'] };
    case 'snow-quest':
      return { ...SOLO, commands: ['say', 'volume'] };
    default:
      return SOLO;
  }
}
