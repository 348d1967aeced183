import type { StoryDeed, StoryEnding } from '../../adventure/story/types.js';
import type { SnowQuestDeed, SnowQuestEnding } from '../ids.js';

export const deeds: Record<SnowQuestDeed, StoryDeed> = {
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
  monster: {
    points: 20,
    text: 'slaying the Rimefang',
    told: 'The Rimefang sways, sighs, and comes down like a roof of snow. Then there is a sound that you cannot place, until it comes again. It is a drip.',
  },
};

export const endings: Record<SnowQuestEnding, StoryEnding> = {
  legend: {
    fullScore: true,
    title: 'First Class',
    text: 'Every mile walked, every debt paid, every letter delivered. They put up a statue of you, with a small bronze fox on its foot.',
  },
  friends: {
    after: 'letter',
    title: 'Signed For',
    text: 'Spring comes in an afternoon. You ride out over the pass with a hermit beside you, combing his beard and rehearsing an apology.',
  },
  narrow: {
    lastHeart: true,
    title: 'Damaged in Transit',
    text: 'Brenna finds you face down in the first crocuses, and carries you out. "Told you you\'d die," she says. "Glad to be wrong."',
  },
  untouched: {
    unhurt: true,
    title: 'Not a Scratch',
    text: 'You walk out into the sun without a mark on you, and nobody ever believes a word. Somewhere, a hermit is still waiting for his post.',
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
