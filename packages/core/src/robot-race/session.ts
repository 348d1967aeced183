import { insideOf } from '../engine/inside.js';
import { createRuledSession } from '../session/create.js';
import type { Kept, SessionRules, Situation } from '../session/rules.js';
import type { SessionSettings } from '../session/types.js';
import { dailyRace } from './daily.js';
import { robotRace } from './game.js';
import { robotRaceLabels } from './labels.js';
import { raceResult } from './result.js';
import type { RobotRaceRun, RobotRaceSession } from './session-types.js';
import type { Robot, RobotRaceView } from './types.js';

type Race = Situation<typeof robotRace>;

const LOGGED_TURNS = 200;

const isPlayer = ({ driver }: Robot): boolean => driver === 'player';

/** Whether a robot that no player drives is to move. */
const isOwnTurn = ({ status, robots, turn }: RobotRaceView): boolean =>
  status === 'playing' && !isPlayer(robots[turn]);

/** The first robot has the first turn, and the second the second. */
function hasDecided({ match }: Race): boolean {
  const firstDecision = match.view.robots.findIndex(isPlayer);
  return firstDecision >= 0 && insideOf(match).count() > firstDecision;
}

function present({ match, options, puzzle, isHostDriven }: Race): RobotRaceRun {
  const { view, setup } = match;
  const entries = insideOf(match).latest(LOGGED_TURNS);
  const firstId = insideOf(match).count() - entries.length;
  const isUnnamed = (index: 0 | 1, name: string): boolean =>
    !options.robots?.[index]?.name && setup.robots[index].name === name;
  return {
    log: entries.map(({ move, events }, index) => ({ id: firstId + index, move, events })),
    lineUp: setup.robots,
    unnamed: [isUnnamed(0, robotRaceLabels.firstName), isUnnamed(1, robotRaceLabels.secondName)],
    isSettingUp: !puzzle.isHosts && !options.robots && !match.canUndo,
    isRivalDue: !isHostDriven && isOwnTurn(view) && view.robots.some(isPlayer),
  };
}

const rules: SessionRules<typeof robotRace, Kept, RobotRaceRun> = {
  game: robotRace,
  defaults: { size: 8 },
  standIn(options) {
    robotRace.setup(options);
    return options;
  },
  day: dailyRace,
  result: raceResult,
  limits(race) {
    const { view } = race.match;
    if (!view.robots.some(isPlayer))
      return { undo: 'not-allowed', redo: 'not-allowed', hint: 'not-allowed' };
    return { undo: !hasDecided(race) && 'not-now', hint: isOwnTurn(view) && 'not-now' };
  },
  commands: {
    undo({ match }) {
      do match.undo();
      while (isOwnTurn(match.view) && match.canUndo);
    },
    redo({ match }) {
      do match.redo();
      while (isOwnTurn(match.view) && match.canRedo);
    },
    step({ match, emit }) {
      if (isOwnTurn(match.view)) match.play('roll');
      else emit({ type: 'refused', command: 'step', reason: 'not-now' });
    },
    skip({ match }) {
      while (isOwnTurn(match.view) && match.play('roll').ok);
    },
  },
  present,
};

/**
 * A run of Robot Race. A daily race is a player's against the perfect driver, unless there are
 * `robots`, and its score is the rounds. Throws `GameError` for a bad setting.
 */
export function createRobotRaceSession(
  settings: SessionSettings<typeof robotRace> = {},
): RobotRaceSession {
  return createRuledSession(rules, settings);
}
