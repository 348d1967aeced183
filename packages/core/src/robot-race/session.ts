import { insideOf } from '../engine/inside.js';
import { createRuledSession } from '../session/create.js';
import type { SessionRules, Situation } from '../session/rules.js';
import { withDate } from '../session/seeds.js';
import type { SessionSettings } from '../session/types.js';
import { robotRace } from './game.js';
import { robotRaceLabels } from './labels.js';
import type { RobotRaceRun, RobotRaceSession } from './session-types.js';
import type { Robot, RobotRaceView } from './types.js';

type Race = Situation<typeof robotRace, undefined>;

const LOGGED_TURNS = 200;
const DAILY_ROBOTS = [{ driver: 'player' }, { driver: 'perfect' }] as const;

const isPlayer = ({ driver }: Robot): boolean => driver === 'player';

/** Whether a robot that no player drives is to move. */
const isOwnTurn = ({ status, robots, turn }: RobotRaceView): boolean =>
  status === 'playing' && !isPlayer(robots[turn]);

/** The first robot has the first turn, and the second the second. */
function hasDecided({ match }: Race): boolean {
  const firstDecision = match.view.robots.findIndex(isPlayer);
  return firstDecision >= 0 && insideOf(match).entries().length > firstDecision;
}

function present({ match, run, puzzle, isHostDriven }: Race): RobotRaceRun {
  const { view, setup } = match;
  const entries = insideOf(match).entries();
  const firstId = Math.max(0, entries.length - LOGGED_TURNS);
  const isUnnamed = (index: 0 | 1, name: string): boolean =>
    !run.options.robots?.[index]?.name && setup.robots[index].name === name;
  return {
    log: entries
      .slice(firstId)
      .map(({ move, events }, index) => ({ id: firstId + index, move, events })),
    lineUp: setup.robots,
    unnamed: [isUnnamed(0, robotRaceLabels.firstName), isUnnamed(1, robotRaceLabels.secondName)],
    isSettingUp: !puzzle.hostMatch && !run.options.robots && !match.canUndo,
    isRivalDue: !isHostDriven && isOwnTurn(view) && view.robots.some(isPlayer),
  };
}

const rules: SessionRules<typeof robotRace, undefined, RobotRaceRun> = {
  game: robotRace,
  defaults: { size: 8 },
  check: (options) => void robotRace.setup(options),
  daily: (options, date) => ({
    ...withDate(options, date),
    robots: options.robots ?? DAILY_ROBOTS,
  }),
  result: ({ robots, firstHome, round }) => ({
    won: firstHome === 0 && isPlayer(robots[0]),
    score: round,
  }),
  withholds: ({ match }) => (match.view.robots.some(isPlayer) ? [] : ['undo', 'redo', 'hint']),
  refuses: (race) => [
    ...(hasDecided(race) ? [] : (['undo'] as const)),
    ...(isOwnTurn(race.match.view) ? (['hint'] as const) : []),
  ],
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
    skip(session) {
      const { match } = session;
      // A listener on the match may restart it or take a turn back, which ends the skip.
      while (isOwnTurn(match.view)) {
        const { ok } = match.play('roll');
        if (!ok || session.last.type !== 'move') return;
      }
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
