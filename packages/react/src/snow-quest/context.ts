'use client';

import type { Session } from '@games/core/session';
import type {
  snowQuest,
  SnowQuestCommand,
  snowQuestLabels,
  SnowQuestOptions,
  SnowQuestReplied,
  SnowQuestRun,
} from '@games/core/snow-quest';
import type { GameProps } from '../kit/props.js';
import { withStandIn } from '../kit/room/stand-in.js';
import { useRoot, type RootValue } from '../kit/root/context.js';

/** The props of `<SnowQuest/>`. */
export interface SnowQuestProps
  extends
    SnowQuestOptions,
    GameProps<
      typeof snowQuest,
      typeof snowQuestLabels,
      SnowQuestRun,
      SnowQuestCommand,
      SnowQuestReplied
    > {
  /** The music's volume, from 0 to 1; 0.5 by default. It is silent until the player turns it on. */
  volume?: number | undefined;
}

type Run = Session<typeof snowQuest, SnowQuestRun, SnowQuestCommand, SnowQuestReplied>;

/** The session of the `Root` around this component, which renders again when its state changes. */
export function useSession(): Run {
  return withStandIn(useRoot<RootValue<Run>>('adventure'));
}
