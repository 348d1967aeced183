import { matchNouns } from '../parser/nouns.js';
import type { Doubt } from '../parser/types.js';
import { hasAny, wordSet } from '../parser/words.js';
import { cellOfPerson, isDark, placeAt, type State } from '../rules/state.js';
import { openNotes, quoteJournal } from '../story/journal.js';
import { capital, placeAndWay, sentences } from '../story/words.js';
import type { SnowQuestReply } from '../types.js';
import { commonReplies } from '../world/asides.js';
import { clues } from '../world/clues.js';
import { monster } from '../world/monster.js';
import { people, personIds } from '../world/people.js';
import { inTurn, join, type Context } from '../commands/context.js';
import { calledBy, nounFor, personNoun, type Noun } from '../commands/nouns.js';
import { nameOf, type Command } from '../commands/verb.js';

/** The world's own answer to a command, where the general answer would be wrong. */
function specialReply(state: State, command: Command): string | undefined {
  if (state.fight) return undefined;
  const named = command.rest.map((word) => ` ${nounFor(state, [word])?.key}`);
  const targets = command.object.length && !command.verb.isFree ? named : [...named, ''];
  const asked = targets.flatMap((target) => [command.said + target, nameOf(command.verb) + target]);
  return Object.entries({ ...placeAt(state).replies, ...commonReplies }).find(([phrases]) =>
    phrases.split(',').some((phrase) => asked.includes(phrase)),
  )?.[1];
}

/** Says that something is not here, and what the player knows of where it is. */
function notHere(state: State, word: string, plainly: string): string {
  if (isDark(state)) return 'It is too dark to find anything without a lit lantern.';
  if (hasAny([word], monster.words)) return monster.away;
  const [absent] = matchNouns(personIds.map(personNoun), [word]);
  const met = state.met.find((id) => id === absent?.person);
  const note = openNotes(state).findLast(
    ({ id }) => (clues[id].thing ?? id) === (absent?.key ?? word),
  );
  return sentences(
    absent?.name.toLowerCase().includes(word) ? `${capital(absent.name)} is not here.` : plainly,
    met ? `Try ${placeAndWay(state, cellOfPerson(state, met))}.` : note && quoteJournal(note),
  );
}

function voice(context: Context, { problem, ask, pending, absent }: Doubt): SnowQuestReply {
  if (pending) context.memory.question = pending;
  return { text: absent ? notHere(context.state, absent, ask) : ask, problem };
}

function remember({ memory }: Context, { key, person }: Noun): void {
  if (person) memory.person = key;
  if (!person || wordSet(people[person].pronouns).includes('it')) memory.it = key;
}

/** Runs a command's verb on each of its nouns, and then raises any doubt that the parser had. */
export function carryOut(context: Context, command: Command | (Command & Doubt)): SnowQuestReply {
  const { verb, nouns, target, rest } = command;
  const doubt = 'problem' in command && command;
  if (doubt && !nouns.length) return voice(context, doubt);
  const special = specialReply(context.state, command);
  for (const noun of [...nouns, ...(target?.person ? [target] : [])]) remember(context, noun);
  // After a list, "it" is no one thing.
  if (nouns.length > 2) delete context.memory.it;
  if (special) return { text: special };

  const { on, alone } = verb;
  if (alone && !(on && nouns.length)) return alone(context, command);
  const done = inTurn(nouns, (noun) => {
    if (noun.absent || !on) return { text: noun.description };
    return on(context, calledBy(noun, rest), command);
  });
  const reply = nouns.length > 1 ? { ...done, text: done.text.replaceAll('\n\n', '\n') } : done;
  return doubt && !reply.problem ? join(reply, voice(context, doubt)) : reply;
}
