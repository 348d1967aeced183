'use client';

import { checkChoice } from '@games/core/engine';
import { createFloodItSession, floodIt, floodItLabels } from '@games/core/flood-it';
import { useState, type ReactElement, type ReactNode } from 'react';
import { RootContext, useSessionEvents, type RootValue } from '../kit/root/context.js';
import { createRoot } from '../kit/root/create-root.js';
import {
  useFloodIt,
  type Exhibit,
  type FloodItProps,
  type FloodItRoot,
  type Practice,
} from './context.js';
import { useColorNames } from './use-color-names.js';
import { useShortcuts } from './use-shortcuts.js';

/** Runs a game of Flood-It for the parts inside it. It takes the card's props. */
export const Root = createRoot<typeof floodIt, typeof floodItLabels, FloodItProps>({
  game: floodIt,
  labels: floodItLabels,
  createSession: createFloodItSession,
  optionNames: ['size', 'width', 'height', 'colors', 'difficulty', 'moveLimit', 'board'],
  fixedBy: 'board',
  propNames: ['marks'],
  checkProps({ marks = false }) {
    checkChoice('marks', marks, [true, false]);
  },
  Provider: Flooding,
});

/** Adds what the parts share to the kit's root, and hears the keys. */
function Flooding({ children }: { children: ReactNode }): ReactElement {
  const base = useFloodIt();
  const { session, state, props, say, t } = base;
  const [guestMarks, setGuestMarks] = useState<boolean>();
  const [pointed, setPointed] = useState<number>();
  const [exhibit, setExhibit] = useState<Exhibit>();
  const [kept, setKept] = useState<{ last: object; practice: Practice | undefined }>();
  // Practice ends if the game that it came from changes, as it may in another tab.
  const practice = kept?.last === state.last ? kept.practice : undefined;

  const own: FloodItRoot = {
    ...base,
    describeScore: (over) => t(over < 0 ? 'underPar' : 'dayScore', { count: Math.abs(over) }),
    colorName: useColorNames(base),
    hasMarks: guestMarks ?? state.game.marks ?? !!props.marks,
    setMarks(marks) {
      // A server's session keeps no preference, and each guest has eyes of their own.
      if (state.room ?? state.contest) setGuestMarks(marks);
      else session.send({ type: 'marks', marks });
    },
    pointed,
    setPointed,
    exhibit,
    setExhibit,
    isPractice: !!practice,
    setPractice(next) {
      setKept({ last: state.last, practice: next });
    },
  };
  const root = practice?.(own) ?? own;

  useShortcuts(root);
  useSessionEvents(root.session, (event) => {
    if (event.type === 'refused' && event.reason === 'same-color') say(t('sameColor'));
    if (event.type !== 'hint') return;
    // A hint takes the place of any other preview or message.
    setPointed(undefined);
    say(undefined);
  });

  return (
    <RootContext.Provider value={root as unknown as RootValue}>{children}</RootContext.Provider>
  );
}
