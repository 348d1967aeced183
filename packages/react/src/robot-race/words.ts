import {
  describeRace,
  lonePlayer,
  type RobotLanding,
  type RobotRaceEvent,
  type RobotTurn,
} from '@games/core/robot-race';
import type { RaceRoot } from './context.js';
import { named } from './names.js';
import { BOTH, type Wording } from './race.js';

const TURNS = { moved: 'turnMoved', bumped: 'turnBumped', 'off-grid': 'turnOffGrid' } as const;
const LANDINGS = { moved: 'landsMoved', bumped: 'landsBumped', 'off-grid': 'offGrid' } as const;

export const signed = (points: number): string => (points < 0 ? `−${-points}` : `+${points}`);

/** The log's lines for these events. */
export function linesOf(events: readonly RobotRaceEvent[], { names, t }: RaceRoot): string[] {
  return describeRace(
    events.map((event) => ('robots' in event ? named(event, names) : event)),
    t,
  );
}

export function describeLanding({ type, target, points }: RobotLanding, t: Wording): string {
  return t(LANDINGS[type], { ...target, count: Math.abs(points) });
}

export function describeTurn(turn: RobotTurn, { names, t }: RaceRoot): string {
  const { type, robot, steps, target, points } = turn;
  return t(TURNS[type], { name: names[robot], steps, ...target, count: Math.abs(points) });
}

/** The robot of whoever is at this screen: their seat in a room, or else the only player's. */
function ownRobot({ room, view }: RaceRoot['state']): number | undefined {
  return room ? (room.seat ?? undefined) : lonePlayer(view);
}

/** Whether the reader won or lost, once a robot is home. A race that is not theirs has no such line. */
export function describeVerdict({ state, t }: RaceRoot): string {
  const { firstHome } = state.view;
  const own = ownRobot(state);
  if (firstHome === null || own === undefined) return '';
  return t(own === firstHome ? 'youWin' : 'youLose');
}

/** How the race ended, the chief thing first. */
export function describeEnding(root: RaceRoot): string[] {
  const { state, names, t } = root;
  const { firstHome, mostPoints } = state.view;
  return [
    describeVerdict(root),
    t('firstHome', { name: names[firstHome ?? 0] }),
    mostPoints === null ? t('pointsTied') : t('mostPoints', { name: names[mostPoints] }),
  ].filter(Boolean);
}

/** The rounds that the reader's robot took to get home, or else those of the whole race. */
function roundsTaken(state: RaceRoot['state']): number {
  const own = ownRobot(state) ?? -1;
  const rounds = state.game.log.flatMap(({ events }) =>
    events.filter((event) => event.type === 'round'),
  );
  return (rounds.find(({ robots }) => robots[own]?.home) ?? state.view).round;
}

/** The figures of an ended race, with any aids that were taken. */
export function finalFigures({ state, names, t }: RaceRoot): string[] {
  const { view, stats } = state;
  const undos = stats.undos;
  return [
    ...BOTH.map((index) => t('score', { name: names[index], count: view.robots[index].points })),
    t('rounds', { count: roundsTaken(state) }),
    stats.hints ? t('hintsUsed', { count: stats.hints }) : '',
    undos ? t('takenBack', { count: undos }) : '',
  ].filter(Boolean);
}
