import type { StoryAnswer, StoryAside } from '../../adventure/story/types.js';

/** Each verb brings its usual synonyms with it. */
export const asides: StoryAside[] = [
  {
    verbs: ['down'],
    text: 'Below you is snow, and below that, older snow. The ways on are north, east, south and west.',
    indoors: 'There is no cellar. The ways on are north, east, south and west.',
  },
  {
    verbs: ['left'],
    text: 'In all this white, only the compass means anything: north, east, south or west.',
  },
  { verbs: ['open'], withObject: 'You find no way to open {it}.' },
  { verbs: ['close'], withObject: 'Closing {it} would not keep this winter out.' },
  {
    verbs: ['unlock'],
    text: 'Nothing in this valley is locked.',
    withObject: 'Nothing in this valley is locked, least of all {it}.',
  },
  { verbs: ['lock'], text: 'You have no key, and there is nobody left to keep out.' },
  { verbs: ['push'], withObject: 'You lean on {it}. It is your boots that move.' },
  { verbs: ['pull', 'untie'], withObject: 'You give {it} a tug, and nothing comes of it.' },
  {
    verbs: ['turn', 'wind', 'switch'],
    text: 'You turn full circle. It is winter in every direction.',
    withObject: 'Whichever way you turn {it}, you are no further on.',
  },
  {
    verbs: ['shift', 'raise', 'lower'],
    withObject: 'There is nothing to be gained by shifting {it}.',
  },
  {
    verbs: ['load'],
    withObject:
      'There is nobody left to pull {it}, loaded or not. To go back to a saved game, "restore".',
  },
  {
    verbs: ['touch'],
    text: 'You feel about as well as can be expected.',
    withObject: 'Through your mittens, {it} feels much like mittens.',
  },
  {
    verbs: ['rub'],
    text: 'You brush off the snow. More arrives.',
    withObject: 'You give {it} a rub. No genie.',
  },
  {
    verbs: ['smell'],
    text: 'Snow, pine, and a long way off, wet animal.',
    withObject: 'You sniff {it}, and your nostrils freeze together.',
    indoors: 'Damp wool, drying. That would be you.',
  },
  {
    verbs: ['taste'],
    text: 'You catch a snowflake on your tongue. Same as the last.',
    withObject: 'Lick {it}, in this frost? Remember your cousin.',
  },
  {
    verbs: ['drink'],
    text: 'You melt a little snow in your mouth. Thirst, at least, is not a problem here.',
  },
  {
    verbs: ['sit'],
    text: 'You take the weight off your feet for a moment. They had a list of complaints ready.',
  },
  {
    verbs: ['lie'],
    text: 'You lie down and make a snow angel. It looks cold too.',
    indoors: 'You stretch out for a moment, and get up while you still want to.',
  },
  { verbs: ['stand'], text: 'You are on your feet, and mean to stay on them.' },
  {
    verbs: ['sleep'],
    text: 'People who doze off in this weather are found in spring. To pass time, "wait".',
    indoors: 'If you slept now, you would never get up. To pass time, "wait".',
  },
  {
    verbs: ['jump'],
    text: 'You jump, and land a foot deeper than you started.',
    indoors: 'You jump, and find the ceiling.',
  },
  { verbs: ['swim'], text: 'Getting wet would be lovely. It is the getting out that kills you.' },
  {
    verbs: ['crawl'],
    text: 'You go on tiptoe. The snow squeaks anyway.',
    indoors: 'You go on tiptoe. Your boots squeak anyway.',
  },
  { verbs: ['hide'], text: 'The snow is hiding things as fast as it can, without your help.' },
  { verbs: ['fly'], text: 'Airmail is a different department.' },
  { verbs: ['ride', 'row'], text: 'Nothing here is going anywhere. It will have to be boots.' },
  { verbs: ['cross'], text: 'You go over and come back. To leave, go north, east, south or west.' },
  {
    verbs: ['shout'],
    text: 'You shout. The mountains pass it round, and hand it back.',
    indoors: 'You shout, and wish that you had done it outside.',
  },
  {
    verbs: ['sing'],
    text: 'You manage a verse of "The Post Goes Through". It has never seemed so optimistic.',
  },
  { verbs: ['whistle'], text: 'You whistle for the dogs. Somewhere far away, they feel guilty.' },
  { verbs: ['dance'], text: 'You do the two-step of all cold people, without meaning to.' },
  { verbs: ['play'], text: 'There will be time for games when there is grass to play them on.' },
  {
    verbs: ['pray'],
    text: 'You ask for an early spring, and have the feeling that you are the answer.',
  },
  { verbs: ['name'], text: 'A good name. You will keep it between the two of you.' },
  { verbs: ['wish'], text: 'You wish for warm feet. Everyone does.' },
  { verbs: ['laugh'], text: 'Your laugh hangs in the air, a small white cloud.' },
  { verbs: ['cry'], text: 'You allow yourself a moment. Then you square your cap.' },
  { verbs: ['wave'], text: 'You make the gesture with a certain official dignity.' },
  {
    verbs: ['knock'],
    text: 'You give the double knock of your profession. Nobody comes.',
    withObject: 'You give {it} the double knock of your profession. Nobody comes.',
  },
  { verbs: ['ring'], withObject: 'You get one small, cold note out of {it}.' },
  {
    verbs: ['shake'],
    text: 'You are shaking already.',
    withObject: 'You shake {it}. A little snow falls off.',
  },
  { verbs: ['squeeze'], withObject: 'You squeeze {it}, but have no feeling in your fingers.' },
  {
    verbs: ['blow'],
    text: 'You blow on your hands. It helps for as long as it lasts.',
    withObject: 'You blow on {it}, to no effect.',
  },
  {
    verbs: ['fill'],
    withObject: 'There is only snow to fill {it} with, and that will happen by itself.',
  },
  { verbs: ['empty'], text: 'Nothing has poured in this valley since November.' },
  { verbs: ['cook'], text: 'You are no cook. Any food here can be eaten as it is.' },
  {
    verbs: ['extinguish'],
    text: 'Put out a flame, in this winter? You could not bring yourself to.',
  },
  { verbs: ['tear'], withObject: 'Damaging {it} would mean filling in a form.' },
  { verbs: ['fix'], text: 'It is all past mending until the thaw.' },
  { verbs: ['write'], text: 'Your ink is frozen. Happily, your "journal" keeps itself.' },
  {
    verbs: ['count'],
    text: 'One valley, twenty-five places, and more snowflakes than you have fingers left for.',
  },
  { verbs: ['buy'], text: 'Money is no good here. People trade: "give" them what they want.' },
  { verbs: ['shoot'], text: 'The Post Office does not issue firearms. You have asked.' },
  { verbs: ['plant'], text: 'Nothing will grow until the Rimefang is gone.' },
  { verbs: ['damn'], text: 'It warms the air, briefly.' },
  { verbs: ['spit'], text: 'It lands with a clink.' },
  { verbs: ['smoke'], text: 'In this cold, everybody does.' },
  { verbs: ['stop'], text: 'Take your time. The cold only builds when you walk, work or wait.' },
  { verbs: ['die'], text: 'Not with post still to deliver. Ask "what now" if you are at a loss.' },
  { verbs: ['xyzzy'], text: 'A hollow voice says, "Wrong cave."' },
  { verbs: ['win'], text: 'That is the spirit. It will take a sword as well.' },
  {
    verbs: ['time'],
    text: 'It is the ninth of June, and about four in the afternoon. It always is.',
  },
  {
    verbs: ['home'],
    text: 'The only road home is under an avalanche. End the winter, and it will thaw.',
  },
  {
    verbs: ['light'],
    withObject: 'Setting light to {it} would help nobody. Firewood burns better.',
  },
  { verbs: ['make'], text: 'With these fingers, the only thing that you could make is a fire.' },
  { verbs: ['sharpen'], withObject: 'A sword is worth sharpening, but not {it}.' },
  {
    verbs: ['climb'],
    text: 'Nothing here would repay the climb. The ways on are north, east, south and west.',
    withObject: 'Climbing {it} would gain you nothing. For a view, find a tower.',
  },
];

export const answers: StoryAnswer[] = [
  {
    commands: ['make snowman', 'make snowball'],
    text: 'You make a small one. It looks at you as if you should be getting on.',
  },
  { commands: ['throw snowball'], text: 'A fine throw. The winter does not notice.' },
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

// prettier-ignore
export const figures = [
  'plate', 'anchor', 'tea', 'cat', 'bun', 'sugar', 'biscuit', 'stamps', 'telegram', 'washboard', 'horse', 'gown',
  'kitchen', 'fudge', 'miracle', 'plank', 'butter', 'cartwheel', 'spoon', 'hammer', 'nail', 'doorbell', 'needles',
];
