import type { StoryPerson } from '../../adventure/story/types.js';
import type { SnowQuestPerson } from '../ids.js';

export const people: Record<SnowQuestPerson, StoryPerson> = {
  trapper: {
    name: 'Brenna the trapper',
    words: ['trapper', 'brenna', 'woman', 'lady'],
    pronouns: ['her'],
    stranger: 'A trapper sits mending a snare. She is wearing two fur coats.',
    present: 'Brenna the trapper is here, mending her snare.',
    description: 'Broad, weathered, and careful with words, as if she had to carry them in.',
    scenery: [
      { words: ['snare'], text: 'Brass wire, and squirrel-sized.' },
      {
        words: ['coat', 'fur', 'furs'],
        text: 'Thick enough to stand up by itself. Your jacket feels thinner for looking.',
      },
    ],
    greeting: 'She looks at your jacket for some time. "Brenna," she says. "You\'ll die in that."',
    idle: '"Said my piece," says Brenna.',
    shrug: "\"Can't skin it, can't eat it. Don't know.\"",
    declines: '"No use to me," says Brenna. "Keep it."',
    affronted: 'Brenna raises one eyebrow. You find that you have thought better of it.',
    embraced: '"Warmth," says Brenna. "Sensible." She allows it for three seconds.',
    opinions: [
      {
        words: ['trapper', 'brenna', 'herself', 'snare', 'squirrel'],
        text: '"I trap. Lately, squirrel."',
      },
      { words: ['knee'], text: '"Elk."' },
      { words: ['hermit', 'osk'], text: '"Talks. Mostly right."' },
      { words: ['tinker', 'pim'], text: '"Good kid. Loud."' },
      {
        words: ['monster', 'rimefang', 'beast'],
        text: '"Set a trap for it once. It wore it a week."',
      },
      {
        words: ['winter', 'snow', 'cold', 'weather', 'blizzard'],
        text: '"Roof or fire, soon as you shiver. Blizzard comes, sit it out."',
      },
    ],
    trade: {
      wants: 'fish',
      gives: 'coat',
      deed: 'coat',
      thanks:
        'Brenna holds the fish in both hands. "Eight months of squirrel," she says, and has to look away. She drops her outer fur coat on your shoulders. It is like being forgiven.',
    },
  },
  hermit: {
    name: 'Osk the hermit',
    words: ['hermit', 'osk', 'man', 'teacher', 'schoolmaster', 'beard'],
    pronouns: ['him'],
    nearStart: true,
    stranger: 'An old hermit in a blanket is lecturing the empty air.',
    present: 'Osk the hermit is here, clearing his throat.',
    description:
      'A retired schoolmaster, mostly beard. He came here for solitude, and has been dying to tell someone about it.',
    scenery: [{ words: ['blanket'], text: 'Grey, and worn like a gown on speech day.' }],
    greeting:
      '"A pupil! That is, a visitor. Osk, hermit, formerly of the Upper School. You will be wanting to slay the Rimefang. Stand up straight and attend."',
    idle: '"That concludes the syllabus," says Osk. "The rest is practical."',
    shrug: '"A fascinating question, and not on the examination."',
    declines: '"I have renounced possessions," says Osk. "Correspondence is another matter."',
    affronted: '"See me afterwards," says Osk, and your arm drops by itself.',
    embraced: '"There, there," says Osk, from inside the beard. "Most irregular."',
    opinions: [
      {
        words: ['hermit', 'osk', 'himself', 'marit', 'lady', 'semicolon', 'soup'],
        text: '"There was a disagreement, with a lady, about a semicolon. I was right. It has been no comfort."',
      },
      {
        words: ['trapper', 'brenna'],
        text: '"A woman of few words. I have offered her some of mine."',
      },
      {
        words: ['tinker', 'pim'],
        text: '"Never once sat still. Mended the school clock, and it has run fast since."',
      },
      {
        words: ['winter', 'snow', 'cold', 'weather', 'blizzard'],
        text: '"The beast breathes it out, you see. No beast, no winter. Or only the usual amount."',
      },
      {
        words: ['warden', 'halla', 'king'],
        text: '"They each put it to sleep for a while. I should like it done properly."',
      },
    ],
    trade: {
      wants: 'letter',
      deed: 'letter',
      known: 'A hermit, and the last name on your round',
      thanks:
        'Osk reads the letter twice, and for once says nothing. "Marit," he manages. "She says that forty years is long enough to sulk, and there is soup." He blows his nose. "End this winter, would you? I find that I have somewhere to be."',
    },
  },
  tinker: {
    name: 'Pim the tinker',
    words: ['tinker', 'pim', 'girl', 'kid', 'child', 'tinkerer'],
    pronouns: ['her'],
    stranger: 'A young tinker, hung all over with pots, is hopping to keep warm.',
    present: 'Pim the tinker is here, clanking gently.',
    description:
      'About fourteen, and about half saucepan. The loop on her hat was made for a bell.',
    scenery: [
      { words: ['pots', 'pans', 'saucepans'], text: 'Eleven of them, and no two in the same key.' },
    ],
    greeting:
      "\"A customer! I'm Pim, pots mended, knives ground, you're not a customer are you, you're the post, never mind, you've got ears!\"",
    idle: '"That\'s everything, I think, that\'s never happened before," says Pim.',
    shrug: '"No idea, none, but if it\'s got a hole in it I can mend it."',
    declines: '"Ooh, no, lovely, but I\'ve nowhere left to hang it."',
    affronted: 'She is wearing eleven saucepans. You would only hurt yourself.',
    embraced: 'It is like hugging a kitchen. Pim beams.',
    opinions: [
      {
        words: ['tinker', 'pim', 'herself', 'pots', 'mum'],
        text: '"Third generation! I only came for the weekend."',
      },
      {
        words: ['hermit', 'osk'],
        text: '"He gave me a C for breathing, he said I never stopped to do any."',
      },
      {
        words: ['monster', 'rimefang', 'beast'],
        text: '"Big, horrible, don\'t go with an axe, a man went with an axe."',
      },
      {
        words: ['winter', 'snow', 'cold', 'weather', 'blizzard'],
        text: '"Great for business, everything cracks, only everyone\'s left."',
      },
    ],
    trade: {
      wants: 'bell',
      gives: 'whetstone',
      thanks:
        '"My BELL!" Pim hooks it to her hat, shakes her head to hear it, and is quiet for nearly a second. "It was Mum\'s. Here, the whetstone, take it, long strokes, away from you!"',
    },
  },
  raven: {
    name: 'the raven',
    words: ['raven', 'bird', 'crow', 'birdie', 'birdy', 'blackbird'],
    pronouns: ['it', 'him', 'her'],
    stranger: 'A raven looks you over, as if pricing you.',
    present: 'The raven is here, looking innocent.',
    description: 'Glossy, well fed, and plainly able to talk.',
    greeting: '"Not dead yet?" says the raven. "No hurry, pet."',
    idle: '"Said it once and said it plain. Shan\'t be saying it again."',
    shrug: "\"Doesn't glitter, doesn't bleed. Not a thing I'd ever need.\"",
    declines:
      '"Where\'s the pleasure, where\'s the thrill? Gifts are dull. I steal things, still."',
    affronted: 'The raven steps aside. "Missed," it says, and makes a note.',
    embraced: '"Hands," says the raven.',
    opinions: [
      {
        words: ['raven', 'bird', 'itself'],
        text: '"Black of feather, light of claw. Never proved in court of law."',
      },
      {
        words: ['monster', 'rimefang', 'beast'],
        text: '"Head goes down, then step aside. Those who didn\'t, mostly died."',
      },
      {
        words: ['tinker', 'pim'],
        text: '"Clanks and chatters, never stops. Shouldn\'t shine so. Things get dropped."',
      },
    ],
  },
  fox: {
    name: 'the fox',
    words: ['fox', 'vixen', 'animal', 'foxy', 'foxie'],
    pronouns: ['it', 'him', 'her'],
    stranger: 'A thin white fox watches your backpack.',
    present: 'The thin white fox is here, hoping for food.',
    description: 'White as the snow, with ears like two folded notes. She has had a hungry winter.',
    greeting:
      'The fox looks at you, at your backpack, and at you. It could hardly be clearer: food.',
    idle: 'The fox tilts her head, and listens better than most.',
    shrug: 'The fox sneezes.',
    declines: 'The fox sniffs it, and gives you a look. It is not food.',
    affronted: 'She is behind you before you have finished the thought, and you are ashamed of it.',
    embraced: 'She permits one ear to be scratched. It is the softest thing in the valley.',
    trade: {
      wants: 'food',
      deed: 'fox',
      thanks:
        'It is gone in two bites. The fox thinks it over, then comes and sits on your foot. It seems that you have a fox.',
      companion: {
        atHeel: 'The fox trots at your heel.',
        sated: 'The fox pushes it back with her nose. You need it more.',
        rescue:
          'It comes at you, but a streak of white is quicker. The fox sinks her teeth into its heel, and the blow goes wide. She will not manage that twice.',
      },
    },
  },
};
