import { splitClauses } from '../parser/clauses.js';
import { readSentence } from '../parser/grammar.js';
import { parse } from '../parser/parse.js';
import type { Doubt } from '../parser/types.js';
import { tokenize, wordSet } from '../parser/words.js';
import { isShivering } from '../rules/cold.js';
import type { SnowQuestReply } from '../types.js';
import { knownCell, travel } from '../verbs/journeys.js';
import { lastChoices, startOver } from '../verbs/meta.js';
import { guessedPlace } from '../verbs/riddles.js';
import { carryOut } from './carry-out.js';
import { join, refuse, type Context } from '../commands/context.js';
import { lexicon, scopeOf } from './lexicon.js';
import { says, type Command } from '../commands/verb.js';

type Words = readonly string[];

function run(context: Context, command: Command): SnowQuestReply {
  const { verb } = command;
  const wasOver = context.state.ending !== null;
  if (wasOver && !verb.isMeta) return refuse(`The story is over. ${lastChoices(context)}`);
  const reply = carryOut(context, command);
  if (!reply.problem && !says(command, 'undo redo restart yes no'))
    context.memory.last = command.text;
  const justLost = !wasOver && context.state.health === 0;
  return justLost ? join(reply, { text: lastChoices(context) }) : reply;
}

function runMended(context: Context, command: Command): SnowQuestReply {
  const { state } = context;
  const { verb, text, mended } = command;
  // In a fight or deep cold, any move at all may cost a heart.
  const inDanger = (state.fight !== null || isShivering(state)) && !verb.isMeta;
  // A slip in a noun leaves no doubt of what is to be done.
  const isPlain = mended === 'noun' && !says(command, 'go');
  if ((inDanger && !isPlain) || (verb.isWeighty && mended === 'verb')) {
    context.memory.confirm = text;
    return { text: `Did you mean "${text}"? Yes or no.`, problem: 'unknown-word', corrected: true };
  }
  return join({ text: `(Taking that as "${text}".)`, corrected: true }, run(context, command));
}

function obeyClause(context: Context, words: Words): SnowQuestReply {
  const read = (some: Words): Command & Partial<Doubt> => parse(some, lexicon, scopeOf(context));
  const command = read(words);
  delete context.memory.question;
  delete context.memory.confirm;
  const { last, journey } = context.memory;
  const goesOn =
    command.text === 'continue' &&
    !journey &&
    says(readSentence(wordSet(last ?? ''), lexicon), 'go back talk');
  if (last && (says(command, 'again') || goesOn)) return run(context, read(wordSet(last)));
  if (command.mended) return runMended(context, command);
  // "Go get the axe" and "take the letter to her" begin with a walk, if the player knows where to.
  const isErrand = /\b(go|fetch|(take|bring|carry) .+ to)\b/.test(words.join(' '));
  const cell = isErrand && command.absent ? knownCell(context.state, [command.absent]) : undefined;
  if (
    cell === undefined ||
    cell === context.state.cell ||
    context.state.fight ||
    context.state.ending
  )
    return run(context, command);
  const walked = travel(context, cell);
  return context.state.cell === cell && !context.state.ending
    ? join(walked, run(context, read(words)))
    : walked;
}

/** The clauses that ask for something. Where none does, the longest is answered. */
function withoutChatter(context: Context, clauses: readonly Words[]): readonly Words[] {
  if (clauses.length < 2) return clauses;
  const scope = { ...scopeOf(context), pending: undefined };
  const meant = clauses.filter((words) => {
    const reading = parse(words, lexicon, scope);
    // "Yeet the axe" was meant as a command, and what follows may depend on it.
    const wasOrder =
      'problem' in reading &&
      reading.object.slice(1, 2).some((word) => lexicon.actorWords.has(word));
    // What is said to somebody who is not here must not be answered by somebody who is.
    const isUnheard = 'problem' in reading && lexicon.personWords.has(reading.absent ?? '');
    const isChatter =
      reading.verb.isChatter ??
      (says(reading, 'status') && words.length > 1 && /^im?$/.test(words[0] ?? ''));
    return !isChatter || wasOrder || isUnheard || guessedPlace(context.state, words) !== undefined;
  });
  return meant.length ? meant : [...clauses].sort((a, b) => b.length - a.length).slice(0, 1);
}

/** Carries out each command of a line, up to the first that fails or that needs the player's attention. */
export function obey(context: Context, line: string): SnowQuestReply {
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

  const commands = withoutChatter(context, clauses);
  let reply: SnowQuestReply = { text: '' };
  for (const [index, words] of commands.entries()) {
    const before = context.state;
    reply = join(reply, obeyClause(context, words));
    const after = context.state;
    const rest = commands.slice(index + 1).map((next) => next.join(' '));
    if (!rest.length || (after.ending && !before.ending)) break;
    const hasPaused = after.cell !== before.cell && context.memory.journey;
    if (reply.problem ?? reply.request ?? context.memory.confirm ?? hasPaused)
      return join(reply, { text: `(Not done: "${rest.join('. ')}".)` });
    // A warning is no warning unless there is a chance to act on it.
    const warned = after.fight ?? after.cold === after.setup.tuning.maxCold;
    if (warned && after.turns > before.turns)
      return join(reply, { text: '(You stop there, to think again.)' });
  }
  return reply;
}
