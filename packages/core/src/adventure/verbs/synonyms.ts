/** The ways to say the verbs that a story may give to a task or an aside. */
import { wordsOf } from '../parser/tokens.js';
import { anyOf } from './verb.js';

/** Lines with `_` for the object, for verbs that English splits or turns about. */
const forms: Readonly<Record<string, readonly string[]>> = {
  light: [
    '(light|ignite|kindle|burn|relight|spark|activate|fire up|(turn|switch|put) on|(set|put) (fire|light|match) to) up? _ up?',
    '(turn|switch) _ on',
    'set _ (alight|ablaze|aflame|on fire|burning)',
    '(get|make) _ (going|lit|burning|started|light|burn|shine|glow)',
  ],
  make: [
    '(make|build|start|begin|create|craft|construct|prepare|do|get|set up) (up|me|myself|us)? _ (going|started)?',
  ],
  chop: [
    '(chop|cut|hack|fell|saw|split|hew|lop|harvest) (down|up|off|at|away at|open|through|into|me|myself)? _ (down|up|off|open)?',
  ],
  catch: [
    '(catch|hook|land|reel in|hunt|trap|capture|(fish|angle) (for|in|at|through|out)?) (me|myself|us)? _',
  ],
  dig: [
    '(dig|excavate|unearth|uncover|shovel) (up|out|for|in|into|through|around|down)* _ (up|out|away)?',
    '(clear away _|clear _ away)',
  ],
  sharpen: [
    '(sharpen|sharp|hone|whet|grind) up? _ up?',
    '(make|get) _ (sharp|sharper|keen|sharpened|pointy)',
    'make (sharp|sharper) _',
    '(put|get) edge on _',
    'give _ (edge|sharpening)',
  ],
  climb: [
    '(climb|scale|ascend|clamber|shin) (up|on|onto|in|into|to)* (top of)? _',
    '(go|get) (up (in|on|to)?|to top of) _',
  ],
};

/** Words that mean much the same. The first is the usual one. */
// prettier-ignore
export const groups: readonly (readonly string[])[] = [
  ['down', 'd', 'descend', 'climb down', 'go down', 'downstairs'],
  ['left', 'right', 'forward', 'ahead', 'straight', 'turn left', 'turn right', 'go left', 'go right', 'go forward', 'go straight', 'port', 'starboard', 'fore', 'aft'],
  ['open', 'unwrap', 'unseal', 'unfold'], ['close', 'shut', 'slam'], ['unlock', 'pick lock', 'unbolt'], ['lock', 'bolt'],
  ['push', 'press', 'shove', 'nudge'], ['pull', 'tug', 'drag', 'yank', 'haul'], ['untie', 'detach', 'unfasten', 'loosen', 'unhook'],
  ['turn', 'rotate', 'twist', 'spin', 'flip', 'turn around', 'screw', 'unscrew', 'adjust'], ['wind', 'crank'],
  ['switch', 'toggle', 'flick', 'plug', 'unplug', 'connect', 'disconnect', 'dial', 'tune', 'link', 'click'],
  ['shift', 'move', 'slide', 'tilt', 'tip', 'rock', 'roll'], ['raise', 'hoist'], ['lower'], ['load', 'unload'], ['break', 'smash', 'crack', 'destroy', 'shatter', 'crush', 'pry', 'slap', 'whip', 'bite', 'chew'],
  ['wrap', 'tape', 'stick', 'join', 'change', 'inflate', 'lever', 'comb', 'oil', 'flush', 'squirt', 'release', 'assail'],
  ['touch', 'feel', 'handle', 'grope', 'reach'], ['rub', 'polish', 'wipe', 'clean', 'brush', 'dust', 'scrub', 'sweep', 'scrape', 'clear'],
  ['smell', 'sniff', 'inhale'], ['taste', 'lick', 'suck'], ['drink', 'sip', 'gulp', 'quaff'],
  ['sit', 'sit down', 'seat', 'kneel', 'crouch', 'squat', 'perch', 'settle', 'lean', 'bend down', 'stoop'], ['lie', 'lie down', 'recline'],
  ['stand', 'stand up', 'get up', 'rise', 'get off', 'get down', 'dismount'],
  ['sleep', 'nap', 'doze', 'dream', 'snooze', 'go to sleep', 'go to bed', 'have nap', 'take nap'], ['jump', 'leap', 'hop', 'bounce', 'vault'],
  ['swim', 'bath', 'bathe', 'wade', 'paddle', 'soak', 'wash', 'shower', 'float', 'have swim', 'have bath', 'take bath', 'take dip'],
  ['crawl', 'creep', 'sneak', 'tiptoe'], ['hide', 'cover', 'conceal', 'bury'], ['fly', 'soar', 'flap'],
  ['ride', 'drive', 'mount', 'steer', 'ski', 'skate', 'get on'], ['row', 'sail', 'launch'], ['cross', 'pass'],
  ['shout', 'boo', 'yell', 'scream', 'call out', 'call for', 'holler', 'roar', 'howl', 'bark', 'meow'], ['sing', 'hum', 'chant', 'yodel'], ['whistle'],
  ['dance', 'waltz', 'twirl'], ['play', 'perform', 'juggle'], ['pray', 'prayer', 'worship', 'meditate', 'bless', 'concentrate', 'focus'],
  ['name', 'rename', 'christen', 'call'], ['wish', 'make wish'], ['laugh', 'giggle', 'chuckle', 'joke'], ['cry', 'weep', 'sob', 'sigh', 'despair', 'panic', 'shiver'],
  ['wave', 'salute', 'bow', 'nod', 'beckon', 'signal', 'gesture', 'curtsey', 'shrug', 'point', 'aim', 'clap', 'applaud', 'cheer', 'snap', 'smile', 'grin', 'wink', 'stamp'],
  ['knock', 'tap', 'rap', 'bang', 'pound'], ['ring', 'jingle', 'chime', 'toll', 'sound'], ['shake', 'rattle', 'jiggle', 'wiggle'],
  ['squeeze', 'pump', 'squash'], ['blow', 'puff', 'breathe', 'exhale'], ['fill', 'refill'],
  ['empty', 'pour', 'spill', 'drain', 'spray', 'water', 'splash'], ['cook', 'roast', 'boil', 'fry', 'bake', 'grill', 'mix', 'stir'],
  ['extinguish', 'douse', 'snuff', 'quench', 'turn off', 'switch off', 'put out', 'blow out', 'deactivate'],
  ['tear', 'rip', 'peel', 'fold', 'bend', 'scratch'], ['fix', 'repair', 'mend', 'sew', 'patch'],
  ['write', 'type', 'sign', 'scribble', 'paint', 'sketch', 'carve', 'mark', 'erase', 'copy', 'photograph'], ['count', 'measure', 'weigh'],
  ['buy', 'purchase', 'order', 'shop', 'rent', 'bribe'], ['shoot', 'snipe', 'zap'], ['plant', 'sow', 'grow'],
  ['damn', 'wtf', 'curse', 'swear', 'shit', 'fuck', 'hell', 'insult', 'taunt', 'threaten', 'mock'], ['spit', 'pee', 'sneeze', 'cough', 'burp'], ['smoke'],
  ['stop', 'pause', 'halt', 'freeze', 'relax', 'calm down'], ['die', 'surrender', 'give up'],
  ['xyzzy', 'plugh', 'plover', 'abracadabra', 'magic', 'spell', 'spells', 'frotz', 'gnusto', 'rezrov', 'summon', 'teleport'], ['win'], ['time', 'date', 'clock', 'what time is it'], ['home', 'go home'],
  ['light', 'ignite', 'kindle', 'burn', 'turn on', 'switch on', 'activate', 'set fire to'], ['make', 'build', 'create', 'craft', 'construct'],
  ['chop', 'cut', 'fell', 'saw'], ['catch', 'trap', 'hunt', 'capture'], ['dig', 'excavate'], ['sharpen', 'hone', 'whet', 'grind'],
  ['climb', 'scale', 'ascend', 'clamber', 'up', 'u', 'go up', 'climb up'],
];

/** A story's own words, with nothing in them that a line of grammar would take for syntax. */
export const literal = (phrase: string): string =>
  wordsOf(phrase)
    .filter((word) => !['the', 'a', 'an'].includes(word))
    .join(' ');

const groupOf = new Map(
  groups.toReversed().flatMap((group) => group.map((verb) => [verb, group] as const)),
);

/** A verb, and any others that mean the same. */
export const synonymsOf = (verb: string): readonly string[] =>
  groupOf.get(verb) ?? groupOf.get(literal(verb)) ?? [literal(verb)];

export const PARTICLE = '(up|down|on|off|in|into|out|at|for|over|through|open|to|with)';

/** The lines that do a verb to an object. */
export function linesFor(verb: string, object: string): string[] {
  const [usual = ''] = synonymsOf(verb);
  const lines = Object.hasOwn(forms, usual) ? forms[usual] : undefined;
  return (lines ?? [`${anyOf(...synonymsOf(verb))} ${PARTICLE}? _ (up|down|out|open|off|on)?`]).map(
    (line) => line.replace('_', object),
  );
}
