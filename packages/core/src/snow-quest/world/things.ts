import type { SnowQuestDeed, SnowQuestThing } from '../ids.js';

export interface Thing {
  readonly name: string;
  /** Every word for it, parted by spaces. */
  readonly words: string;
  /** How it is named when it is missing, where "a" and its name will not do. */
  readonly needed?: string;
  /** Its line in the description of a place. */
  readonly lying: string;
  readonly description: string;
  /** Said on picking it up, where "You take it" is not enough. */
  readonly taken?: string;
  /** Said on eating it. Only food has this. */
  readonly eaten?: string;
  /** It is worn, and takes this much off the cold of each turn. */
  readonly warmth?: number;
  /** It is held ready, and to use it in a fight is to do this. */
  readonly wielded?: 'attack' | 'block';
  /** To throw it or tie it is to use it. */
  readonly isThrown?: true;
  /** The kind of place that it is dealt to, where it is frozen in, buried, or lost in the dark. */
  readonly site?: 'ice' | 'riddle' | 'dark';
  /** What is scored for getting it out of there. */
  readonly deed?: SnowQuestDeed;
}

export const things: Readonly<Record<SnowQuestThing, Thing>> = {
  axe: {
    name: 'axe',
    needed: 'an axe',
    words: 'axe ax hatchet weapon handle',
    wielded: 'attack',
    lying: "A woodcutter's axe has been left here.",
    description: 'Made for firewood and lake ice. It would only annoy a monster.',
    taken: 'You take the axe, and feel a little more like someone who might survive.',
  },
  rope: {
    name: 'rope',
    words: 'rope coil',
    isThrown: true,
    lying: 'A coil of rope lies here.',
    description: 'Thirty feet of good hemp, for climbing something worth the view.',
  },
  line: {
    name: 'fishing line',
    words: 'line fishing rod tackle cork',
    isThrown: true,
    lying: 'A fishing line lies here, wound on a cork.',
    description: 'Gut line and a tin lure. All it lacks is a lake.',
  },
  tinderbox: {
    name: 'tinderbox',
    words: 'tinderbox tinder flint matches match',
    lying: 'A dented tinderbox glints at your feet.',
    description: 'Flint, steel and charred cloth. It will light a lantern, or firewood.',
    taken: 'You take the tinderbox. It rattles, promisingly.',
  },
  lantern: {
    name: 'lantern',
    words: 'lantern lamp torch wick',
    lying: "A miner's lantern stands here.",
    description: 'Brass, and full of oil. A tinderbox would light it, or any flame.',
  },
  shovel: {
    name: 'shovel',
    words: 'shovel spade',
    lying: 'A shovel has been abandoned here, in despair.',
    description: 'Broad and sturdy. The valley is large, so it would help to know where to dig.',
  },
  scarf: {
    name: 'red scarf',
    words: 'scarf red muffler',
    warmth: 1,
    lying: 'A long red scarf lies in a heap.',
    description: 'Nine feet long, by a knitter who could not cast off. It slows the cold.',
    taken: 'You wind the scarf on, and on, and on. The cold will be slower to find you.',
  },
  letter: {
    name: 'letter',
    words: 'letter envelope address mail post',
    lying: 'One letter has not blown away.',
    description:
      'Addressed in violet ink to "Osk, the Hermit, Wherever He Has Got To". The last of your round.',
    taken: 'You take the letter. It is for Osk, the hermit. The post is the post.',
  },
  biscuits: {
    name: 'biscuits',
    words: 'biscuits biscuit packet rations food cookie',
    lying: 'A packet of biscuits lies here.',
    description: 'Post Office issue: food, or at a pinch a roof tile. They will restore one heart.',
    eaten: 'You win a long argument with the biscuits.',
  },
  cheese: {
    name: 'cheese',
    words: 'cheese wedge food',
    lying: 'Someone has left a wedge of cheese.',
    description: "Brown goat's cheese, sweet as fudge. It will restore one heart.",
    eaten: 'The cheese tastes of summer pasture, and somewhat of goat.',
  },
  chocolate: {
    name: 'chocolate',
    words: 'chocolate bar food',
    lying: 'A bar of chocolate lies here, like a miracle.',
    description: 'Dark, and still in its foil. It will restore one heart.',
    eaten: 'You mean to save half of the chocolate. You do not.',
  },
  fish: {
    name: 'fish',
    words: 'fish char food',
    lying: 'A fish lies here, stiff as a plank.',
    description: 'A fat, red-bellied char. It would restore one heart, or win somebody over.',
    eaten: 'You eat the fish in frozen shavings. It is far better than it sounds.',
  },
  firewood: {
    name: 'firewood',
    needed: 'firewood',
    words: 'firewood wood bundle kindling sticks log logs',
    lying: 'A bundle of firewood lies here.',
    description: 'Enough for one good fire, wherever you choose to light it.',
  },
  coat: {
    name: 'fur coat',
    words: 'coat fur furs parka',
    warmth: 2,
    lying: 'The fur coat lies here like a sleeping bear.',
    description:
      "Like wearing a friendly bear. It slows the cold, and turns the Rimefang's breath.",
    taken: 'You shrug the fur coat back on.',
  },
  sword: {
    name: 'blunt sword',
    needed: 'a sword',
    words: 'sword blade blunt keen weapon steel hilt',
    wielded: 'attack',
    site: 'ice',
    deed: 'sword',
    lying: "The Warden's sword lies here.",
    description:
      "The Warden's own, but the years have left it blunt. It would hurt the Rimefang. With a whetstone, it would hurt twice as much.",
    taken: 'You lift the sword. It seems to know more about this than you do.',
  },
  shield: {
    name: 'shield',
    words: 'shield buckler',
    wielded: 'block',
    site: 'dark',
    deed: 'shield',
    lying: 'A round shield lies here, face up.',
    description: 'Limewood and iron, scored by claws and never split. It will block a swipe.',
    taken: 'You slip the shield on to your arm. Now you can block.',
  },
  bell: {
    name: 'silver bell',
    words: 'bell silver',
    site: 'riddle',
    deed: 'bell',
    lying: 'A silver bell shines here.',
    description: 'No bigger than a plum. It is engraved: "Pim\'s. Give it BACK."',
  },
  whetstone: {
    name: 'whetstone',
    words: 'whetstone hone',
    lying: 'A whetstone lies here.',
    description: 'Blue slate, smooth as butter. It would sharpen a sword.',
  },
};

/** How things read once they have been changed. */
export const changedThings = {
  sword: {
    name: 'keen sword',
    description: 'Snowflakes that land on the edge fall off in halves.',
  },
  lantern: { name: 'lit lantern', description: 'It burns steadily, with oil enough for days.' },
};

export const thingIds = Object.keys(things) as SnowQuestThing[];
