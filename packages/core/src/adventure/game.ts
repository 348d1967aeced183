import { checkChoice, checkFields } from '../engine/check.js';
import type { Game } from '../engine/game.js';
import { createRandom, type Random } from '../engine/random.js';
import { moves, play } from './actions/play.js';
import { hint } from './guide/plan.js';
import { checkSetup } from './rules/check-setup.js';
import { difficulties, type Dealer } from './rules/deal.js';
import { start, type State } from './rules/state.js';
import { stampOf } from './story/stamp.js';
import type { Story } from './story/types.js';
import { worldOf } from './story/world.js';
import type {
  AdventureAction,
  AdventureDifficulty,
  AdventureEvent,
  AdventureOptions,
  AdventureRefusal,
  AdventureSetup,
  AdventureView,
} from './types.js';
import { view } from './view.js';

/** The rules of one story. */
export interface AdventureGame extends Game<
  AdventureOptions,
  AdventureSetup,
  State,
  AdventureAction,
  AdventureView,
  AdventureEvent,
  AdventureRefusal
> {
  /** The story that it plays. */
  readonly story: Story;
  /** The stamp of its rules, which its set-ups bear. The story's `releasedRules` have none. */
  readonly edition: string | undefined;
}

/** What a deal starts from. Throws `GameError` for a bad option. */
export function readOptions(options: AdventureOptions = {}): {
  difficulty: AdventureDifficulty;
  random: Random;
} {
  const { seed, difficulty = 'normal' } = checkFields('options', options, ['seed', 'difficulty']);
  return {
    difficulty: checkChoice('difficulty', difficulty, difficulties),
    random: createRandom(seed),
  };
}

/** The game of a story that is known to have no problems. */
export function adventureOf(story: Story, deal: Dealer): AdventureGame {
  const world = worldOf(story);
  const stamp = stampOf(world);
  const rules = stamp === story.releasedRules ? undefined : stamp;
  return {
    id: story.id,
    story,
    edition: rules,
    setup(options) {
      const { difficulty, random } = readOptions(options);
      const setup = deal(world, difficulty, random);
      return rules ? { ...setup, rules } : setup;
    },
    checkSetup: (untrusted) => checkSetup(world, rules, untrusted),
    start: (setup) => start(world, setup),
    play,
    view,
    moves,
    hint,
    scoring: { score: ({ score }) => score, isHigherBetter: true },
    seats: { commands: ['say'] },
  };
}
