import { cellOfPerson, isDark, thingsInSight } from '../rules/state.js';
import { journal } from '../story/journal.js';
import { capital, list, placeAndWay, sentences } from '../story/words.js';
import type { SnowQuestReply } from '../types.js';
import { clues } from '../world/clues.js';
import { monster } from '../world/monster.js';
import { personIds } from '../world/people.js';
import { grammarWords, type Command } from './grammar.js';
import {
  actorWords,
  matchNouns,
  nounsInScope,
  passingMention,
  personNoun,
  thingNoun,
  type Noun,
} from './nouns.js';
import { askBack, inTurn, type Session } from './session.js';
import { everything, exceptions, isStoryWord, pronouns } from './spelling.js';

type Use = (noun: Noun) => SnowQuestReply;

interface Search {
  /** The command to ask again, with `_` for this noun. */
  readonly pending: string;
  /** Settles which is meant when a word fits several. */
  readonly prefer?: ((noun: Noun) => unknown) | undefined;
}

export function unknownWord(word: string): SnowQuestReply {
  const shown = word.length > 24 ? `${word.slice(0, 24)}...` : word;
  return {
    text: `I don't know the word "${shown}". Try "help" for some that I do.`,
    problem: 'unknown-word',
  };
}

function notHere(session: Session, phrase: readonly string[]): SnowQuestReply {
  const isKnown = (word: string): boolean =>
    actorWords.has(word) || isStoryWord(word) || grammarWords.has(word);
  const head = phrase.findLast(isKnown);
  if (!head) return unknownWord(phrase.at(-1) ?? '');
  const state = session.state();
  if (isDark(state))
    return { text: 'It is too dark to find anything without a lit lantern.', problem: 'not-here' };
  if (/^(rimefang|monster|beast)$/.test(head)) return { text: monster.away, problem: 'not-here' };
  const [absent] = matchNouns(personIds.map(personNoun), [head]);
  const met = state.met.find((id) => id === absent?.person);
  const note = journal(state).findLast(
    ({ id, done }) => !done && (clues[id].thing ?? id) === (absent?.key ?? head),
  );
  return {
    text: sentences(
      absent?.name.toLowerCase().includes(head)
        ? `${capital(absent.name)} is not here.`
        : `You see no ${head} here.`,
      met
        ? `Try ${placeAndWay(state, cellOfPerson(state, met))}.`
        : note && `Your journal says: ${note.text}`,
    ),
    problem: 'not-here',
  };
}

/** What a pronoun stands for: whoever is here, or what was last named, or the one thing in sight. */
function antecedent(session: Session, pronoun: string, { prefer }: Search): string | undefined {
  const state = session.state();
  const { it, person } = session.memory;
  const scope = nounsInScope(state);
  if (pronoun === 'him' || pronoun === 'her') {
    const present = scope.find((noun) => noun.person && (noun.key !== 'fox' || pronoun === 'her'));
    return present?.key ?? person ?? it;
  }
  if (state.fight) return 'rimefang';
  const [only, another] = thingsInSight(state);
  const candidates = [
    it && (matchNouns(scope, [it])[0] ?? passingMention(state, [it], session.memory.recent ?? '')),
    scope.find((noun) => noun.monster),
    !another && only && thingNoun(state, only),
  ].filter((noun) => typeof noun === 'object');
  return (candidates.find((noun) => prefer?.(noun)) ?? candidates[0])?.key;
}

/** Finds the one noun that a phrase means and uses it, or replies with why it cannot. */
export function withNoun(
  session: Session,
  phrase: readonly string[],
  search: Search,
  use: Use,
): SnowQuestReply {
  const state = session.state();
  const { memory } = session;
  const [first = ''] = phrase;
  if (phrase.length === 1 && pronouns.includes(first)) {
    const meant = antecedent(session, first, search);
    if (!meant) return askBack(session, `What do you mean by "${first}"?`, search.pending);
    phrase = [meant];
  }

  const matches = matchNouns(nounsInScope(state), phrase);
  const preferred = search.prefer ? matches.filter(search.prefer) : [];
  const likely = preferred.length ? preferred : matches;
  const rivals = likely.filter(({ thing }) => thing);
  if (rivals.length > 1) {
    const choices = list(
      rivals.map(({ name }) => name),
      'or',
    );
    return askBack(session, `Which do you mean: ${choices}?`, search.pending, 'ambiguous');
  }
  const noun = likely[0] ?? passingMention(state, phrase, session.memory.recent ?? '');
  if (!noun) return notHere(session, phrase);
  if (noun.absent) return { text: noun.description };
  if (noun.person) memory.person = noun.key;
  if (!noun.person || noun.person === 'raven' || noun.person === 'fox') memory.it = noun.key;
  // Scenery goes by the player's own word for it: "the ice", and not "the lake".
  const word = phrase.findLast((typed) => noun.words.includes(typed));
  const isScenery = !(noun.thing ?? noun.person ?? noun.monster) && noun.key !== 'me';
  return use(word && isScenery ? { ...noun, name: `the ${word}` } : noun);
}

/** As `withNoun` for a command's object, asking for one if there is none. */
export function withObject(
  session: Session,
  { said, object }: Command,
  use: Use,
  prefer?: Search['prefer'],
): SnowQuestReply {
  const pending = `${said} _`;
  if (!object.length) return askBack(session, `What do you want to ${spelledOut(said)}?`, pending);
  return withNoun(session, object, { pending, prefer }, use);
}

const spelledOut = (said: string): string =>
  ({ x: 'examine', t: 'take', want: 'have', need: 'have' })[said] ?? said;

function splitList(words: readonly string[]): string[][] {
  return words
    .join(' ')
    .split(/\band\b/)
    .map((phrase) => phrase.split(' ').filter(Boolean))
    .filter((phrase) => phrase.length);
}

/** As `withObject`, for a verb that also takes a list, "all" and "except". */
export function withObjects(
  session: Session,
  command: Command,
  all: { readonly nouns: readonly Noun[]; readonly none: string },
  use: Use,
): SnowQuestReply {
  const isAmongAll = ({ key }: Noun): boolean => all.nouns.some((noun) => noun.key === key);
  const { object, rest, said } = command;
  const [first = ''] = object;
  if (!everything.includes(first)) {
    const phrases = splitList(object);
    const each = (phrase: string[]): SnowQuestReply =>
      withObject(session, { ...command, object: phrase }, use, isAmongAll);
    return inTurn(phrases.length ? phrases : [[]], each);
  }

  const cut = rest.findIndex((word) => exceptions.includes(word));
  const spared = new Set<string>();
  // An exception that is not understood stops everything, or "drop all but" would drop too much.
  const doubt = inTurn(cut < 0 ? [] : splitList(rest.slice(cut + 1)), (phrase) => {
    const named = matchNouns(all.nouns, phrase);
    for (const { key } of named) spared.add(key);
    if (named.length) return { text: '' };
    return withNoun(session, phrase, { pending: `${said} all except _` }, ({ key }) => {
      spared.add(key);
      return { text: '' };
    });
  });
  if (doubt.problem) return doubt;
  if (cut === rest.length - 1) return askBack(session, 'All except what?', `${said} all except _`);
  const kind = object.slice(1, cut < 0 ? undefined : cut);
  const chosen = (
    kind.length && matchNouns(all.nouns, kind).length ? matchNouns(all.nouns, kind) : all.nouns
  ).filter(({ key }) => !spared.has(key));
  if (!chosen.length) return { text: all.none, problem: 'not-here' };
  const reply = inTurn(chosen, use);
  return { ...reply, text: reply.text.replaceAll('\n\n', '\n') };
}
