import { vague } from '../commands/context.js';
import { isLocal, nounFor } from '../commands/nouns.js';
import type { Verb } from '../commands/verb.js';
import { actorWords } from '../commands/vocabulary.js';
import { leadIns } from '../parser/words.js';
import { companionOf, peopleHere } from '../rules/state.js';
import { find } from './finding.js';
import { knownCell } from './journeys.js';
import { examine } from './looking.js';
import { judge } from './riddles.js';
import { answer, chat } from './talking.js';

/** Words with no verb are a guess at a riddle, or are said to whoever is here, or name a thing to look at. */
export const remark: Verb = {
  phrases: 'remark',
  isChatter: true,
  alone(context, command) {
    const { state } = context;
    const { rest, text } = command;
    const noun = nounFor(
      state,
      rest.filter((word) => word !== 'me'),
    );
    const listener = noun?.person ?? peopleHere(state).find((id) => id !== companionOf(state));
    const topic = rest.filter((word) => !noun?.person || !noun.words.includes(word));
    const isSpeech = noun?.person ?? text.split(' ').length > 2;
    const reply =
      judge(context, rest) ??
      (listener && isSpeech ? answer(context, listener, topic) : undefined) ??
      judge(context, rest, !noun?.person && rest.some((word) => !leadIns.includes(word)));
    if (reply) return reply;
    if (listener && (noun ? noun.person : isSpeech)) return chat(context, listener);
    if (noun && (isLocal(noun) || rest.length < 3)) return vague(examine(context, noun, command));
    if (rest.some((word) => actorWords.has(word)) || knownCell(state, rest) !== undefined)
      return vague(find(context, { ...command, object: rest }));
    if (text.split(' ').length > 2 || leadIns.includes(text))
      return vague({ text: 'Quite so. What will you do?' });
    return vague({
      text: 'That needs a verb, such as "take", "go" or "talk". Or ask "what now".',
      problem: 'incomplete',
    });
  },
};
