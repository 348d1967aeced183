'use client';

import {
  createRobotRaceSession,
  robotRace,
  type RobotDriver,
  type RobotFacing,
  type RobotRaceSession,
} from '@games/core/robot-race';
import { RobotRace, type RobotRaceProps } from '@games/react/robot-race';
import type { ReactElement } from 'react';
import { Playground, type PlaygroundFrame } from '../../playground/playground.js';
import { numberOf, type Field, type PlaygroundSpec } from '../../playground/spec.js';

const ROBOTS = [
  { name: 'Bolt', facing: 'up', driver: 'player' },
  { name: 'Sprocket', facing: 'right', driver: 'perfect' },
];
const FACINGS = { up: 'Up', right: 'Right', diagonal: 'Diagonal' };
const DRIVERS = { dice: 'The dice', player: 'A player', perfect: 'The perfect driver' };

const SPEC: PlaygroundSpec<RobotRaceProps, RobotRaceSession> = {
  id: 'robot-race',
  Game: RobotRace,
  createSession: createRobotRaceSession,
  fields: [
    { name: 'size', label: 'Size', initial: '8', kind: 'range', min: 3, max: 12 },
    ...ROBOTS.flatMap(({ name, facing, driver }, index): Field[] => {
      const place = index + 1;
      return [
        {
          name: `name${place}`,
          label: `Robot ${place} name`,
          initial: name,
          kind: 'text',
          longest: 40,
        },
        {
          name: `facing${place}`,
          label: `Robot ${place} facing`,
          initial: facing,
          kind: 'choice',
          choices: FACINGS,
        },
        {
          name: `driver${place}`,
          label: `Robot ${place} driver`,
          initial: driver,
          kind: 'choice',
          choices: DRIVERS,
        },
      ];
    }),
  ],
  dealtBy: ['size', 'name1', 'facing1', 'driver1', 'name2', 'facing2', 'driver2'],
  aids: ['hint', 'undo', 'restart', 'next', 'review', 'share', 'settings'],
  palette: ['#3583ee', '#e56f10'],
  toOptions: (values) => ({
    size: numberOf(values.size),
    robots: ROBOTS.map(({ name, facing, driver }, index) => ({
      name: values[`name${index + 1}`] ?? name,
      facing: (values[`facing${index + 1}`] ?? facing) as RobotFacing,
      driver: (values[`driver${index + 1}`] ?? driver) as RobotDriver,
    })),
  }),
  readGame: (_, { match: { setup } }) => ({
    size: `${setup.size}`,
    ...Object.fromEntries(
      setup.robots.flatMap(({ name, facing, driver }, index) => [
        [`name${index + 1}`, name],
        [`facing${index + 1}`, facing],
        [`driver${index + 1}`, driver],
      ]),
    ),
  }),
  check: ({ robots }) => robotRace.setup({ robots }),
};

export function RobotRacePlayground(frame: PlaygroundFrame): ReactElement {
  return <Playground spec={SPEC} {...frame} />;
}
