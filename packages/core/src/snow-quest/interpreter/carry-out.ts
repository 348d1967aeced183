import { personWords } from '../commands/vocabulary.js';
import { matchNouns } from '../parser/nouns.js';
import type { Doubt } from '../parser/types.js';
import { hasAny, smallWords, wordSet } from '../parser/words.js';
import { cellOfPerson, isDark, placeAt, type State } from '../rules/state.js';
import { openNotes, quoteJournal } from '../story/journal.js';
import { capital, lines, placeAndWay, sentences } from '../story/words.js';
import { askAround } from '../verbs/finding.js';
import { knownCell } from '../verbs/journeys.js';
import { clues, commonReplies, monster, people, personIds } from '../world/index.js';
import { join, vague, type Context, type Reply } from '../commands/context.js';
import { calledBy, nounFor, personNoun, type Noun } from '../commands/nouns.js';
import { nameOf, says, type Command } from '../commands/verb.js';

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

function voice(context: Context, { problem, ask, pending, absent }: Doubt): Reply {
  if (pending) context.memory.question = pending;
  if (absent && knownCell(context.state, [absent]) !== undefined) context.memory.it = absent;
  const reply = { text: absent ? notHere(context.state, absent, ask) : ask, problem };
  return problem === 'ambiguous' ? reply : vague(reply);
}

function remember({ memory }: Context, { key, person, inPassing }: Noun): void {
  if (key === 'me' || (inPassing && smallWords.has(key))) return;
  if (person) memory.person = key;
  if (!person || wordSet(people[person].pronouns).includes('it')) memory.it = key;
}

/** Runs a command's verb on each of its nouns, and then raises any doubt that the parser had. */
export function carryOut(context: Context, command: Command | (Command & Doubt)): Reply {
  const { verb, nouns, target, rest } = command;
  const doubt = 'problem' in command && command;
  if (doubt && !nouns.length) {
    // To ask after something that is not here is to ask whoever is.
    const { absent = '' } = doubt;
    const isAsking = says(command, 'examine give') && !personWords.has(absent);
    const told = isAsking && askAround(context, [absent]);
    return told || voice(context, doubt);
  }
  const special = specialReply(context.state, command);
  for (const noun of [...nouns, ...(target?.person ? [target] : [])]) remember(context, noun);
  // After a list, "it" is no one thing.
  if (nouns.length > 2) delete context.memory.it;
  if (special) return { text: special };

  const { on, alone } = verb;
  if (alone && !(on && nouns.length)) return alone(context, command);
  const replies = nouns.map((noun): Reply => {
    const reply =
      noun.absent || !on ? { text: noun.description } : on(context, calledBy(noun, rest), command);
    return noun.inPassing && (command.second.length || !says(command, 'examine'))
      ? vague(reply)
      : reply;
  });
  const reply = {
    ...replies.reduce(join),
    text: lines(...new Set(replies.map(({ text }) => text))),
  };
  return doubt ? join(reply, voice(context, doubt)) : reply;
}
