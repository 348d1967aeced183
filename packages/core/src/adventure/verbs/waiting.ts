import { wayToWarmth } from '../prose/scene.js';
import { sentences } from '../prose/words.js';
import { isStormNear, WARNING } from '../rules/hazard.js';
import { isWarm } from '../rules/state.js';
import { act, refuse, say, tell } from './context.js';
import type { Handler, Verb } from './verb.js';

/** Waits until the storm is over, where that is safe. */
const waitOut: Handler = (context) => {
  const { state } = context;
  if (state.world.story.hazard && !isWarm(state))
    return refuse(sentences(say(context, 'waitExposed'), wayToWarmth(state)));
  if (!isStormNear(state)) return tell(context, 'noStorm');
  const events = [];
  for (let turns = state.setup.tuning.storm + WARNING; ; turns--) {
    const reply = act(context, { verb: 'wait' });
    if (reply.problem) return reply;
    events.push(...(reply.events ?? []));
    if (!isStormNear(context.state) || !turns) return { ...reply, events };
  }
};

const WAIT = '(wait|z|rest|stay|remain|linger)';
const STORM = '(storm|storms|blizzard|weather|wind|snow|rain|it|its)';
const OVER =
  '(is? (over|gone|calm|better)|has? (passed|stopped|ended|cleared)|passes|pass|stops|stop|ends|end|clears|clear|(dies|die|calms|calm) down|(blows|blow) over)';

const waiting = { acts: true, family: 'wait', takesAdjuncts: true } as const;

export const waitingVerbs: readonly Verb[] = [
  {
    ...waiting,
    name: 'wait out the storm',
    plain: 'wait out the storm',
    lines: [
      `(wait|sit|ride) (out ${STORM}|${STORM} out)`,
      `(${WAIT}|sleep|hide|sit|shelter) (inside|(in|by) [at:noun])? (until ${STORM} ${OVER}|for ${STORM} to ${OVER})`,
    ],
    alone: waitOut,
  },
  {
    ...waiting,
    name: 'wait',
    lines: [
      `${WAIT} (put|around|turn|for turn|up|while|for? (moment|moments|minute|minutes|second|seconds|sec))?`,
      '(take|have) (rest|break|breather)',
      '(pass|skip) (turn|time)',
      'let time pass',
      '((hang|stand) around|sit tight|sit and wait)',
    ],
    alone: (context) => act(context, { verb: 'wait' }),
  },
];
