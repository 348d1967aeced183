'use client';

import type {
  floodIt,
  floodItLabels,
  FloodItMarks,
  FloodItOptions,
  FloodItRun,
  FloodItView,
} from '@games/core/flood-it';
import type { Session } from '@games/core/session';
import type { GameProps } from '../kit/props.js';
import { withStandIn } from '../kit/room/stand-in.js';
import { useRoot, type RootValue } from '../kit/root/context.js';

/** The props of `<FloodIt/>`. */
export interface FloodItProps
  extends
    FloodItOptions,
    GameProps<typeof floodIt, typeof floodItLabels, FloodItRun, FloodItMarks> {
  /** Starts with a mark on each colour. The player has a switch for it. */
  marks?: boolean | undefined;
}

export type Run = Session<typeof floodIt, FloodItRun, FloodItMarks>;

/** A position that the board shows in place of the game's own. */
export interface Exhibit {
  view: FloodItView;
  /** The colour whose catch is outlined. */
  hinted?: number | undefined;
}

/** Puts a game played for practice in place of the player's, for all the parts. */
export type Practice = (root: FloodItRoot) => FloodItRoot;

/** The kit's root, with what Flood-It's parts share besides. */
export interface FloodItRoot extends RootValue<Run, typeof floodItLabels, FloodItProps> {
  colorName: (color: number | undefined) => string;
  hasMarks: boolean;
  setMarks: (hasMarks: boolean) => void;
  /** The colour under the pointer, or with the focus. */
  pointed: number | undefined;
  setPointed: (color?: number) => void;
  exhibit: Exhibit | undefined;
  setExhibit: (exhibit?: Exhibit) => void;
  isPractice: boolean;
  setPractice: (practice?: Practice) => void;
}

export function useFloodIt(): FloodItRoot {
  return useRoot<FloodItRoot>('flood-it');
}

/** The session of the `Root` around this component, which renders again when its state changes. */
export function useSession(): Run {
  return withStandIn(useFloodIt());
}
