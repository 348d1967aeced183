'use client';

import type {
  AdventureCommand,
  AdventureGame,
  adventureLabels,
  AdventureOptions,
  AdventureReplied,
  AdventureRun,
  Story,
} from '@games/core/adventure';
import type { Session } from '@games/core/session';
import { createContext, useContext } from 'react';
import type { GameProps } from '../kit/props.js';
import { withStandIn } from '../kit/room/stand-in.js';
import { useRoot, type RootValue } from '../kit/root/context.js';

/** The words of an adventure's frame, with the two that its story gives. */
export type AdventureLabels = typeof adventureLabels & { title: string; cold: string };

/** The props of `<Adventure/>`. */
export interface AdventureProps
  extends
    AdventureOptions,
    GameProps<AdventureGame, AdventureLabels, AdventureRun, AdventureCommand, AdventureReplied> {
  /** The story, as an object or as JSON text. If it has a problem, the card shows that instead. */
  story: Story | object | string;
  /** The music's volume, from 0 to 1; 0.5 by default. It is silent until the player turns it on. */
  volume?: number | undefined;
}

type Run = Session<AdventureGame, AdventureRun, AdventureCommand, AdventureReplied>;

export type AdventureRoot = RootValue<Run, AdventureLabels, AdventureProps>;

export const StoryContext = createContext<Story | undefined>(undefined);

export function useAdventure(): AdventureRoot & { story: Story } {
  return { ...useRoot<AdventureRoot>('adventure'), story: useContext(StoryContext) as Story };
}

/** The session of the `Root` around this component, which renders again when its state changes. */
export function useSession(): Run {
  return withStandIn(useAdventure());
}

/** Whether this is a guest who only watches another's game. */
export function isSpectator({ room }: Run['state']): boolean {
  return room?.seat === null;
}

/** Only a story with danger in it has hearts to lose, and difficulties to choose from. */
export const hasDanger = ({ hazard, monster }: Story): boolean => Boolean(hazard ?? monster);
