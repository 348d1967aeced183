import { checkFields, checkInteger, createMatch, createRandom } from '@games/core/engine';

function checkSetup(setup) {
  const { goal, secret } = checkFields('setup', setup, ['goal', 'secret']);
  return {
    goal: checkInteger('goal', goal, 1, 1e9),
    secret: checkInteger('secret', secret, 0, 1e9),
  };
}

const moves = ({ total, goal }) => (total < goal ? [1, 2, 3] : []);

/** A tiny game for the engine's tests: add 1, 2 or 3, bare or as `{ add }`, up to the goal. */
export const tally = {
  id: 'tally',
  setup(options = {}) {
    const { goal = 10, seed } = checkFields('options', options, ['goal', 'seed']);
    return checkSetup({ goal, secret: createRandom(seed).below(1e9) });
  },
  checkSetup,
  start: (setup) => ({ ...setup, total: 0 }),
  play(state, move) {
    const amount = move?.add ?? move;
    if (state.total >= state.goal) return { ok: false, reason: 'game-over' };
    if (!moves(state).includes(amount)) return { ok: false, reason: 'bad-amount' };
    const total = state.total + amount;
    return { ok: true, state: { ...state, total }, events: [{ type: 'added', total }] };
  },
  view: ({ total, goal }) => ({ status: total < goal ? 'playing' : 'won', total }),
  moves,
  hint: (state) => moves(state).at(-1),
};

/** A match of `tally` after these moves. */
export function tallied(played, goal = 10) {
  const match = createMatch(tally, { seed: 1, goal });
  for (const move of played) match.play(move);
  return match;
}
