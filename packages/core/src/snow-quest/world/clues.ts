import type {
  SnowQuestClue,
  SnowQuestDeed,
  SnowQuestPerson,
  SnowQuestPlace,
  SnowQuestThing,
} from '../ids.js';
import type { TaskId } from './tasks.js';

/** In `says` and `note`, `{place}` is filled in with where the subject is, so a clue is always true. */
export interface Clue {
  readonly by: SnowQuestPerson;
  /** Words that ask for it, parted by spaces. */
  readonly topic: string;
  /** What it points to: one of these three, the nearest place for a task, or nothing. */
  readonly thing?: SnowQuestThing;
  readonly person?: SnowQuestPerson;
  readonly place?: SnowQuestPlace;
  readonly task?: TaskId;
  /** It names the place only in a riddle, so the map stays unmarked. */
  readonly veiled?: true;
  /** The deed after which it is no longer worth telling. */
  readonly until: SnowQuestDeed;
  /** It is told only after this one, in a later conversation. */
  readonly after?: SnowQuestClue;
  /** It answers a riddle, so it can be guessed. These are the verdicts on a guess. */
  readonly guess?: { readonly right: string; readonly wrong: string };
  readonly says: string;
  readonly note: string;
}

/** Each character tells theirs in this order, skipping what the player no longer needs. */
export const clues: Readonly<Record<SnowQuestClue, Clue>> = {
  coat: {
    by: 'trapper',
    topic: 'coat coats fur trade',
    person: 'trapper',
    until: 'coat',
    says: '"Got a spare coat. Stops wind. Stops that thing\'s breath, too. Costs one fish."',
    note: 'Brenna will trade a fur coat for a fish, at {place}.',
  },
  lake: {
    by: 'trapper',
    topic: 'fish lake fishing food',
    place: 'lake',
    until: 'fish',
    says: '"Fish are at {place}. Axe for the ice. Line for the fish."',
    note: 'Fish at {place}, with an axe and a line.',
  },
  line: {
    by: 'trapper',
    topic: 'line rod',
    thing: 'line',
    until: 'fish',
    says: '"Saw a line at {place}. Would go myself. Knee."',
    note: 'A fishing line is at {place}.',
  },
  axe: {
    by: 'trapper',
    topic: 'axe',
    thing: 'axe',
    until: 'monster',
    says: '"Axe is at {place}. Good for wood. No good for monsters."',
    note: 'An axe is at {place}.',
  },
  hermit: {
    by: 'trapper',
    topic: 'hermit osk sword letter monster',
    person: 'hermit',
    until: 'monster',
    says: '"Want to kill it, ask the hermit. At {place}. Allow time."',
    note: 'The hermit knows about the monster. He is at {place}.',
  },
  fox: {
    by: 'trapper',
    topic: 'fox',
    person: 'fox',
    until: 'fox',
    says: '"White fox at {place}. Never could trap her. Stopped wanting to. Feed her, she\'ll stand by you."',
    note: 'A fox at {place} will stand by whoever feeds her.',
  },
  sword: {
    by: 'hermit',
    topic: 'sword weapon blade gear ice',
    thing: 'sword',
    until: 'sword',
    says: '"First: only the Warden\'s sword will cut that hide. It is at {place}, frozen in. And what undoes ice? Anyone? Fire. Light one beside it."',
    note: 'The sword is frozen in at {place}. A fire will free it.',
  },
  tinderbox: {
    by: 'hermit',
    topic: 'tinderbox tinder fire',
    thing: 'tinderbox',
    until: 'monster',
    says: '"Fire requires a tinderbox. I mislaid mine at {place}, while thinking."',
    note: 'A tinderbox is at {place}.',
  },
  wood: {
    by: 'hermit',
    topic: 'wood firewood fuel',
    task: 'chop',
    until: 'sword',
    says: '"Fuel may be chopped at {place}. With an axe, naturally. One would not think it needed saying, but I have taught."',
    note: 'Chop firewood at {place}, with an axe.',
  },
  monster: {
    by: 'hermit',
    topic: 'monster rimefang beast lair cave kill',
    place: 'lair',
    until: 'monster',
    says: '"The beast itself sleeps at {place}. Go with a sharp sword, a shield and a fur coat, or go as lunch."',
    note: 'It sleeps at {place}. Bring a sharp sword, a shield and a fur coat.',
  },
  tells: {
    by: 'hermit',
    topic: 'fight fighting attack beat defeat weakness tactics monster rimefang beast',
    until: 'monster',
    says: '"Learn this by heart. Head down: dodge. Paw back: block, with a shield. Deep breath: strike if you are in furs, and otherwise dodge. And when it stumbles, strike!"',
    note: 'Head down: dodge. Paw back: block. Deep breath: attack if in furs, or else dodge. Off balance: attack.',
  },
  tinker: {
    by: 'hermit',
    topic: 'tinker pim whetstone shield sharpen',
    person: 'tinker',
    until: 'monster',
    says: '"For an edge and a shield, consult young Pim, at {place}. Do not wait for a pause."',
    note: 'The tinker knows about edges and shields. She is at {place}.',
  },
  letter: {
    by: 'hermit',
    topic: 'letter post mail',
    thing: 'letter',
    until: 'letter',
    says: '"I don\'t suppose there was any post? No. There never is. Only I thought I saw an envelope, at {place}."',
    note: 'He hopes for the letter at {place}.',
  },
  whetstone: {
    by: 'tinker',
    topic: 'whetstone bell trade sword edge sharpen sharpening',
    person: 'tinker',
    until: 'edge',
    says: "\"I've a whetstone that'd put an edge on a pudding, and it's yours if you bring back my silver bell, that raven took it, right off my hat!\"",
    note: 'Pim will trade a whetstone for her silver bell, at {place}.',
  },
  raven: {
    by: 'tinker',
    topic: 'raven bird bell',
    person: 'raven',
    until: 'bell',
    says: '"It hangs about at {place}, and it talks, so make it tell you."',
    note: 'The raven that took the bell is at {place}.',
  },
  shield: {
    by: 'tinker',
    topic: 'shield gear',
    thing: 'shield',
    until: 'shield',
    says: '"There\'s a shield in {place}, I fell over it, only it\'s black as a kettle in there so light a lantern first."',
    note: 'A shield lies in the dark of {place}.',
  },
  lantern: {
    by: 'tinker',
    topic: 'lantern lamp light dark',
    thing: 'lantern',
    until: 'shield',
    says: '"I mended a lantern and left it at {place}, it just wants a tinderbox."',
    note: 'A lantern is at {place}. It needs a tinderbox.',
  },
  shovel: {
    by: 'tinker',
    topic: 'shovel spade dig',
    thing: 'shovel',
    until: 'bell',
    says: '"And it buries things, that bird, so you\'ll want the shovel from {place}."',
    note: 'A shovel is at {place}.',
  },
  trapper: {
    by: 'tinker',
    topic: 'trapper brenna coat',
    person: 'trapper',
    until: 'coat',
    says: "\"You've gone blue, did you know? Brenna's got a spare coat, she's at {place}.\"",
    note: 'The trapper has a spare coat. She is at {place}.',
  },
  riddle: {
    by: 'raven',
    topic: 'riddle bell',
    thing: 'bell',
    veiled: true,
    until: 'bell',
    says: '"Silver bell? I might know where. Riddle first, and then dig there: {riddle}"',
    note: 'Dig for the bell here: "{riddle}"',
  },
  scarf: {
    by: 'raven',
    topic: 'scarf cold',
    thing: 'scarf',
    until: 'coat',
    says: '"Frozen meat is hard to peck. Try {place}. Wrap your neck."',
    note: 'A scarf is at {place}.',
  },
  rope: {
    by: 'raven',
    topic: 'rope tower map',
    thing: 'rope',
    until: 'tower',
    says: '"Want to see the way I see? Climb the tower. Rope\'s the key." It jerks its beak toward {place}.',
    note: 'A rope for climbing the tower is at {place}.',
  },
  bell: {
    by: 'raven',
    topic: 'bell answer',
    thing: 'bell',
    after: 'riddle',
    guess: {
      right: '"Clever pet. Now off you trot. Take a spade, and dig the spot."',
      wrong: '"Dig there, pet, and dig all day. Wrong. But do guess anyway."',
    },
    until: 'bell',
    says: 'The raven sighs, and gives up rhyming. "It\'s at {place}. Dig. Honestly."',
    note: 'The bell is buried at {place}.',
  },
};

export const clueIds = Object.keys(clues) as SnowQuestClue[];
