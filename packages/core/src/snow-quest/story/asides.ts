import type { StoryAnswer, StoryAside } from '../../adventure/story/types.js';

export const asides: StoryAside[] = [
  {
    verbs: ['northeast', 'northwest', 'southeast', 'southwest', 'ne', 'nw', 'se', 'sw'],
    text: 'The drifts allow no short cuts. Go north, east, south or west.',
  },
  {
    verbs: ['down', 'd', 'descend', 'climb down'],
    text: 'Below you is snow, and below that, older snow. The ways on are north, east, south and west.',
    indoors: 'There is no cellar. The ways on are north, east, south and west.',
  },
  {
    verbs: [
      'left',
      'right',
      'forward',
      'ahead',
      'straight',
      'turn left',
      'turn right',
      'turn around',
      'fore',
      'aft',
    ],
    text: 'In all this white, only the compass means anything: north, east, south or west.',
  },
  { verbs: ['open', 'unwrap', 'unfold'], withObject: 'You find no way to open {it}.' },
  { verbs: ['close', 'shut'], withObject: 'Closing {it} would not keep this winter out.' },
  {
    verbs: ['unlock', 'pick lock', 'lock'],
    text: 'Nothing in this valley is locked.',
    withObject: 'Nothing in this valley is locked, least of all {it}.',
  },
  {
    verbs: ['push', 'press', 'nudge', 'shift', 'slide', 'raise', 'lower', 'squeeze', 'pump'],
    withObject: 'You lean on {it}. It is your boots that move.',
  },
  {
    verbs: ['pull', 'tug', 'drag', 'untie'],
    withObject: 'You give {it} a tug, and nothing comes of it.',
  },
  {
    verbs: [
      'turn',
      'twist',
      'spin',
      'flip',
      'wind',
      'screw',
      'unscrew',
      'switch',
      'plug',
      'unplug',
      'connect',
      'disconnect',
      'dial',
    ],
    text: 'You turn full circle. It is winter in every direction.',
    withObject: 'Whichever way you turn {it}, you are no further on.',
  },
  {
    verbs: ['touch', 'feel'],
    text: 'You feel about as well as can be expected.',
    withObject: 'Through your mittens, {it} feels much like mittens.',
  },
  {
    verbs: ['rub', 'polish', 'wipe', 'clean', 'brush', 'scrub', 'scrape', 'clear'],
    text: 'You brush off the snow. More arrives.',
    withObject: 'You give {it} a rub. No genie.',
  },
  {
    verbs: ['smell', 'sniff'],
    text: 'Snow, pine, and a long way off, wet animal.',
    withObject: 'You sniff {it}, and your nostrils freeze together.',
    indoors: 'Damp wool, drying. That would be you.',
  },
  {
    verbs: ['taste', 'lick'],
    text: 'You catch a snowflake on your tongue. Same as the last.',
    withObject: 'Lick {it}, in this frost? Remember your cousin.',
  },
  {
    verbs: ['drink', 'sip'],
    text: 'You melt a little snow in your mouth. Thirst, at least, is not a problem here.',
  },
  {
    verbs: ['sit', 'sit down', 'sit on', 'kneel', 'crouch'],
    text: 'You take the weight off your feet for a moment. They had a list of complaints ready.',
  },
  {
    verbs: ['lie', 'lie down'],
    text: 'You lie down and make a snow angel. It looks cold too.',
    indoors: 'You stretch out for a moment, and get up while you still want to.',
  },
  {
    verbs: ['stand', 'stand up', 'get up', 'get off', 'get down'],
    text: 'You are on your feet, and mean to stay on them.',
  },
  {
    verbs: ['sleep', 'nap', 'doze', 'dream', 'go to sleep'],
    text: 'People who doze off in this weather are found in spring. To pass time, "wait".',
    indoors: 'If you slept now, you would never get up. To pass time, "wait".',
  },
  {
    verbs: ['jump', 'leap', 'hop', 'skip'],
    text: 'You jump, and land a foot deeper than you started.',
    indoors: 'You jump, and find the ceiling.',
  },
  {
    verbs: ['swim', 'bath', 'bathe', 'paddle', 'wash'],
    text: 'Getting wet would be lovely. It is the getting out that kills you.',
  },
  {
    verbs: ['crawl', 'creep', 'sneak', 'tiptoe'],
    text: 'You go on tiptoe. The snow squeaks anyway.',
    indoors: 'You go on tiptoe. Your boots squeak anyway.',
  },
  {
    verbs: ['hide', 'cover', 'bury'],
    text: 'The snow is hiding things as fast as it can, without your help.',
  },
  { verbs: ['fly'], text: 'Airmail is a different department.' },
  {
    verbs: ['ride', 'drive', 'mount', 'sail', 'row', 'ski', 'skate'],
    text: 'Nothing here is going anywhere. It will have to be boots.',
  },
  {
    verbs: ['cross', 'pass'],
    text: 'You go over and come back. To leave, go north, east, south or west.',
  },
  {
    verbs: ['shout', 'yell', 'scream', 'call'],
    text: 'You shout. The mountains pass it round, and hand it back.',
    indoors: 'You shout, and wish that you had done it outside.',
  },
  {
    verbs: ['sing', 'hum', 'whistle'],
    text: 'You manage a verse of "The Post Goes Through". It has never seemed so optimistic.',
  },
  { verbs: ['dance'], text: 'You do the two-step of all cold people, without meaning to.' },
  {
    verbs: ['pray', 'meditate', 'wish'],
    text: 'You ask for an early spring, and have the feeling that you are the answer.',
  },
  { verbs: ['name'], text: 'A good name. You will keep it between the two of you.' },
  {
    verbs: ['wave', 'salute', 'nod', 'point', 'clap', 'snap', 'smile', 'laugh', 'joke'],
    text: 'You make the gesture with a certain official dignity.',
  },
  {
    verbs: ['knock', 'tap', 'bang'],
    text: 'You give the double knock of your profession. Nobody comes.',
    withObject: 'You give {it} the double knock of your profession. Nobody comes.',
  },
  {
    verbs: ['shake', 'ring'],
    text: 'You are shaking already.',
    withObject: 'You shake {it}. A little snow falls off.',
  },
  {
    verbs: ['blow', 'breathe'],
    text: 'You blow on your hands. It helps for as long as it lasts.',
    withObject: 'You blow on {it}, to no effect.',
  },
  { verbs: ['cook'], text: 'You are no cook. Any food here can be eaten as it is.' },
  {
    verbs: ['extinguish', 'turn off', 'switch off', 'put out', 'blow out'],
    text: 'Put out a flame, in this winter? You could not bring yourself to.',
  },
  {
    verbs: ['buy', 'order', 'shop'],
    text: 'Money is no good here. People trade: "give" them what they want.',
  },
  { verbs: ['shoot'], text: 'The Post Office does not issue firearms. You have asked.' },
  {
    verbs: ['damn', 'wtf', 'curse', 'shit', 'fuck', 'insult', 'spit', 'pee'],
    text: 'It warms the air, briefly.',
  },
  {
    verbs: ['stop', 'freeze', 'relax'],
    text: 'Take your time. The cold only builds when you walk, work or wait.',
  },
  {
    verbs: ['die', 'surrender', 'give up'],
    text: 'Not with post still to deliver. Ask "what now" if you are at a loss.',
  },
  {
    verbs: ['xyzzy', 'plugh', 'plover', 'magic', 'spell', 'spells'],
    text: 'A hollow voice says, "Wrong cave."',
  },
  {
    verbs: [
      'tear',
      'rip',
      'peel',
      'fold',
      'bend',
      'scratch',
      'fill',
      'scoop',
      'plant',
      'count',
      'smoke',
      'cry',
      'panic',
      'win',
      'fix',
      'repair',
      'mend',
      'empty',
      'pour',
      'spill',
      'spray',
      'water',
      'write',
      'type',
      'sign',
      'paint',
      'erase',
      'play',
      'time',
    ],
    text: 'That would pass the time, but it would not end the winter.',
  },
  {
    verbs: ['home'],
    text: 'The only road home is under an avalanche. End the winter, and it will thaw.',
  },
];

export const answers: StoryAnswer[] = [
  { commands: ['open letter'], text: "Open somebody else's letter? You would sooner freeze." },
  {
    commands: ['ring bell', 'shake bell'],
    text: 'Ting. It is the smallest, clearest sound in the valley.',
  },
  {
    commands: ['open door', 'close door'],
    text: 'It is best left shut. To leave, go north, east, south or west.',
  },
];

export const containers = ['box', 'tinderbox', 'mailbag', 'notebook', 'biscuits', 'chocolate'];

export const figures = [
  'plate',
  'anchor',
  'tea',
  'cat',
  'bun',
  'sugar',
  'biscuit',
  'stamps',
  'telegram',
  'washboard',
  'horse',
  'gown',
  'kitchen',
  'fudge',
  'miracle',
  'plank',
  'butter',
  'cartwheel',
  'spoon',
  'hammer',
  'nail',
  'doorbell',
  'needles',
];

export const parserWording = {};
