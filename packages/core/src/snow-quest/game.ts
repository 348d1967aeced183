import type { Game } from '../engine/game.js';
import { moves, play } from './actions/play.js';
import { hint } from './guide/plan.js';
import { checkSetup } from './rules/check-setup.js';
import { setup } from './rules/setup.js';
import { start, type State } from './rules/state.js';
import type {
  SnowQuestAction,
  SnowQuestEvent,
  SnowQuestOptions,
  SnowQuestRefusal,
  SnowQuestSetup,
  SnowQuestView,
} from './types.js';
import { view } from './view.js';

/** A text adventure in the snow. Play it by actions, or in English through `createInterpreter`. */
export const snowQuest: Game<
  SnowQuestOptions,
  SnowQuestSetup,
  State,
  SnowQuestAction,
  SnowQuestView,
  SnowQuestEvent,
  SnowQuestRefusal
> = {
  id: 'snow-quest',
  setup,
  checkSetup,
  start,
  play,
  view,
  moves,
  hint,
  seats: { commands: ['say'] },
};
