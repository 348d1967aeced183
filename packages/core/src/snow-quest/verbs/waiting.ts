import { act, moot, refuse } from '../commands/context.js';
import type { Handler } from '../commands/verb.js';
import { hasAny } from '../parser/words.js';
import { isStormNear, WARNING } from '../rules/cold.js';
import { isWarm } from '../rules/state.js';
import { wayToWarmth } from '../story/scene.js';

/** Lets a turn go by. "Wait until the storm is over" does so, where that is safe. */
export const wait: Handler = (context, { rest }) => {
  const { state } = context;
  if (state.fight || !hasAny(rest, 'out storm blizzard weather pass passes over clear'))
    return act(context, { verb: 'wait' });
  if (!isWarm(state)) return refuse(`You would freeze, waiting out here. ${wayToWarmth(state)}`);
  if (!isStormNear(state)) return moot({ text: 'There is no blizzard to wait out.' });
  const events = [];
  for (let turns = state.setup.tuning.storm + WARNING; ; turns--) {
    const reply = act(context, { verb: 'wait' });
    if (reply.problem) return reply;
    events.push(...(reply.events ?? []));
    if (!isStormNear(context.state) || !turns) return { ...reply, events };
  }
};
