import { readSentence } from '../parser/grammar.js';
import { parse } from '../parser/parse.js';
import { readRoute } from '../parser/route.js';
import type { Doubt } from '../parser/types.js';
import { wordSet } from '../parser/words.js';
import { isShivering } from '../rules/cold.js';
import { travel } from '../verbs/journeys.js';
import { lastChoices } from '../verbs/meta.js';
import { join, refuse, type Context, type Reply } from '../commands/context.js';
import { says, type Command } from '../commands/verb.js';
import { carryOut } from './carry-out.js';
import { siteOf } from './errands.js';
import { lexicon, scopeOf } from './lexicon.js';

type Words = readonly string[];
export type Reading = Command & Partial<Doubt>;

export const read = (context: Context, words: Words): Reading =>
  parse(words, lexicon, scopeOf(context));

function run(context: Context, command: Command): Reply {
  const wasOver = context.state.ending !== null;
  if (wasOver && !command.verb.isMeta) return refuse(`The story is over. ${lastChoices(context)}`);
  const reply = carryOut(context, command);
  if (!reply.problem && !says(command, 'undo redo restart yes no'))
    context.memory.last = command.text;
  const justLost = !wasOver && context.state.health === 0;
  return justLost ? join(reply, { text: lastChoices(context) }) : reply;
}

/** Says which of the clauses that are left were commands, now that they will not be carried out. */
export function notDone(clauses: readonly Words[]): Reply {
  const orders = clauses.filter((words) => !readSentence(words, lexicon).verb.isChatter);
  const text = orders.map((words) => words.join(' ')).join('. ');
  return { text: text && `(Not done: "${text}".)` };
}

/** Walks to where a command is meant for, if that is somewhere else, and carries it out. */
export function runErrand(context: Context, reading: Reading, words: Words): Reply {
  const { state } = context;
  const cell = siteOf(context, reading, words);
  if (cell === undefined || cell === state.cell || state.fight || state.ending)
    return run(context, reading);
  const walked = travel(context, cell);
  if (context.state.ending) return walked;
  const deed = wordSet(reading.text);
  if (context.state.cell !== cell) return join(walked, notDone([deed]));
  const done = run(context, read(context, deed));
  return done.weakness ? walked : join(walked, done);
}

/** Says how a typo was taken, and asks first if a wrong guess could do harm. */
export function runMended(context: Context, reading: Reading, words: Words): Reply {
  const { state } = context;
  const { verb, text, mended } = reading;
  // In a fight or deep cold, any move at all may cost a heart.
  const inDanger = (state.fight !== null || isShivering(state)) && !verb.isMeta && !verb.isFree;
  // A slip in a noun leaves no doubt of what is to be done.
  const isPlain = mended === 'noun' && !readRoute(reading.rest).length;
  if ((inDanger && !isPlain) || (verb.isWeighty && mended === 'verb' && !reading.target?.person)) {
    context.memory.confirm = text;
    return { text: `Did you mean "${text}"? Yes or no.`, problem: 'unknown-word', corrected: true };
  }
  const note = { text: `(Taking that as "${text}".)`, corrected: true } as const;
  return join(note, runErrand(context, reading, words));
}
