import { createRandom, type Random } from '../../engine/random.js';
import { perform, refusalOf } from '../actions/play.js';
import { deal, type Dealer } from '../rules/deal.js';
import { start, hasWon, type State } from '../rules/state.js';
import type { World } from '../story/world.js';
import type { AdventureDifficulty, AdventureSetup } from '../types.js';
import { plan } from './plan.js';

const MOST_DEALS = 8;

/** The hints that are played in all, over every redeal. */
export const MOST_HINTS = 600;

/** The seed of the deal that `checkStory` proves, which stands in for one that runs out of redeals. */
export const PROOF_SEED = 'proof';

/** Follows the hints until the game ends, they run dry, or `most` have been played. */
function followHints(state: State, most: number): State {
  while (!state.ending && state.turns < most) {
    const move = plan(state)?.move;
    if (!move || refusalOf(state, move)) break;
    state = perform(state, move).state;
  }
  return state;
}

/** Deals until the hints win. Failing that, gives how they last fared, unless no fair map was dealt. */
export function provedDeal(
  world: World,
  difficulty: AdventureDifficulty,
  random: Random,
): { setup: AdventureSetup } | { setup?: undefined; failure: State | undefined } {
  let failure: State | undefined;
  for (let deals = 0, left = MOST_HINTS; deals < MOST_DEALS && left > 0; deals++) {
    const setup = deal(world, difficulty, random);
    if (!setup) continue;
    failure = followHints(start(world, setup), left);
    if (hasWon(failure)) return { setup };
    left -= failure.turns;
  }
  return { failure };
}

export const provedSetup: Dealer = (world, difficulty, random) =>
  provedDeal(world, difficulty, random).setup ??
  (provedDeal(world, difficulty, createRandom(PROOF_SEED)).setup as AdventureSetup);
