import { handlers } from '../commands/handlers.js';
import { specialReply } from '../commands/handling.js';
import { lastChoices, startOver } from '../commands/meta.js';
import { isShivering } from '../rules/cold.js';
import { paragraphs } from '../story/words.js';
import type { SnowQuestReply } from '../types.js';
import { people, personIds } from '../world/people.js';
import { directionOf, parse, simplify, splitCommands, wordSet, type Command } from './grammar.js';
import { actorWords, nounsInScope } from './nouns.js';
import { destination, join, refuse, type Session } from './session.js';
import { respell } from './spelling.js';
import { lastingVerbs, weightyVerbs } from './verbs.js';

/** Whether a command is the noun that an open question asked for, and not a fresh start. */
function isAnswer(question: string, words: readonly string[], { verb, rest }: Command): boolean {
  const [first = ''] = words;
  if (verb === 'noun' || /^(to|with|about)$/.test(first) || (first === 'a' && rest.length > 0))
    return true;
  if (question.startsWith('go ')) return directionOf(first) !== undefined;
  // Some nouns are verbs too.
  return words.length === 1 && /^(fish|fire|hone|note|sign|swing|saw|ring|water)$/.test(first);
}

function carryOut(session: Session, words: readonly string[]): SnowQuestReply {
  const command = parse(words);
  const wasOver = session.state().ending !== null;
  if (wasOver && !lastingVerbs.includes(command.verb))
    return refuse(`The story is over. ${lastChoices(session)}`);
  const reply = specialReply(session.state(), command) ?? handlers[command.verb](session, command);
  const repeatable =
    !reply.problem && !['again', 'undo', 'redo', 'restart', 'yes', 'no'].includes(command.verb);
  if (repeatable) session.memory.last = words.join(' ');
  const justLost = !wasOver && session.state().health === 0;
  return justLost ? join(reply, { text: lastChoices(session) }) : reply;
}

function correct(session: Session, mended: readonly string[]): SnowQuestReply {
  const state = session.state();
  const text = mended.join(' ');
  const { verb } = parse(mended);
  // In a fight or deep cold, any move at all may cost a heart.
  const inDanger = (state.fight !== null || isShivering(state)) && !lastingVerbs.includes(verb);
  if (weightyVerbs.includes(verb) || verb === 'chop' || inDanger) {
    session.memory.confirm = text;
    return { text: `Did you mean "${text}"? Yes or no.`, problem: 'unknown-word', corrected: true };
  }
  return join({ text: `(Taking that as "${text}".)`, corrected: true }, carryOut(session, mended));
}

function obeyOne(session: Session, typed: readonly string[]): SnowQuestReply {
  const { question, confirm, ...kept } = session.memory;
  session.memory = kept;
  let words = simplify(typed);
  const command = parse(words);
  if (command.verb === 'yes' && confirm) {
    return confirm === 'restart' ? startOver(session) : carryOut(session, wordSet(confirm));
  }
  const last = wordSet(kept.last ?? '');
  const goesOn =
    words.join() === 'continue' &&
    destination(session) === undefined &&
    /^(go|back|talk)$/.test(parse(last).verb);
  if (kept.last && (command.verb === 'again' || goesOn)) return carryOut(session, last);

  const scope = nounsInScope(session.state());
  if (question && isAnswer(question, words, command)) {
    const answer = wordSet(question.replace('_', () => words.join(' ')));
    const [first = ''] = words;
    // A mistyped or unknown verb with its own object is a new command, not an answer.
    const isFresh =
      words.length > 1 &&
      parse(respell(words, scope) ?? words).verb !== command.verb &&
      !actorWords.has(first);
    if (!isFresh) words = answer;
  }
  const { verb, aside } = parse(words);
  // What follows these verbs is free text, with nothing to get wrong.
  const isFree = verb === 'say' || verb === 'guide' || (aside !== undefined && !aside[2]);
  const mended = isFree ? undefined : respell(words, scope);
  return mended ? correct(session, simplify(mended)) : carryOut(session, words);
}

/** Carries out each command of a line, up to the first that fails or that needs the player's attention. */
export function obey(session: Session, line: string): SnowQuestReply {
  const commands = splitCommands(line, (word) => actorWords.has(word));
  if (!commands.length) {
    if (line.trim() === '?') return carryOut(session, ['help']);
    return {
      text: 'The snow falls. Say what you want to do, or ask for "help".',
      problem: 'incomplete',
    };
  }

  // "Trapper, tell me about fish" names who is spoken to, and is one command.
  const [opener = []] = commands;
  if (
    commands.length > 1 &&
    opener.every((word) => personIds.some((id) => wordSet(people[id].words).includes(word)))
  )
    commands.shift();

  let reply: SnowQuestReply = { text: '' };
  for (const [index, words] of commands.entries()) {
    const before = session.state();
    reply = join(reply, obeyOne(session, words));
    const after = session.state();
    const waiting = reply.problem ?? reply.request ?? session.memory.confirm;
    const rest = commands.slice(index + 1).map((next) => next.join(' '));
    if (reply.request && rest.length) {
      const dropped = `(Not done: "${rest.join('. ')}".)`;
      return {
        ...reply,
        text: paragraphs(reply.text, dropped),
        story: paragraphs(reply.story, dropped),
      };
    }
    if (waiting || index === commands.length - 1 || (after.ending && !before.ending)) break;
    // A warning is no warning unless there is a chance to act on it.
    const warned = after.fight ?? after.cold === after.setup.tuning.maxCold;
    if (warned && after.turns > before.turns) {
      return { ...reply, text: paragraphs(reply.text, '(You stop there, to think again.)') };
    }
  }
  return reply;
}
