import {
  createFormatter,
  createRobotRaceSession,
  describeRace,
  racePercents,
  robotRace,
  robotRaceLabels,
  type RobotDriver,
  type RobotOptions,
  type RobotRaceMove,
  type RobotRaceSession,
} from '@games/core';
import { InputError, numberFlag, type Command, type Flags } from './flags.js';
import { words } from './labels.js';
import { choose, insist, type Terminal } from './terminal.js';

const FACINGS = ['up', 'right', 'diagonal'] as const;
const LONGEST_NAME = 40;
const format = createFormatter(robotRaceLabels);

function readDrivers(text = 'dice,dice'): RobotOptions[] {
  const robots = text.split(',').map((driver) => ({ driver: driver.trim() as RobotDriver }));
  if (robots.length === 2) return robots;
  throw new InputError(`--drivers must name two, as in player,dice, but is "${text}".`);
}

async function askRobot(terminal: Terminal, which: 'First' | 'Second'): Promise<RobotOptions> {
  const name = await insist(terminal, format(`ask${which}Name`), words('badName'), (answer) =>
    answer && Array.from(answer).length <= LONGEST_NAME ? answer : undefined,
  );
  const facing = await insist(terminal, format(`ask${which}Facing`), words('badFacing'), (answer) =>
    choose(answer, FACINGS),
  );
  return { name, facing };
}

async function askMove(terminal: Terminal, session: RobotRaceSession): Promise<RobotRaceMove> {
  const { view } = session.state;
  const { robots, turn, firstHome } = view;
  const { name, x, y, facing, driver } = robots[turn];
  if (driver !== 'player') return 'roll';

  if (firstHome === null) {
    const [firstOdds, secondOdds] = racePercents(view);
    const names = { first: robots[0].name, second: robots[1].name };
    terminal.say(words('odds', { ...names, firstOdds, secondOdds }));
  }
  const question = words('steer', { name, x, y, facing: format(facing) });
  for (;;) {
    const move = await insist(terminal, question, words('badSteer'), (answer) =>
      choose(answer || 'roll', [...FACINGS, 'roll', 'hint'] as const),
    );
    if (move !== 'hint') return move;
    session.send({ type: 'hint' });
    terminal.say(words('tryThis', { move: session.state.hinted ?? 'roll' }));
  }
}

async function play(terminal: Terminal, flags: Flags): Promise<void> {
  const [first, second] = readDrivers(flags.drivers);
  const options = { seed: flags.seed, size: numberFlag(flags, 'size') };
  // A bad flag is reported before the player has answered four questions.
  robotRace.setup({ ...options, robots: [{ ...first }, { ...second }] });

  terminal.say(format('welcome'));
  const robots = [
    { ...first, ...(await askRobot(terminal, 'First')) },
    { ...second, ...(await askRobot(terminal, 'Second')) },
  ];
  const session = createRobotRaceSession({ options: { ...options, robots } });
  session.subscribe((event) => {
    if (event.type === 'move') terminal.say(...describeRace(event.events, format));
  });
  await session.start();
  terminal.say(format('started'));
  while (session.state.can.play) {
    session.send({ type: 'play', move: await askMove(terminal, session) });
  }
}

export const robotRaceCommand: Command = {
  summary: 'watch two robots race, or drive one',
  flags: {
    size: ['N', 'The side of the grid, 3 to 12 (8)'],
    drivers: ['A,B', 'Each is dice, player or perfect (dice,dice)'],
  },
  play,
};
