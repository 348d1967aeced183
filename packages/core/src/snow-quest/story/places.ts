import type { StoryDetail, StoryMap, StoryPlace } from '../../adventure/story/types.js';
import type { SnowQuestPlace } from '../ids.js';
import { picture } from './pictures.js';

/** A place may be dealt to any cell, so its prose names no direction and no neighbour. */
export const places: Record<SnowQuestPlace, StoryPlace> = {
  sledge: {
    name: 'Wrecked Sledge',
    words: ['sled', 'sleigh', 'start'],
    first:
      'Your sledge lies on its back in a drift, runners to the sky. The harness is empty, and the mailbag has burst.',
    again: 'Your sledge, a little more buried than before.',
    sound: 'A loose buckle ticks in the wind.',
    picture: picture('sledge'),
    scenery: [
      {
        words: ['sledge', 'sled', 'sleigh', 'runners', 'runner', 'wreck', 'back'],
        text: 'Eleven years without a late delivery. Four claw marks run the length of one side.',
      },
      {
        words: ['harness', 'buckle', 'dogs', 'dog', 'doggy', 'doggies'],
        text: 'Chewed through. The dogs always were the brains of the service.',
      },
      {
        words: ['mailbag', 'mail', 'post', 'catalogues'],
        text: 'Three hundred seed catalogues, gone with the wind.',
      },
      {
        words: ['marks', 'claws', 'tracks'],
        text: 'You lay your arm in one. It fits, with room for the other.',
      },
    ],
  },
  lair: {
    name: "Rimefang's Lair",
    words: ['cave'],
    first:
      'Icicles hang over the mouth of a cave, and bones crunch under your boots. What you took for a hill breathes out, and frost races across the rock. The Rimefang is asleep. It will stay so until you strike.',
    again: 'The Rimefang sleeps in the mouth of its cave, breathing out winter.',
    sound: 'A long breath in. A longer one out.',
    picture: picture('lair'),
    answers: [{ commands: ['enter', 'enter cave'], text: 'The Rimefang is lying in the way.' }],
    scenery: [
      { words: ['icicles', 'icicle'], text: 'They grow a little with every snore.' },
      {
        words: ['cave', 'mouth', 'lair', 'rock'],
        text: 'Far back, behind the beast, something is faintly green.',
      },
      { words: ['bones', 'bone'], text: 'Elk, mostly. One wears a helmet.' },
    ],
  },
  cabin: {
    name: 'Log Cabin',
    words: ['house', 'hut'],
    indoors: true,
    first:
      'The door is on the latch. Inside, an iron stove mutters to itself beside a bunk and a table. Someone has pinned a note to the wall.',
    again: 'The stove in the cabin is still muttering.',
    sound: 'The stove ticks. It is the best sound you know.',
    picture: picture('cabin'),
    answers: [
      {
        commands: ['feed stove', 'put stove'],
        text: 'It is well fed already, and mutters its thanks.',
      },
    ],
    scenery: [
      {
        words: ['stove', 'iron', 'smoke', 'chimney'],
        text: 'Squat, black and hot. You would marry it if it asked.',
      },
      {
        words: ['note', 'paper', 'message'],
        text: '"Gone south until this stops. Feed the stove. Do not feed the raven."',
      },
      { words: ['bunk', 'bed'], text: 'Straw, and a dent the shape of someone shorter.' },
      {
        words: ['table'],
        text: 'Notches count the days of winter. They go down one leg and start up the next.',
      },
      {
        words: ['door', 'latch'],
        text: 'Nobody here locks a door. It might be the one that someone needs.',
      },
      {
        words: ['cabin', 'wall', 'walls', 'logs'],
        text: 'Whole logs, chinked with moss and old socks.',
      },
    ],
  },
  chapel: {
    name: 'Stave Chapel',
    words: ['church'],
    indoors: true,
    first:
      'You shoulder the door shut, and the wind stops like a dropped plate. Candles burn before a painted saint. The pews smell of tar and wet wool.',
    again: 'Candles, pews and the painted saint. It is warm in the chapel.',
    sound: 'The rafters creak like a ship at anchor.',
    picture: picture('chapel'),
    scenery: [
      {
        words: ['candles', 'candle'],
        text: 'One for each household that left. They are not yours to move.',
      },
      {
        words: ['saint', 'painting', 'icon'],
        text: 'Saint Orla, patron of the overdue. She is shown stepping aside from a charging bull.',
      },
      {
        words: ['pews', 'pew', 'seats', 'tar', 'wool'],
        text: 'Built to keep a congregation awake.',
      },
      {
        words: ['door', 'chapel', 'rafters', 'cross'],
        text: 'Black pine, pegged together without a single nail.',
      },
    ],
  },
  igloo: {
    name: "Surveyor's Igloo",
    indoors: true,
    first:
      'You crawl down a tunnel into a dome of blue light. A hide covers the floor, and a notebook lies open beside a thermometer.',
    again: 'The blue hush of the igloo.',
    sound: 'Your own heart, slowing down.',
    picture: picture('igloo'),
    scenery: [
      {
        words: ['igloo', 'dome', 'tunnel', 'blocks', 'light'],
        text: 'Each block is numbered. The surveyor was that sort.',
      },
      { words: ['hide', 'floor', 'rug'], text: 'Reindeer, and kinder to the knees than it looks.' },
      {
        words: ['notebook', 'book', 'notes'],
        text: '"Day 40. It draws back a paw before it swipes. Tried dodging. The reach is remarkable. Am writing this left-handed. Bring a shield."',
      },
      {
        words: ['thermometer', 'degrees'],
        text: 'The mercury has gone into the bulb and will not come out.',
      },
    ],
  },
  forge: {
    name: 'Old Forge',
    indoors: true,
    first:
      'The smith has gone, but the hearth remembers: coals still glow under the ash. Horseshoes hang from a beam above the anvil and the slack bellows.',
    again: 'The coals of the forge glow on.',
    sound: 'A coal settles.',
    picture: picture('forge'),
    answers: [
      {
        commands: ['blow hearth', 'blow bellows', 'push bellows', 'squeeze bellows', 'use bellows'],
        text: 'The coals brighten, and a mouse complains.',
      },
    ],
    scenery: [
      {
        words: ['hearth', 'coals', 'coal', 'ash', 'forge'],
        text: 'Banked by someone who meant to come back.',
      },
      {
        words: ['horseshoes', 'horseshoe', 'shoe', 'beam'],
        text: 'All hung points up. It does not seem to have helped.',
      },
      { words: ['anvil'], text: 'Chalked on its side: "Blunt steel only annoys it."' },
      { words: ['smith'], text: 'Gone south with everyone else.' },
      { words: ['bellows'], text: 'Mice have moved in, and are raising a family.' },
      { words: ['mice', 'mouse'], text: 'Not receiving visitors.' },
    ],
  },
  spring: {
    name: 'Hot Spring',
    warm: true,
    first:
      'Steam rolls off a green pool, and the snow stops short all round it. Ferns crowd the wet rocks. You had forgotten that there was such a colour.',
    again: 'Steam, ferns and blessed warmth.',
    sound: 'The pool blups, contentedly.',
    picture: picture('spring'),
    answers: [
      {
        commands: ['drink', 'drink pool', 'taste pool'],
        text: 'One sip. It tastes exactly as it smells.',
      },
    ],
    scenery: [
      {
        words: ['pool', 'spring', 'water', 'steam'],
        text: 'As hot as tea, with a bouquet of old egg.',
      },
      { words: ['ferns', 'fern', 'colour'], text: 'A few square yards of June, holding out.' },
      {
        words: ['rocks', 'rock'],
        text: 'Warm as a cat. You lean on one for longer than you meant to.',
      },
    ],
  },
  mine: {
    name: 'Silver Mine',
    indoors: true,
    dark: true,
    first:
      'Your lantern wakes a thousand sparks in the walls. Rails run under sagging timbers to a cart, and end at a rockfall.',
    again: 'The walls of the mine glitter in the lantern light.',
    sound: 'A drip, a long way down.',
    picture: picture('mine'),
    scenery: [
      { words: ['sparks', 'walls', 'wall', 'mine'], text: 'Mica. It fooled the shareholders too.' },
      {
        words: ['rails', 'rail', 'cart'],
        text: 'The cart holds a lunch tin, and the tin holds an apology.',
      },
      { words: ['timbers', 'timber'], text: 'Holding up a mountain, and feeling it.' },
      { words: ['rockfall', 'rocks', 'tunnel'], text: 'The end of the line.' },
    ],
  },
  barrow: {
    name: "King's Barrow",
    indoors: true,
    dark: true,
    first:
      'Lantern light slides over carved spirals. A king lies on a slab in what is left of his crown. The air is dry and mild, and he seems glad of the company.',
    again: 'The old king keeps his mild, dry barrow.',
    sound: 'Nine hundred years of nothing much.',
    picture: picture('barrow'),
    scenery: [
      {
        words: ['spirals', 'spiral', 'carvings', 'walls', 'wall', 'barrow'],
        text: 'They tell a story: a beast draws breath, and a figure in furs runs straight at its throat.',
      },
      {
        words: ['king', 'skeleton', 'bones', 'company'],
        text: 'Shorter than in the songs, and smiling.',
      },
      { words: ['crown'], text: 'Green with age. It suits him better than it would you.' },
      { words: ['slab'], text: 'The runes say: "Borrow what you need. Finish what I started."' },
    ],
  },
  lake: {
    name: 'Frozen Lake',
    first:
      'The lake is a sheet of black glass, fringed with reeds. Far out, a stool stands by a fishing hole that has healed over. Shadows turn slowly under the ice.',
    again: 'Black ice, the stool and the fishing hole.',
    sound: 'The ice sings: long, falling notes from shore to shore.',
    picture: picture('lake'),
    scenery: [
      {
        words: ['lake', 'ice', 'glass', 'sheet', 'water'],
        text: 'A foot thick, and so clear that your stomach drops.',
      },
      {
        words: ['hole'],
        text: 'It freezes over in minutes. With an axe and a line, you could fish here.',
      },
      {
        words: ['shadows', 'shadow', 'fish'],
        text: 'Fish. Fat ones, with nobody to bother them since autumn.',
      },
      { words: ['stool'], text: 'Frozen to the spot, and worn to a shine by patience.' },
      { words: ['reeds', 'reed'], text: 'Each in its own sleeve of ice.' },
    ],
  },
  tower: {
    name: 'Lookout Tower',
    first:
      'A lookout stands on four long legs, still hoping to spot a forest fire. The ladder starts well above your head, beside a stout hook.',
    again: 'The lookout tower sways on its long legs.',
    sound: 'The struts hum.',
    picture: picture('tower'),
    scenery: [
      {
        words: ['tower', 'lookout', 'legs', 'struts', 'platform'],
        text: 'From the top you could map the whole valley.',
      },
      {
        words: ['ladder', 'rungs'],
        text: 'The lowest rungs went for kindling. With a rope, you could climb it.',
      },
      { words: ['hook'], text: 'It might have been put there for throwing a rope over.' },
    ],
  },
  falls: {
    name: 'Silent Falls',
    words: ['waterfall'],
    first:
      'A waterfall has been stopped halfway down its cliff. It stands in columns like a church organ, with the spray still hanging about its feet.',
    again: 'The waterfall has not moved.',
    sound: 'The place where a roar should be.',
    picture: picture('falls'),
    scenery: [
      {
        words: ['waterfall', 'falls', 'columns', 'column', 'ice', 'organ', 'water'],
        text: 'It froze in a single breath. A trout is in there, looking surprised.',
      },
      { words: ['cliff', 'rock'], text: 'Sheer, and glazed like a bun.' },
      { words: ['spray', 'feet'], text: 'Beads of ice, fine as sugar.' },
      { words: ['trout'], text: 'It will have quite a story, come the thaw.' },
    ],
  },
  glacier: {
    name: 'Blue Glacier',
    first:
      'A wall of ice leans over you, so blue that it seems lit from within. A crevasse splits it from top to bottom. It is pushing a heap of boulders ahead of it, in no hurry.',
    again: 'The glacier has come a hair closer.',
    sound: 'A groan, too low to hear except with your ribs.',
    picture: picture('glacier'),
    answers: [
      { commands: ['enter crevasse', 'down'], text: 'You would still be falling at the thaw.' },
    ],
    scenery: [
      {
        words: ['glacier', 'wall', 'ice'],
        text: 'Bubbles hang in it: air that nobody has breathed yet.',
      },
      { words: ['crevasse', 'crack'], text: 'You drop a snowball in, and get bored of waiting.' },
      {
        words: ['boulders', 'rocks', 'heap'],
        text: 'They have been travelling for a thousand years, by the slow post.',
      },
    ],
  },
  statue: {
    name: "Warden's Statue",
    tag: 'War',
    first:
      'A bronze woman stands on a plinth, one empty fist raised against the weather. Snow has given her a tall white hat. There is a plaque, and a bench for admiring her from.',
    again: 'The bronze Warden, still wearing her hat of snow.',
    sound: 'The wind whistles through her fist.',
    picture: picture('statue'),
    scenery: [
      {
        words: ['statue', 'woman', 'warden', 'bronze', 'fist', 'feet', 'lady'],
        text: 'She has the look of someone who knew when to duck.',
      },
      {
        words: ['plaque', 'plinth', 'sign'],
        text: '"HALLA, WARDEN. She watched what it did, and then she did something else."',
      },
      { words: ['hat'], text: 'She carries it off.' },
      { words: ['bench'], text: 'Upholstered in frost.' },
      { words: ['ice', 'block'], text: 'Hard as bronze. Only a fire would shift it.' },
    ],
  },
  pines: {
    name: 'Black Pines',
    words: ['forest'],
    first:
      'Pines close over you, their boughs bent low with snow. The air is sharp with resin. Dead branches jut from every trunk, dry as biscuit.',
    again: 'The dim aisles of the pines, with dead branches to spare.',
    sound: 'Somewhere a bough lets go of its snow, with a sigh.',
    picture: picture('pines'),
    scenery: [
      {
        words: ['pines', 'pine', 'trees', 'tree', 'trunk', 'boughs', 'bough', 'aisles', 'forest'],
        text: 'The only ones in the valley who dressed for this.',
      },
      {
        words: ['branches', 'branch', 'firewood', 'wood', 'sticks'],
        text: 'An axe would make firewood of them.',
      },
      { words: ['resin'], text: 'Amber beads. Now your mitten is sticky.' },
    ],
  },
  birches: {
    name: 'Birch Wood',
    first:
      'White trunks on white snow: the birches are hardly there at all. Their bark peels like old stamps. The tracks of a hare stitch in and out of the fallen branches.',
    again: 'Pale birches and fallen branches.',
    sound: 'Twigs click like knitting needles.',
    picture: picture('birches'),
    scenery: [
      {
        words: ['birches', 'birch', 'trees', 'tree', 'trunks', 'trunk', 'bark', 'twigs'],
        text: 'Marked all over with black dashes, like a telegram from the forest.',
      },
      {
        words: ['branches', 'branch', 'firewood', 'wood', 'sticks'],
        text: 'With an axe, they would make fine firewood.',
      },
      {
        words: ['tracks', 'footprints', 'bunny', 'hare'],
        text: 'Two long, two short, two long, and then a change of mind.',
      },
    ],
  },
  orchard: {
    name: 'Glass Orchard',
    first:
      'The frost caught these apple trees in blossom, and every petal is cased in ice. A beehive stands by the wall, under a stack of dead branches.',
    again: 'The orchard glitters, in blossom still.',
    sound: 'Ten thousand petals, chiming.',
    picture: picture('orchard'),
    scenery: [
      {
        words: ['trees', 'tree', 'orchard', 'apple', 'blossom', 'petal', 'petals'],
        text: 'Pink, perfect, and waiting.',
      },
      {
        words: ['beehive', 'hive', 'bees', 'honey'],
        text: 'You put your ear to it. Very faintly, they are still humming.',
      },
      {
        words: ['branches', 'branch', 'firewood', 'wood', 'stack', 'sticks'],
        text: 'Prunings, too long to carry. An axe would make firewood of them.',
      },
      { words: ['wall'], text: 'Dry stone, and just the height for stealing apples over.' },
    ],
  },
  oak: {
    name: 'Split Oak',
    first:
      'Lightning once split this oak to the roots, and both halves carried on regardless. One holds up a swing. The other drops dead branches.',
    again: 'The two halves of the oak, not speaking.',
    sound: 'The swing creaks.',
    picture: picture('oak'),
    answers: [
      {
        commands: [
          'swing',
          'swing swing',
          'enter swing',
          'sit swing',
          'push swing',
          'ride swing',
          'use swing',
          'play swing',
        ],
        text: 'You have one go, for the sake of morale. It is a very good swing.',
      },
    ],
    scenery: [
      {
        words: ['oak', 'tree', 'halves', 'half', 'roots', 'lightning'],
        text: 'Someone has carved "O + M" in it, and later, more shakily, "still".',
      },
      { words: ['swing'], text: 'A cushion of snow is having a turn.' },
      {
        words: ['branches', 'branch', 'firewood', 'wood', 'sticks'],
        text: 'Seasoned oak. All it needs is an axe.',
      },
    ],
  },
  stones: {
    name: 'Standing Stones',
    words: ['circle', 'stonehenge'],
    riddle: 'Nine grey sisters, never sat. Round they stand, and that is that.',
    first:
      'Nine grey stones stand in a ring, like sisters at a will-reading. Lichen maps their shoulders. Even the wind goes round.',
    again: 'Nine stones. You count them again, to be sure.',
    sound: 'The silence of someone who has just stopped talking.',
    picture: picture('stones'),
    scenery: [
      {
        words: ['stones', 'stone', 'ring', 'sisters', 'circle', 'shoulders'],
        text: 'They mark the midsummer sunrise, and have had nothing to do all year.',
      },
      { words: ['lichen'], text: 'Orange and grey. One patch is very like your postal district.' },
    ],
  },
  bridge: {
    name: 'Toll Bridge',
    riddle: 'Humps its back and never bends. Foot on both sides, joins the ends.',
    first:
      'A humpbacked bridge vaults a river that you could now simply walk across. A sign lists the tolls, above a box.',
    again: 'The humpbacked bridge, out of work.',
    sound: 'Under the ice, the river is talking in its sleep.',
    picture: picture('bridge'),
    answers: [
      {
        commands: ['pay', 'pay sign', 'pay box'],
        text: 'The post goes free. You pay that in full.',
      },
    ],
    scenery: [
      { words: ['bridge', 'arch'], text: 'No troll. He left in February.' },
      { words: ['river', 'ice', 'water'], text: 'Frozen in ripples, like a washboard.' },
      {
        words: ['sign', 'tolls', 'toll'],
        text: '"Walkers 1d. Sheep 2d. Post free." It is nice to be thought of.',
      },
      { words: ['box'], text: 'It holds a button and an IOU from a sheep.' },
    ],
  },
  mill: {
    name: 'Stopped Windmill',
    riddle: 'Four long arms and not one hand. Ate the wind and fed the land.',
    first:
      'A windmill holds its four sails out stiff, bearded with frost. The door is drifted shut. A spare millstone leans on the wall.',
    again: 'The windmill, with its arms out.',
    sound: 'Deep inside, a cog strains and gives up.',
    picture: picture('mill'),
    answers: [
      {
        commands: ['open door', 'enter door', 'dig door', 'enter windmill'],
        text: 'It is drifted shut, and nothing in there is worth having.',
      },
    ],
    scenery: [
      {
        words: ['windmill', 'mill', 'sails', 'sail', 'arms'],
        text: 'All this wind, and not a turn to show for it.',
      },
      { words: ['door'], text: 'Behind six feet of snow, or possibly flour.' },
      { words: ['millstone'], text: 'Too coarse for a blade, and too heavy for a backpack.' },
    ],
  },
  well: {
    name: 'Wishing Well',
    words: ['wishing'],
    riddle: 'One round mouth and one long throat. Swallows pennies, cannot float.',
    first:
      'A well stands alone under a little roof, its bucket frozen to the chain. Coins lie on the ice far below, every one a wish for the same thing.',
    again: 'The well, full of undelivered wishes.',
    sound: 'You say hello. The well says it back, colder.',
    picture: picture('well'),
    answers: [
      {
        commands: ['wish', 'wish well'],
        text: 'You wish for spring. The well has heard that one.',
      },
      {
        commands: ['down', 'enter well', 'climb well', 'jump well'],
        text: 'Getting down would be easy. You think better of it.',
      },
    ],
    scenery: [
      { words: ['well', 'roof', 'ice'], text: 'A long throat of mossy brick.' },
      {
        words: ['bucket', 'chain'],
        text: 'The bucket holds a perfect model of the inside of a bucket.',
      },
      {
        words: ['coins', 'coin', 'money', 'wish', 'wishes'],
        text: 'Out of reach, and spoken for.',
      },
    ],
  },
  ship: {
    name: 'Stranded Ship',
    words: ['boat'],
    riddle: 'Ribs but no heart, a bow but no knee. A long, long walk from the nearest sea.',
    first:
      'A two-masted ship sits upright in the snow, ninety miles from the sea. Her rigging is furred with frost. The figurehead declines to explain.',
    again: 'The ship, still ninety miles from the sea.',
    sound: 'A rope taps on a mast, keeping some old watch.',
    picture: picture('ship'),
    scenery: [
      { words: ['ship', 'boat', 'hull', 'sea'], text: 'The name on her bow is "Short Cut".' },
      {
        words: ['rigging', 'mast', 'masts'],
        text: 'Every line is as thick as your leg with rime.',
      },
      { words: ['figurehead'], text: 'A mermaid. Someone has knitted her a cardigan.' },
    ],
  },
  scarecrow: {
    name: "Scarecrow's Field",
    riddle: 'Has a hat but has no brain. Frightens no one. Guards no grain.',
    first:
      'A scarecrow in a top hat presides over a field of stubble. The fence has sunk to its chin. He looks even colder than you.',
    again: 'The scarecrow keeps his post. You respect that.',
    sound: 'Straw rustles, like someone about to speak.',
    picture: picture('scarecrow'),
    answers: [
      {
        commands: ['give scarecrow', 'put scarecrow'],
        text: 'He is too proud to accept, and you need it more.',
      },
    ],
    scenery: [
      {
        words: ['scarecrow', 'straw', 'post'],
        text: 'Turnip head, button eyes, and an air of having seen better fields.',
      },
      { words: ['hat'], text: 'Silk. A wren is wintering in it, and glares at you.' },
      {
        words: ['field', 'stubble', 'fence'],
        text: "Last year's barley. There has been no this year's.",
      },
    ],
  },
  ridge: {
    name: 'Aurora Ridge',
    first:
      'The ground falls away on both sides, and the sky catches fire. Green curtains of light ripple over a lonely cairn. For a moment you forget your feet.',
    again: 'The aurora ripples over the cairn.',
    sound: 'People say that the lights crackle. People are right.',
    picture: picture('ridge'),
    scenery: [
      {
        words: ['aurora', 'curtains', 'light', 'lights', 'sky'],
        text: 'Green, then rose, then a colour with no postcode.',
      },
      {
        words: ['cairn', 'stones'],
        text: 'Everyone who gets this far adds a pebble. You add yours.',
      },
      { words: ['ridge', 'sides'], text: 'As narrow as the back of a horse, and about as steady.' },
    ],
  },
};

export const scenery: StoryDetail[] = [
  {
    words: ['me', 'myself', 'self', 'carrier'],
    text: 'A post carrier in a regulation jacket, designed by someone in a warm office.',
  },
  {
    words: ['jacket', 'uniform', 'clothes', 'cap', 'boots', 'mitten', 'mittens'],
    text: 'Post Office issue. Smart, and little else.',
  },
  {
    words: ['hands', 'hand', 'fingers', 'toes', 'feet', 'head', 'face', 'arm'],
    text: 'All present, when last counted.',
  },
  {
    words: ['snow', 'drift', 'drifts', 'snowflakes', 'flakes', 'frost', 'ice', 'rime', 'snowball'],
    text: 'No two flakes alike, they say. You have stopped checking.',
  },
  { words: ['ground', 'floor', 'path'], text: 'Cold, hard, and at least reliably underfoot.' },
  {
    words: ['sky', 'stars', 'moon', 'sun', 'clouds', 'night'],
    text: 'It has been about four in the afternoon since November.',
  },
  {
    words: ['wind', 'air', 'weather', 'blizzard', 'storm', 'cold', 'winter'],
    text: 'It has come a long way to find your collar.',
  },
  { words: ['avalanche', 'pass'], text: 'Forty feet of snow lie across the only road home.' },
  {
    words: ['valley', 'mountains', 'mountain', 'peaks', 'cliffs', 'gorge'],
    text: 'Five miles by five, walled in on every side. The map shows what you know of it.',
  },
  { words: ['ceiling', 'roof'], text: 'You have come to think very highly of roofs.' },
];

export const map: StoryMap = {
  width: 5,
  height: 5,
  deed: 'explorer',
  edges: {
    north: 'To the north the mountains go straight up. Even the snow cannot get a grip.',
    east: 'To the east the ground ends at a gorge. You kick a stone in, and never hear it land.',
    south: 'The pass to the south is under forty feet of avalanche. That was your way home.',
    west: 'To the west is a wall of ice cliffs, calving blocks the size of post offices.',
  },
};
