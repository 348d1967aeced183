/** Verbs that change nothing. Each has a plain answer, unless the story gives its own. */
import { noTime } from '../prose/standing.js';
import { fill } from '../prose/wording.js';
import { sentences } from '../prose/words.js';
import { isStuck, placeAt, type State } from '../rules/state.js';
import type { StoryAside } from '../story/types.js';
import type { World } from '../story/world.js';
import { demur, refuse, say, tell } from './context.js';
import { groups, literal, PARTICLE, synonymsOf } from './synonyms.js';
import { anyOf, type Command, type Handler, type NounHandler, type Verb } from './verb.js';

/** Beside an order, these only set the scene for it. */
const GESTURES = ['sit', 'stand', 'wave', 'laugh', 'cry', 'damn', 'stop', 'turn', 'crawl', 'pray'];
/** These are done to something, unless a story says otherwise. */
// prettier-ignore
const TRANSITIVE = [
  'open', 'close', 'unlock', 'lock', 'push', 'pull', 'untie', 'wind', 'switch', 'shift', 'raise', 'lower', 'load', 'break', 'wrap', 'rub', 'ring',
  'shake', 'squeeze', 'fill', 'tear', 'light', 'chop', 'catch', 'sharpen', 'dig',
];

function asideVerb(verbs: readonly string[], own?: StoryAside): Verb {
  const [name = ''] = verbs;
  const hasObject = own
    ? own.withObject !== undefined
    : TRANSITIVE.includes(name) || !groups.includes(verbs);
  const alone: Handler = (context) => {
    const { state } = context;
    if (state.fight) return refuse(noTime(state));
    return {
      text: (placeAt(state).indoors && own?.indoors) || (own?.text ?? say(context, 'idle')),
    };
  };
  const on: NounHandler = (
    context,
    { person, isMonster, thing, name: it, words, description },
    { said },
  ) => {
    const { state } = context;
    if (state.fight) return refuse(noTime(state));
    if (person ?? isMonster) return tell(context, 'wouldNotThank', { it });
    if (thing?.stuck && isStuck(state, thing)) return refuse(thing.stuck.refusal);
    if (name === 'open' && state.world.story.containers?.some((word) => words.has(word)))
      return { text: sentences(say(context, 'lookInside'), description) };
    return own?.withObject
      ? { text: fill(own.withObject, { it }) }
      : demur(say(context, 'idleWith', { verb: said, it }));
  };
  return {
    name,
    isIdle: true,
    ...(GESTURES.includes(name) && { isPrelude: true }),
    ...(hasObject
      ? {
          lines: [`${anyOf(...verbs)} (${PARTICLE}? [noun] (up|down|on|off|out|over|open|shut)?)?`],
          takesAdjuncts: true,
          on,
        }
      : { lines: [`${anyOf(...verbs)} [text]?`] }),
    ...((own?.text ?? !hasObject) && { alone }),
  };
}

/** What the player does with their own body, whatever else its words could name. */
export const bodyLanguage: Verb = {
  name: 'gesture',
  alone: (context) => (context.state.fight ? refuse(noTime(context.state)) : tell(context, 'idle')),
  lines: [
    '((take|draw|hold|catch) breath|(grit|clench) teeth|(close|shut|roll|rub) eyes|clear throat|(steel|ready|gather|compose|steady) (myself|courage|nerves)|roll up sleeves|(rub|stamp|cross) (hands|feet|fingers)|take aim|(seize|take|see) (chance|moment|opening|opportunity)|(pluck|screw) up courage|(tip|doff|touch) (cap|hat)|plant feet|let eyes adjust|wait for bite|(wish|hope for) (me luck|best))',
  ],
  isPrelude: true,
};

export function asideVerbs({ story, places }: World): Verb[] {
  const { asides = [], answers = [] } = story;
  const own = asides.map((aside) =>
    asideVerb(
      [...new Set(aside.verbs.flatMap((verb) => [literal(verb), ...synonymsOf(verb)]))].filter(
        Boolean,
      ),
      aside,
    ),
  );
  // A story's answer may be to a verb that nothing else uses.
  const answered = [...answers, ...places.all.flatMap((place) => place.answers ?? [])]
    .flatMap(({ commands }) => commands.map((command) => literal(command).replace(/ .*/, '')))
    .filter((verb) => verb && !groups.some((group) => group.includes(verb)));
  const plain = groups.filter(
    ([usual = '']) => !asides.some(({ verbs }) => verbs.flatMap(synonymsOf).includes(usual)),
  );
  return [
    ...own,
    ...plain.map((group) => asideVerb(group)),
    ...[...new Set(answered)].map((verb) => asideVerb([verb])),
  ];
}

/** The story's own answer to a command, where the general answer would be wrong. */
export function ownAnswer(
  state: State,
  { verb, said, heard, nouns, named, target, text }: Command,
): string | undefined {
  const all = [...(placeAt(state).answers ?? []), ...(state.world.story.answers ?? [])];
  const objects = [...nouns, ...named, ...(target ? [target] : [])];
  const isFor = (word: string): boolean =>
    objects.some(({ words }) => words.has(word)) || text.includes(word);
  return all.find(({ commands }) =>
    commands.some((command) => {
      const [first = '', ...rest] = literal(command).split(' ');
      const isVerb =
        first === verb.name ||
        synonymsOf(first).includes(said) ||
        (first === 'enter' &&
          verb.name === 'go to' &&
          heard.some((word) => /^in(to|side)?$/.test(word)));
      return isVerb && (rest.length ? rest.every(isFor) : !objects.length);
    }),
  )?.text;
}
