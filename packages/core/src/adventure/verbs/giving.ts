import { typed } from '../prose/words.js';
import { carried, peopleHere, thingsInSight, type State } from '../rules/state.js';
import { wants } from '../rules/talk.js';
import type { Person, Thing } from '../story/world.js';
import { act, askBack, demur, offering, say } from './context.js';
import { askAbout, withListener } from './listeners.js';
import type { Handler, NounHandler, Verb } from './verb.js';

/** Whoever here would take a thing. */
export const takerOf = (state: State, thing: Thing): Person | undefined =>
  peopleHere(state).find((person) => wants(state, person, thing));

/** What is at hand that somebody here would take. */
export function wantedHere(state: State): Thing[] {
  const wanted = (things: Thing[]): Thing[] => things.filter((thing) => takerOf(state, thing));
  return wanted(carried(state)).length ? wanted(carried(state)) : wanted(thingsInSight(state));
}

const giveWhatIsWanted: Handler = (context, { said, target }) => {
  const { state } = context;
  if (!target && !peopleHere(state).length)
    return askBack(say(context, 'what', { verb: 'give' }), 'give _');
  return withListener(context, target, (person) => {
    const wanted = carried(state).filter((thing) => wants(state, person, thing));
    // One who wants any food gets a kind that nobody else is waiting for.
    const only = wanted.find(
      ({ id }) =>
        wanted.length === 1 || !state.world.people.all.some(({ trade }) => trade?.wants === id),
    );
    if (only && said !== 'give' && said !== 'offer')
      return act(context, { verb: 'give', thing: only.id, person: person.id });
    if (!only && !['give', 'feed', 'offer'].includes(said))
      return askAbout(context, person, ['trade']);
    return askBack(
      say(context, 'giveWhat', { person: person.name }),
      `give _ to ${typed(person.id)}`,
      wanted.map(({ id }) => typed(id)),
    );
  });
};

export const give: NounHandler = (context, { thing, name: it }, { target, phrases }) => {
  // Where nobody is named, a gift is for whoever here wants it.
  const isNamed = phrases.some(({ role, pronoun }) => role === 'to' && !pronoun);
  const taker = thing && !isNamed && takerOf(context.state, thing);
  if (taker) return act(context, { verb: 'give', thing: thing.id, person: taker.id });
  return withListener(context, target, (person) =>
    thing
      ? act(context, { verb: 'give', thing: thing.id, person: person.id })
      : demur(say(context, 'notYours', { it })),
  );
};

const GIVE =
  '(give|offer|hand|deliver|pass|present|donate|gift|share|feed|return|sell|trade|swap|exchange|barter|change|pay)';
const TO = '[to:person]';

const giving = {
  name: 'give',
  acts: true,
  family: 'give',
  takesAdjuncts: true,
  suited: wantedHere,
  on: give,
  alone: giveWhatIsWanted,
} as const;

export const givingVerbs: readonly Verb[] = [
  {
    ...giving,
    lines: [
      `(take|bring|carry|deliver) [thing] (back|over)? to ${TO}`,
      `(take|bring) [to:=person] [thing] back?`,
    ],
    isErrand: true,
  },
  {
    ...giving,
    lines: [
      `(${GIVE}|hold out) (over|back)? [thing...] (over|back)? (for [for:noun])? (to|for|with|at) ${TO}`,
      `(${GIVE}|toss|throw|slip|lend) (over|back|to|for|with)? ${TO} (back|with)? [thing...] back?`,
      `(toss|throw) [=food] to ${TO}`,
      `(${GIVE}|hold out) (over|back|in|with)? [thing...] (over|back|in|away)? (in (exchange|return)|against [for:=noun])?`,
      `${GIVE} (over|back)? [thing] to [to:noun]`,
      `(give|offer|deliver|feed|trade|swap|barter|pay|sell|tame|befriend) (to|with)? ${TO}?`,
      `(let ${TO}|(he|she|it|you|[to:=person]) (can|may|shall)) (have|eat|keep|take) [thing] back?`,
      'accept (this|these|my) [thing]',
      `hold [thing] out ((to|for) ${TO})?`,

      `here (is|are|you (go|are)) ${TO}? [thing] back?`,
      'here? [to:=person] have [thing]',
      `[thing] (is|are|came|must be)? for you`,
      `[=thing] (to|for) [to:=person]`,
      'i (have|have? got|have? brought) [thing] for you',
      'i have? (brought you|(brought|found) your) [thing] back?',
      '(would you (like|care for|accept)|do you want) [=thing]',
    ],
  },
  {
    ...giving,
    lines: [`(buy|purchase) [for:noun] (from ${TO})? ((with|for) [thing])?`],
    fits: ({ state }, { phrases }) =>
      wantedHere(state).some((thing) =>
        phrases[0]?.nouns.some((noun) => noun.thing?.id === takerOf(state, thing)?.trade?.gives),
      ),
  },
  {
    name: 'give',
    lines: ['here you (go|are)'],
    isPrelude: true,
    alone: (context) =>
      offering(
        { text: say(context, 'remark') },
        wantedHere(context.state).map(({ id }) => `give ${typed(id)}`),
      ),
  },
  {
    name: 'show',
    lines: [`(show|display) [noun]? (to ${TO})?`, `show ${TO} [noun]`],
    on: (context, { key }, { target }) =>
      withListener(context, target, (person) => askAbout(context, person, key.split(' '))),
  },
];
