import type { Game, Outcome } from '../engine/game.js';
import { resumeRandom } from '../engine/random.js';
import { aim, FACINGS, rivalOf, STEPS, worth } from './grid.js';
import { bestFacing } from './odds.js';
import { seats } from './seats.js';
import { checkSetup, settle } from './setup.js';
import type {
  Entrant,
  Position,
  Robot,
  RobotIndex,
  RobotRaceEvent,
  RobotRaceMove,
  RobotRaceOptions,
  RobotRaceSetup,
  RobotRaceView,
} from './types.js';

interface State extends Position, Pick<RobotRaceSetup, 'rolls' | 'dice'> {
  readonly round: number;
  readonly turnsTaken: number;
  /** The robots that have had their turn in this round. */
  readonly raced: readonly RobotIndex[];
}

type Reason = 'cannot-steer' | 'unknown-move';

const isOver = ({ robots }: State): boolean => robots.every(({ home }) => home);

function leader([first, second]: State['robots'], by: (robot: Robot) => number): RobotIndex | null {
  if (by(first) === by(second)) return null;
  return by(first) > by(second) ? 0 : 1;
}

function start({ robots: [first, second], ...setup }: RobotRaceSetup): State {
  const lineUp = (entrant: Entrant): Robot => ({ ...entrant, x: 1, y: 1, points: 2, home: false });
  const robots = [lineUp(first), lineUp(second)] as const;
  return { ...setup, robots, round: 1, turn: 0, turnsTaken: 0, raced: [], firstHome: null };
}

function view(state: State): RobotRaceView {
  const { size, round, turn, robots, firstHome } = state;
  return {
    status: isOver(state) ? 'over' : 'playing',
    size,
    round,
    turn,
    robots: [{ ...robots[0] }, { ...robots[1] }],
    ahead: leader(robots, worth),
    firstHome,
    mostPoints: leader(robots, ({ points }) => points),
  };
}

function moves(state: State): RobotRaceMove[] {
  if (isOver(state)) return [];
  return state.robots[state.turn].driver === 'player' ? ['roll', ...FACINGS] : ['roll'];
}

function hint(state: State): RobotRaceMove | undefined {
  if (isOver(state)) return undefined;
  return state.robots[state.turn].driver === 'player' ? bestFacing(state) : 'roll';
}

function play(state: State, move: RobotRaceMove): Outcome<State, RobotRaceEvent, Reason> {
  if (isOver(state)) return { ok: false, reason: 'game-over' };
  if (!moves(state).includes(move)) {
    const isFacing = FACINGS.some((facing) => facing === move);
    return { ok: false, reason: isFacing ? 'cannot-steer' : 'unknown-move' };
  }
  const { size, turn, robots } = state;
  const robot = robots[turn];
  const ownFacing = robot.driver === 'perfect' ? bestFacing(state) : robot.facing;
  const facing = move === 'roll' ? ownFacing : move;

  const dice = resumeRandom(state.dice);
  const { steps, facing: nextFacing } = state.rolls[state.turnsTaken] ?? {
    steps: dice.pick(STEPS),
    facing: dice.pick(FACINGS),
  };

  const landing = aim(state, facing, steps);
  const from = { x: robot.x, y: robot.y };
  const { x, y } = landing.type === 'moved' ? landing.target : from;
  const home = x === size && y === size;
  const after = { ...robot, x, y, home, facing: nextFacing, points: robot.points + landing.points };

  const events: RobotRaceEvent[] = [{ ...landing, robot: turn, from, facing, steps, nextFacing }];
  if (home) events.push({ type: 'arrived', robot: turn });
  const played: State = {
    ...state,
    dice: dice.state,
    turnsTaken: state.turnsTaken + 1,
    raced: [...state.raced, turn],
    robots: turn ? [robots[0], after] : [after, robots[1]],
    firstHome: state.firstHome ?? (home ? turn : null),
  };
  return { ok: true, state: passTurn(played, events), events };
}

/** Hands the turn on, and adds the end of the round and of the race to `events`. */
function passTurn(state: State, events: RobotRaceEvent[]): State {
  if (state.turn === 0 && !state.robots[1].home) return { ...state, turn: 1 };
  const { round, robots, ahead, mostPoints } = view(state);
  events.push({ type: 'round', round, raced: [...state.raced], robots, ahead });
  if (!isOver(state)) {
    return { ...state, round: round + 1, turn: robots[0].home ? 1 : 0, raced: [] };
  }
  events.push({ type: 'over', robots, firstHome: rivalOf(state.turn), mostPoints });
  return state;
}

/** Robot Race: two robots roll their way across a grid, steered by dice, a player or a perfect driver. */
export const robotRace: Game<
  RobotRaceOptions,
  RobotRaceSetup,
  State,
  RobotRaceMove,
  RobotRaceView,
  RobotRaceEvent,
  Reason
> = { id: 'robot-race', setup: settle, checkSetup, start, play, view, moves, hint, seats };
