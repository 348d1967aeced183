import { TYPO } from '../parser/types.js';
import { lines } from '../prose/words.js';
import { has } from '../rules/state.js';
import { ownAnswer } from '../verbs/asides.js';
import { join, offering, refuse, say, tell, type Context, type Reply } from '../verbs/context.js';
import { askAround } from '../verbs/finding.js';
import { goTo, travel } from '../verbs/journeys.js';
import { lastChoices } from '../verbs/meta.js';
import { isSelf, type Noun } from '../verbs/nouns.js';
import type { Command } from '../verbs/verb.js';
import { knownCell } from '../verbs/whereabouts.js';
import { wonder } from '../verbs/wondering.js';
import { bind, type Binding } from './bind.js';
import type { Step } from './lexicon.js';
import { chain } from './offers.js';
import { mendedOf, plainOf } from './plain.js';

function remember({ memory }: Context, { nouns, target }: Command): void {
  for (const { key, person } of [...nouns, ...(target?.person ? [target] : [])].filter(
    (noun) => !isSelf(noun),
  )) {
    if (person) memory.person = key;
    if (!person || person.pronouns?.includes('it')) memory.it = key;
  }
  // After a list, "it" is no one thing.
  if (nouns.length > 2) delete memory.it;
}

/** Runs a command's verb on each of its nouns, and then raises any trouble that there was. */
function run(context: Context, { command, trouble }: Binding): Reply {
  const { verb, nouns, words } = command;
  const { absent = [], ...complaint } = trouble ?? { text: '' };
  const own = !context.state.fight && !verb.site && ownAnswer(context.state, command);
  if (own && !(verb.acts && nouns.some(({ thing }) => thing) && !command.target))
    return { text: own };
  if (trouble && !nouns.length) {
    // To ask after something that is not here is to ask whoever is.
    const told = !verb.acts && absent.some(({ thing }) => thing) && askAround(context, words);
    const cell = knownCell(
      context,
      absent.filter(({ detail }) => !detail),
    );
    // What this line has already parted with is no obstacle to the rest.
    if (absent.some(({ thing }) => has(context.stateAtLine, thing?.id)))
      return { ...complaint, isHarmless: true };
    return (
      told ||
      offering(
        complaint,
        complaint.offers || cell === undefined || cell === context.state.cell
          ? []
          : [goTo(context.state, cell)],
      )
    );
  }
  remember(context, command);
  const { on, alone } = verb;
  if (!on || !nouns.length) return alone?.(context, command) ?? { text: '' };
  const replies = nouns.map((noun): Reply =>
    noun.isAbsent ? { text: noun.description } : on(context, noun, command),
  );
  const reply = {
    ...replies.reduce(join),
    text: lines(...new Set(replies.map(({ text }) => text))),
  };
  return trouble ? join(reply, complaint) : reply;
}

/** Where a command is meant to be done, if the player has set off to do it and knows the way. */
function siteOf(
  context: Context,
  step: Step,
  { command, trouble, site }: Binding,
): number | undefined {
  if (context.state.fight) return undefined;
  if (site !== undefined || !(step.isErrand || command.verb.isErrand)) return site;
  return trouble?.absent ? knownCell(context, trouble.absent) : command.verb.site?.(context.state);
}

function obeyOrder(context: Context, step: Step, spared: readonly Noun[]): Reply {
  const binding = bind(context, step, spared);
  const { command } = binding;
  if (context.state.ending && !command.verb.isMeta)
    return refuse(say(context, 'over', { choices: lastChoices(context) }));
  const plain = plainOf({ ...step, condition: undefined }, command, spared);
  const { condition } = step;
  if (condition) {
    const fact = bind(context, { ...step, readings: condition.readings.slice(0, 1) }).command;
    if (!!fact.verb.fits?.(context, fact) === condition.isUnless)
      return tell(context, 'conditionFails', { command: plain });
  }

  const note: Reply =
    command.slip >= TYPO
      ? { ...tell(context, 'takenAs', { command: mendedOf(step, command) }), corrected: true }
      : { text: '' };
  const cell = siteOf(context, step, binding);
  let reply = note;
  if (cell !== undefined && cell !== context.state.cell) {
    reply = join(reply, travel(context, cell));
    if (context.state.ending) return reply;
    // A deed is never done short of where it was meant for.
    if (context.state.cell !== cell)
      return offering(join(reply, tell(context, 'notDone', { commands: plain })), [chain([plain])]);
  }
  reply = join(reply, run(context, reply.events ? bind(context, step, spared) : binding));
  if (!reply.problem && !command.verb.isMeta && !command.verb.isPrelude)
    context.memory.last = plain;
  return reply;
}

/** Carries out an order, or answers a question. */
export function carryOut(context: Context, step: Step, spared: readonly Noun[]): Reply {
  const wasOver = context.state.ending !== null;
  if (!step.readings.length) {
    const words = step.words.map(({ text, senses, isKnown }) =>
      isKnown ? text : (senses[0]?.word ?? text),
    );
    return wasOver
      ? refuse(say(context, 'over', { choices: lastChoices(context) }))
      : wonder(context, words);
  }
  const reply = obeyOrder(context, step, spared);
  return !wasOver && context.state.health === 0
    ? join(reply, { text: lastChoices(context) })
    : reply;
}
