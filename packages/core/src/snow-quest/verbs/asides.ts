import { refuse, vague } from '../commands/context.js';
import type { Handler, NounHandler, Verb } from '../commands/verb.js';
import { isFrozen, placeAt } from '../rules/state.js';
import { noTime } from '../story/standing.js';
import { capital } from '../story/words.js';
import {
  asides,
  containers,
  courtesies,
  frozenIn,
  indoorAsides,
  notices,
  type Aside,
} from '../world/index.js';

/** A verb that changes nothing, and for which a fight leaves no time. */
function asideVerb([phrases, text, template]: Aside): Verb {
  const name = phrases.replace(/,.*/, '');
  const alone: Handler = ({ state }) =>
    vague(
      state.fight
        ? refuse(noTime(state))
        : { text: (placeAt(state).indoors && indoorAsides[name]) ?? text },
    );
  const on: NounHandler = ({ state }, noun) => {
    if (state.fight) return vague(refuse(noTime(state)));
    if (noun.person ?? noun.monster)
      return { text: `${capital(noun.name)} would not thank you for that.` };
    if (noun.thing && isFrozen(state, noun.thing)) return refuse(frozenIn);
    if (name === 'open' && containers.includes(noun.key))
      return { text: `You look inside. ${noun.description}` };
    return vague({ text: template?.replace('{it}', noun.name) ?? text });
  };
  return {
    phrases,
    isIdle: true,
    ...(text && { alone }),
    ...(template ? { on } : { isFree: true }),
  };
}

/** A verb with one answer, at any time. */
const noticeVerb = ([phrases, text]: Aside): Verb => ({
  phrases,
  isFree: true,
  isIdle: true,
  isMeta: true,
  alone: () => vague({ text }),
});

export const asideVerbs: readonly Verb[] = [
  ...courtesies.map((aside): Verb => ({ ...noticeVerb(aside), isChatter: true })),
  ...asides.map(asideVerb),
  ...notices.map(noticeVerb),
];
