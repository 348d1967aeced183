import {
  describeRace,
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

/** How the race ended, the chief thing first. A player in a room reads it from their own side. */
export function describeEnding({ state, names, t }: RaceRoot): string[] {
  const { firstHome, mostPoints } = state.view;
  const seat = state.room?.seat ?? null;
  const lines = [
    t('firstHome', { name: names[firstHome ?? 0] }),
    mostPoints === null ? t('pointsTied') : t('mostPoints', { name: names[mostPoints] }),
  ];
  return seat === null ? lines : [t(seat === firstHome ? 'youWin' : 'youLose'), ...lines];
}

/** The figures of an ended race, with any aids that were taken. */
export function finalFigures({ state: { view, stats }, names, t }: RaceRoot): string[] {
  const undos = stats.takebacks ?? stats.undos;
  return [
    ...BOTH.map((index) => t('score', { name: names[index], count: view.robots[index].points })),
    t('rounds', { count: view.round }),
    stats.hints ? t('hintsUsed', { count: stats.hints }) : '',
    undos ? t('takenBack', { count: undos }) : '',
  ].filter(Boolean);
}
