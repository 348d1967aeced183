import { readSentence } from '../parser/grammar.js';
import { tokenize, wordSet } from '../parser/words.js';
import { startOver } from '../verbs/meta.js';
import { join, type Context, type Reply } from '../commands/context.js';
import { isScenery } from '../commands/nouns.js';
import { says } from '../commands/verb.js';
import { answerChatter, isOwed, notice } from './chatter.js';
import { hear } from './hear.js';
import { lexicon } from './lexicon.js';
import { notDone } from './run.js';
// Last, so that a bundle has the shorthand near the idioms, with which it compresses best.
import { splitClauses } from '../parser/clauses.js';

type Words = readonly string[];

/** Carries out each command among some clauses, up to the first that fails or needs attention. */
function obeyEach(context: Context, clauses: readonly Words[]): Reply {
  let reply: Reply = { text: '' };
  let previous = '';
  for (const [index, words] of clauses.entries()) {
    const { state: before, memory } = context;
    const isLast = index === clauses.length - 1;
    // In a fight, "stay back" and "again?" must not spend the turn that the rest of the line needs.
    if (before.fight && !isLast && /^(wait|stay|again$)/.test(words.join(' '))) continue;
    const hearing = hear(context, words, false);
    if (!hearing || !isOwed(context, words, hearing, isLast)) {
      context.memory = memory;
      notice(context, words);
      continue;
    }
    context.memory = hearing.memory;
    const { text, events, weakness } = hearing.reply;
    const isRepeat = !events && previous.includes(text);
    // What was done already, or tried on the scenery, is no obstacle to the rest.
    const isHarmless =
      weakness === 'moot' || (weakness && !isLast && hearing.reading.nouns.some(isScenery));
    if (!isRepeat) reply = join(reply, isHarmless ? { text } : hearing.reply);
    previous = text;

    const after = context.state;
    const rest = clauses.slice(index + 1);
    if (!rest.length || (after.ending && !before.ending)) break;
    const hasPaused = after.cell !== before.cell && context.memory.journey;
    if (reply.problem ?? reply.request ?? context.memory.confirm ?? hasPaused)
      return join(reply, notDone(rest));
    // A warning is no warning unless there is a chance to act on it.
    const warned = after.fight ?? after.cold === after.setup.tuning.maxCold;
    if (warned && after.turns > before.turns)
      return join(reply, { text: notDone(rest).text && '(You stop there, to think again.)' });
  }
  return reply;
}

/** Carries out a line of text. */
export function obey(context: Context, line: string): Reply {
  const clauses = splitClauses(line.trim() === '?' ? 'help' : line, lexicon);
  const [opener] = clauses;
  if (!opener)
    return {
      text: 'The snow falls. Say what you want to do, or ask for "help".',
      problem: 'incomplete',
    };
  const { confirm } = context.memory;
  // "Yes, restart" agrees, but "ok, go north" has moved on.
  const isYes = (words: Words): boolean => says(readSentence(words, lexicon), 'yes');
  if (
    confirm &&
    isYes(tokenize(line).slice(0, 1)) &&
    (isYes(opener) || opener.join(' ') === confirm)
  ) {
    if (confirm === 'restart') return startOver(context);
    clauses[0] = wordSet(confirm);
  }
  const reply = clauses.length > 1 ? obeyEach(context, clauses) : undefined;
  return reply?.text ? reply : answerChatter(context, clauses);
}
