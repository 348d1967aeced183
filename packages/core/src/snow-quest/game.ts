import { adventureOf } from '../adventure/game.js';
import { deal, type Dealer } from '../adventure/rules/deal.js';
import type { State } from '../adventure/rules/state.js';
import type { Game } from '../engine/game.js';
import { snowQuestStory } from './story/index.js';
import type {
  SnowQuestAction,
  SnowQuestEvent,
  SnowQuestOptions,
  SnowQuestRefusal,
  SnowQuestSetup,
  SnowQuestView,
} from './types.js';

/** A text adventure in the snow. Play it by actions, or in English through `createInterpreter`. */
// What a seed deals may never change, so no deal could be dealt again: tests prove these instead.
export const snowQuest = /* @__PURE__ */ adventureOf(snowQuestStory, deal as Dealer) as Game<
  SnowQuestOptions,
  SnowQuestSetup,
  State,
  SnowQuestAction,
  SnowQuestView,
  SnowQuestEvent,
  SnowQuestRefusal
>;
