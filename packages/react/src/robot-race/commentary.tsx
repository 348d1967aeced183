import {
  describeRace,
  type RobotLanding,
  type RobotRaceEvent,
  type RobotTurn,
} from '@games/core/robot-race';
import type { ReactNode } from 'react';
import { isPlayersTurn, named, turnOf, type Race, type Wording } from './race.js';

const TURNS = { moved: 'turnMoved', bumped: 'turnBumped', 'off-grid': 'turnOffGrid' } as const;
const LANDINGS = { moved: 'landsMoved', bumped: 'landsBumped', 'off-grid': 'offGrid' } as const;

/** The log's lines for these events. */
export function linesOf(events: readonly RobotRaceEvent[], race: Race): string[] {
  return describeRace(
    events.map((event) => ('robots' in event ? named(event, race) : event)),
    race.t,
  );
}

export function describeLanding({ type, target, points }: RobotLanding, t: Wording): string {
  return t(LANDINGS[type], { ...target, count: Math.abs(points) });
}

function describeTurn({ type, robot, steps, target, points }: RobotTurn, race: Race): string {
  const { name } = race.view.robots[robot];
  return race.t(TURNS[type], { name, steps, ...target, count: Math.abs(points) });
}

/** The status line of a race that runs by itself. It changes once, so it floods no screen reader. */
export function headline({ view, t }: Race): string {
  if (view.firstHome === null) return t('started');
  const { name, points } = view.robots[view.firstHome];
  return t('arrived', { name, count: points });
}

/** The status line of a race that goes at the player's pace. Screen readers also get the log's news. */
export function commentary(race: Race): ReactNode {
  const { view, match, t } = race;
  const entry = match.history.at(-1);
  const prompt = isPlayersTurn(view) && t('toSteer', { name: view.robots[view.turn].name });
  if (!entry) return prompt || t('ready');
  const turn = describeTurn(turnOf(entry), race);
  const lines = linesOf(entry.events, race).join(' ');
  return view.status === 'over' ? (
    <>
      <span aria-hidden>{t('gameOver')}</span>
      <span className="gm:sr-only">{lines}</span>
    </>
  ) : (
    <>
      {turn} <span className="gm:sr-only">{lines}</span> {prompt}
    </>
  );
}
