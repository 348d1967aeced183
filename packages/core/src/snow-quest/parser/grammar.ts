import type { SnowQuestDirection } from '../types.js';
import { asides, type Aside } from '../world/asides.js';
import { verbs, type Verb } from './verbs.js';

/** One command, taken apart. */
export interface Command {
  /** `'aside'` changes nothing, and `'noun'` is a command that starts with no verb. */
  readonly verb: Verb | 'aside' | 'noun';
  readonly aside?: Aside;
  /** The verb as it was typed. */
  readonly said: string;
  /** All the words after the verb. */
  readonly rest: readonly string[];
  /** The words before and after the first preposition that has any before it. */
  readonly object: readonly string[];
  readonly second: readonly string[];
}

export const wordSet = (text: string): string[] => text.split(' ');

const fillers = wordSet(
  'the a an some my your his their this that those these please kindly just of more carefully quickly slowly now here there again',
);
export const prepositions = wordSet(
  'to with on onto in into at about for from using over under through toward towards by near beside off out past behind across against along next up down around inside',
);

const compass = new Map<string, SnowQuestDirection>(
  (['north', 'east', 'south', 'west'] as const).flatMap((way) =>
    [way, way.charAt(0), `${way}ward`, `${way}wards`].map((word) => [word, way] as const),
  ),
);
export const directionOf = (word = ''): SnowQuestDirection | undefined => compass.get(word);

const phrases = new Map<string, Verb | Aside>([
  ...asides.flatMap((aside) => aside[0].split(',').map((phrase) => [phrase, aside] as const)),
  ...Object.entries(verbs).flatMap(([verb, all]) =>
    all.split(',').map((phrase) => [phrase, verb as Verb] as const),
  ),
]);

/** The words that can begin a command, those that the game acts on first. */
export const verbWords = [
  ...new Set([
    ...compass.keys(),
    ...[...Object.values(verbs), ...asides.map(([all]) => all)]
      .join()
      .split(',')
      .map((phrase) => phrase.replace(/ .*/, '')),
  ]),
];

/** Every word of every phrase. */
export const grammarWords = new Set([
  ...verbWords,
  ...fillers,
  ...prepositions,
  ...[...phrases.keys()].flatMap(wordSet),
]);

/** Noises that mean nothing beside a command, as in "Now! Stab it". */
const INTERJECTION = /^(please|ok|okay|alright|now|quick|so|oh|um|hmm|wow|great|well)$/;

const LEAD_IN =
  /^(please|ok|okay|alright|now|so|and|oh|um|hmm|just|maybe|carefully|quickly|slowly|lets|let me|(i |id )?(would )?(want|like|need|wish|try|have|decide|attempt) (to|and)|(i am|im) going to|i wanna|(can|could|may|shall|should|will|would) (i|you|we)|i (will|shall|should|think i should)|ill|i|we|you) (?=.)/;

/** Whole sentences that newcomers type, and the commands that they mean. */
const idioms: readonly (readonly [RegExp, string])[] = [
  [/^(where (am i|are we|is this)|whereami|what place)/, 'where'],
  [/^(who|what) am i$/, 'examine me'],
  [/^(.* )?((get|keep|stay) warm|warm (up|me|myself|hands|my hands))( .*)?$/, 'find warmth'],
  [/^(more|tell me more|what else|anything else)$|^(is )?(there )?any(one|body)\b/, 'talk'],
  [/^(keep (on )?(going|walking|heading)|carry on|go on)($| (?=[nesw]|to))/, 'continue '],
  [
    /^(have|take|make) an? (\w+ )?(nap|rest|look|peek|bath|swim|drink|sip|seat|bite|chat|wish)\b/,
    '$3 ',
  ],
  [/^(get|move|step|run) (out of (the|its) way|aside|clear|to (the|one) side)/, 'dodge'],
  [/^what.* (carrying|holding|i have$|i got|backpack|inventory|bag)/, 'inventory'],
  [/^(what|who|is (there )?anything).* (here|see|around)$/, 'look'],
  [
    /^(what|whats|show|check|view|open|read|see|look at|x|examine|use|consult)( is)?( me)?( my| the)? (map|journal|score|inventory|backpack|bag|pack|health|status|notes)$/,
    '$5',
  ],
  [/^(what can i (do|type|say)|how (do|does|to|can).* (play|work))/, 'help'],
  [
    /^(how (\w+ )?am i|how do i feel|am i|(i am|im) (so |very )?(cold|freezing|hurt|hungry|dying))/,
    'status',
  ],
  [/^what (does|do) (?!i |you |we )(.+) (say|do|look like)$/, 'examine $2'],
  [
    /^(tell me about|(what )?do you know|(do you have|have you (got|seen)))( about)? /,
    'ask about ',
  ],
  [/^what do you (want|need)/, 'ask about trade'],
  [/^(where (is|are|\w+ i (find|get))|wheres|is there|do i have) /, 'find '],
  [
    /^(which way|where (should|do|can|shall|to|now|next)|what (should|do|now|next|to|am)|what( i)?s (next|(the|my) (goal|point|quest|mission|task))|(i am|im) (stuck|lost|confused)|(i )?dont know|help me$)\b/,
    'think ',
  ],
  [/^(give me|i need|i want|can i have|get) (a |some )?(hint|clue|help)$/, '$3'],
  [/^(who are you|how are you|what is your name|whats your name)/, 'talk'],
  [/^give me /, 'want '],
  [/^(here is|heres|here are|(have |ive )?brought( you)?|have(?= .* for you$)) /, 'give '],
  [/^(who is|whos) /, 'identify '],
  [/^(what is|what are|whats|what (has )?happened to) /, 'examine '],
  [/^(feel|grope|fumble) (around|about)\b/, 'search'],
  [/^(go|walk|head|get|step) back (out|outside)$/, 'leave'],
  [/^move (back|forward|left|right)$/, '$1'],
  [/^move (?!(to|towards?|[nesw]|north|east|south|west)\b)/, 'shift '],
  [/^((go|walk|head) )?(north|south) (east|west)$/, '$3$4'],
  [
    /^(go|walk|head|climb|run) (up|down|in|inside|out|outside|left|right|forward|back|[ns][ew]|(north|south)(east|west))$/,
    '$2',
  ],
];

/** Lower-case words and commas, with accents and apostrophes gone. */
export function tokenize(text: string): string[] {
  const plain = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '');
  return plain.match(/[\p{L}\p{N}]+|,/gu) ?? [];
}

/** Parts a line into commands. "And" or a comma parts them only before a verb. */
export function splitCommands(line: string, isNoun: (word: string) => boolean): string[][] {
  const all = line.split(/[.;!?\n]|\bthen\b/i).flatMap((sentence) => {
    const words = tokenize(sentence.replaceAll('&', ' and '));
    const commands: string[][] = [[]];
    words.forEach((word, index) => {
      const current = commands.at(-1) ?? [];
      const next = words[index + 1] ?? '';
      const joins = word === 'and' || word === ',';
      const takesObject = /^(the|a|with|lantern|fire)$/.test(words[index + 2] ?? '');
      const startsCommand =
        verbWords.includes(next) && next !== 'a' && (!isNoun(next) || takesObject);
      if (!joins) current.push(word);
      else if (startsCommand && current.at(-1) !== 'try') commands.push([]);
      else if (current.length && next && next !== 'and' && next !== ',') current.push('and');
    });
    return commands.filter((command) => command.length);
  });
  const meant = all.filter(
    (words) => words.join() !== 'oh,no' && !words.every((word) => INTERJECTION.test(word)),
  );
  return meant.length ? meant : all;
}

/** Drops the politeness from a command, and turns an idiom into its plain form. */
export function simplify(words: readonly string[]): string[] {
  let text = words.join(' ').replace(/( and)? (please|thanks|thank you)$/, '');
  for (;;) {
    for (const [idiom, meaning] of idioms) {
      const match = idiom.exec(text);
      if (!match) continue;
      const kept = meaning.endsWith(' ') ? text : match[0];
      return kept.replace(idiom, meaning).trim().split(/ +/);
    }
    if (!LEAD_IN.test(text)) return wordSet(text);
    text = text.replace(LEAD_IN, '');
  }
}

function findVerb(words: readonly string[]): [said: string, rest: readonly string[]] | undefined {
  const [first = '', ...rest] = words;
  for (const length of [3, 2]) {
    const phrase = words.slice(0, length).join(' ');
    if (words.length >= length && phrases.has(phrase)) return [phrase, words.slice(length)];
  }
  const particle = rest.at(-1) ?? '';
  const split = `${first} ${particle}`;
  if (/^(up|down|on|off|out)$/.test(particle) && phrases.has(split))
    return [split, rest.slice(0, -1)];
  return phrases.has(first) ? [first, rest] : undefined;
}

export function parse(words: readonly string[]): Command {
  const found = directionOf(words[0]) ? (['go', words] as const) : findVerb(words);
  const [said, after] = found ?? ['', words];
  const rest = after.filter(
    (word, at) => !fillers.includes(word) || (word === 'that' && at === after.length - 1),
  );
  const begin = Math.max(
    0,
    rest.findIndex((word) => !prepositions.includes(word)),
  );
  const nouns = rest.every((word) => prepositions.includes(word)) ? [] : rest.slice(begin);
  const joint = nouns.findIndex((word) => prepositions.includes(word));
  const parts = {
    said,
    rest,
    object: joint < 0 ? nouns : nouns.slice(0, joint),
    second: joint < 0 ? [] : nouns.slice(joint).filter((word) => !prepositions.includes(word)),
  };
  const meaning = phrases.get(said) ?? 'noun';
  return typeof meaning === 'string'
    ? { ...parts, verb: meaning }
    : { ...parts, verb: 'aside', aside: meaning };
}
