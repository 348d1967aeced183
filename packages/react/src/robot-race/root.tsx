'use client';

import {
  createRobotRaceSession,
  robotRace,
  robotRaceLabels,
  type RobotFacing,
} from '@games/core/robot-race';
import { useState, type ReactElement, type ReactNode } from 'react';
import { RootContext, useSessionEvents, type RootValue } from '../kit/root/context.js';
import { createRoot } from '../kit/root/create-root.js';
import { useRace, type Exhibit, type RaceRoot, type RobotRaceProps } from './context.js';
import { givenNames, tellApart } from './names.js';
import { useAutoplay } from './use-autoplay.js';
import { useShortcuts } from './use-shortcuts.js';

/** Runs a Robot Race for the parts inside it. It takes the card's props. */
export const Root = createRoot<typeof robotRace, typeof robotRaceLabels, RobotRaceProps>({
  game: robotRace,
  labels: robotRaceLabels,
  createSession: createRobotRaceSession,
  optionNames: ['robots', 'size', 'rolls'],
  Provider: Racing,
});

/** Adds what the parts share to the kit's root, paces the race, and hears the keys. */
function Racing({ children }: { children: ReactNode }): ReactElement {
  const base = useRace();
  const { session, state, panel, t } = base;
  const [pointer, setPointer] = useState<{ last: object; facing: RobotFacing | undefined }>();
  const [exhibit, setExhibit] = useState<Exhibit>();

  const root: RaceRoot = {
    ...base,
    names: tellApart(givenNames(state, t), t),
    autoplay: useAutoplay(session, state, !!panel),
    // What was pointed at is forgotten with each move.
    pointed: pointer?.last === state.last ? pointer.facing : undefined,
    setPointed(facing) {
      setPointer({ last: state.last, facing });
    },
    exhibit,
    setExhibit,
  };
  useShortcuts(root);
  useSessionEvents(session, ({ type }) => {
    // A hint takes the place of any other preview.
    if (type === 'hint') setPointer(undefined);
  });

  return (
    <RootContext.Provider value={root as unknown as RootValue}>{children}</RootContext.Provider>
  );
}
