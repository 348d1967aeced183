import { checkChoice, checkFields, checkList, checkText } from '../engine/check.js';
import { checkRandomState, createRandom } from '../engine/random.js';
import { MAX_MOVES } from '../engine/timeline.js';
import { checkSize, FACINGS, STEPS } from './grid.js';
import type { Entrant, RobotRaceOptions, RobotRaceSetup, RobotRoll } from './types.js';

const DEFAULT_ROBOTS = [
  { name: 'Artoo', facing: 'up', driver: 'dice' },
  { name: 'Detoo', facing: 'right', driver: 'dice' },
] as const;

function checkRobot(field: string, robot: unknown, defaults: Partial<Entrant> = {}): Entrant {
  const {
    name = defaults.name,
    facing = defaults.facing,
    driver = defaults.driver,
  } = checkFields(field, robot, ['name', 'facing', 'driver']);
  return {
    name: checkText(`${field}.name`, name, 1, 40),
    facing: checkChoice(`${field}.facing`, facing, FACINGS),
    driver: checkChoice(`${field}.driver`, driver, ['dice', 'player', 'perfect']),
  };
}

function checkRoll(roll: unknown, index: number): RobotRoll {
  const field = `rolls[${index}]`;
  const { steps, facing } = checkFields(field, roll, ['steps', 'facing']);
  return {
    steps: checkChoice(`${field}.steps`, steps, STEPS),
    facing: checkChoice(`${field}.facing`, facing, FACINGS),
  };
}

/** A save spells every field out, so only options have `defaults`. */
export function checkSetup(setup: unknown, defaults: readonly Entrant[] = []): RobotRaceSetup {
  const fields = checkFields('setup', setup, ['size', 'robots', 'rolls', 'dice']);
  const [first, second] = checkList('robots', fields.robots, 2, 2);
  return {
    size: checkSize(fields.size),
    robots: [
      checkRobot('robots[0]', first, defaults[0]),
      checkRobot('robots[1]', second, defaults[1]),
    ],
    rolls: checkList('rolls', fields.rolls, 0, MAX_MOVES).map(checkRoll),
    dice: checkRandomState('dice', fields.dice),
  };
}

export function settle(options: RobotRaceOptions = {}): RobotRaceSetup {
  checkFields('options', options, ['seed', 'robots', 'size', 'rolls']);
  const { seed, robots = DEFAULT_ROBOTS, size = 8, rolls = [] } = options;
  return checkSetup({ size, robots, rolls, dice: createRandom(seed).state }, DEFAULT_ROBOTS);
}
