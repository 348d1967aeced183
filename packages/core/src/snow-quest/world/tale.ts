import type { SnowQuestDeed, SnowQuestEnding } from '../types.js';
import type { Scenery } from './places.js';

export const opening =
  'It is the ninth of June, and it has been snowing since November. They say that a beast called the Rimefang has lain down in this valley, and that there will be no spring while it lives.\n\nYou only came to bring the post. But something has wrecked your sledge, an avalanche has shut the pass, and it seems that nobody else is coming.';

/** The part of the help that names the story's own places and people. */
export const primer = `Find gear good enough to slay the Rimefang. The people of the valley know where it is.

Walk: north, east, south, west (or n, e, s, w), 2 west, go to cabin
Look: look, examine sledge (or x), inventory (i), map, journal, score, health
Things: take all, drop, eat, use, light fire
People: talk to hermit, ask hermit about monster, give letter to hermit
Fight: attack, dodge, block, flee`;

export const darkness =
  'You feel your way in, out of the wind. It is pitch dark. With a lit lantern, you might see what is here.';

/** How to answer for a noun that has no description of its own, by where it came up. */
export const inPassing = {
  seen: 'You look again.',
  heard: 'You know only what you were told:',
  figure: 'That was only a figure of speech.',
  gone: 'You give it a moment of thought, which is all that it needs.',
};

/** What the prose names only in comparisons, and so is never there. */
export const figures =
  'plate anchor tea cat bun sugar biscuit stamps telegram washboard horse gown kitchen fudge miracle plank butter cartwheel spoon hammer nail doorbell needles';

export const campfire = 'Your fire burns here, warm and steady.';

export const campScenery: Scenery = {
  'fire campfire flames smoke': 'It will burn as long as you need it. Come back when you are cold.',
};

export const darkScenery: Scenery = {
  'dark darkness pitch doorway': 'Thick as felt. A lit lantern would deal with it.',
};

export const frozenIn =
  'The sword is frozen in, and the ice is too hard to chip. A fire would melt it.';

export const thawed =
  'The ice sweats, ticks, and lets go all at once. The sword rings on the ground, free for the taking.';

export const dugUp =
  "Three spoons, a monocle, somebody's tooth, and there: a silver bell. You pocket it.";

export const buried = 'The snow here is marked all over by the feet of a large bird.';

export const buriedScenery: Scenery = {
  'snow feet footprints prints tracks marks bird':
    'Something has been buried here. A shovel would tell what.',
};

export const deeds: Readonly<Record<SnowQuestDeed, { points: number; text: string }>> = {
  fish: { points: 5, text: 'catching a fish' },
  coat: { points: 10, text: 'earning the fur coat' },
  sword: { points: 10, text: 'freeing the sword' },
  shield: { points: 10, text: 'finding the shield' },
  bell: { points: 10, text: 'digging up the bell' },
  edge: { points: 10, text: 'sharpening the sword' },
  letter: { points: 10, text: 'delivering the post' },
  fox: { points: 5, text: 'making a friend' },
  tower: { points: 5, text: 'climbing the tower' },
  explorer: { points: 5, text: 'walking the whole valley' },
  monster: { points: 20, text: 'slaying the Rimefang' },
};

export const victory =
  'The Rimefang sways, sighs, and comes down like a roof of snow. Then there is a sound that you cannot place, until it comes again. It is a drip.';

export const endings: Readonly<
  Record<SnowQuestEnding, { title: string; text: string; cause?: string }>
> = {
  legend: {
    title: 'First Class',
    text: 'Every mile walked, every debt paid, every letter delivered. They put up a statue of you, with a small bronze fox on its foot.',
  },
  friends: {
    title: 'Signed For',
    text: 'Spring comes in an afternoon. You ride out over the pass with a hermit beside you, combing his beard and rehearsing an apology.',
  },
  untouched: {
    title: 'Not a Scratch',
    text: 'You walk out into the sun without a mark on you, and nobody ever believes a word. Somewhere, a hermit is still waiting for his post.',
  },
  narrow: {
    title: 'Damaged in Transit',
    text: 'Brenna finds you face down in the first crocuses, and carries you out. "Told you you\'d die," she says. "Glad to be wrong."',
  },
  thaw: {
    title: 'The Thaw',
    text: 'By evening the falls are roaring and the bees are out. It is only at the pass that you remember the last letter of your round.',
  },
  frozen: {
    title: 'Lost in the Post',
    cause: 'You froze to death.',
    text: 'You sit down, just for a moment, and it is not even cold any more. The snow tucks you in.',
  },
  unarmed: {
    title: 'Insufficient Postage',
    cause: 'You faced the Rimefang with no sword.',
    text: 'It was brave, to face the Rimefang without a sword. The raven tells the story often, as a comedy.',
  },
  fallen: {
    title: 'Return to Sender',
    cause: 'The Rimefang struck you down.',
    text: 'You came closer than anyone since the Warden. The Rimefang turns round three times, and the winter goes on.',
  },
};
