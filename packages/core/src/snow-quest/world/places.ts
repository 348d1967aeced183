import type { SnowQuestDirection, SnowQuestPlace } from '../types.js';

/** Descriptions, each under the words that name it, parted by spaces. */
export type Scenery = Readonly<Record<string, string>>;

/** A place may be dealt to any cell, so its prose names no direction and no neighbour. */
export interface Place {
  readonly name: string;
  /** Three letters for the map, if not the first of its id. */
  readonly tag?: string;
  /** Words for it besides its id and those of its name, parted by spaces. */
  readonly words?: string;
  readonly first: string;
  readonly again: string;
  readonly scenery: Scenery;
  readonly sound: string;
  /** Its own answers to commands, each under a verb and the first word for a noun, parted by commas. */
  readonly replies?: Readonly<Record<string, string>>;
  /** Something burns here that will light the lantern. */
  readonly flame?: true;
  /** Under a roof, and so out of the cold. */
  readonly indoors?: true;
  /** Warm although it is outdoors. */
  readonly warm?: true;
  /** Nothing can be seen without the lantern. The shield lies in one such place. */
  readonly dark?: true;
  /** Firewood can be cut here. */
  readonly wooded?: true;
  /** The sword may be frozen in here, as this sentence says. */
  readonly ice?: string;
  /** The bell may be buried here, and this is the raven's riddle for it. */
  readonly riddle?: string;
}

export const places: Readonly<Record<SnowQuestPlace, Place>> = {
  sledge: {
    name: 'Wrecked Sledge',
    words: 'sled sleigh start',
    first:
      'Your sledge lies on its back in a drift, runners to the sky. The harness is empty, and the mailbag has burst.',
    again: 'Your sledge, a little more buried than before.',
    sound: 'A loose buckle ticks in the wind.',
    scenery: {
      'sledge sled sleigh runners runner wreck back':
        'Eleven years without a late delivery. Four claw marks run the length of one side.',
      'harness buckle dogs dog doggies':
        'Chewed through. The dogs always were the brains of the service.',
      'mailbag mail post catalogues': 'Three hundred seed catalogues, gone with the wind.',
      'marks claws tracks': 'You lay your arm in one. It fits, with room for the other.',
    },
  },
  lair: {
    name: "Rimefang's Lair",
    words: 'cave',
    first:
      'Icicles hang over the mouth of a cave, and bones crunch under your boots. What you took for a hill breathes out, and frost races across the rock. The Rimefang is asleep. It will stay so until you strike.',
    again: 'The Rimefang sleeps in the mouth of its cave, breathing out winter.',
    sound: 'A long breath in. A longer one out.',
    replies: { 'enter,enter cave': 'The Rimefang is lying in the way.' },
    scenery: {
      'icicles icicle': 'They grow a little with every snore.',
      'cave mouth lair rock': 'Far back, behind the beast, something is faintly green.',
      'bones bone': 'Elk, mostly. One wears a helmet.',
    },
  },
  cabin: {
    name: 'Log Cabin',
    words: 'house hut',
    flame: true,
    indoors: true,
    first:
      'The door is on the latch. Inside, an iron stove mutters to itself beside a bunk and a table. Someone has pinned a note to the wall.',
    again: 'The stove in the cabin is still muttering.',
    sound: 'The stove ticks. It is the best sound you know.',
    replies: { 'feed stove,put stove': 'It is well fed already, and mutters its thanks.' },
    scenery: {
      'stove iron smoke chimney': 'Squat, black and hot. You would marry it if it asked.',
      'note paper message': '"Gone south until this stops. Feed the stove. Do not feed the raven."',
      'bunk bed': 'Straw, and a dent the shape of someone shorter.',
      table: 'Notches count the days of winter. They go down one leg and start up the next.',
      'door latch': 'Nobody here locks a door. It might be the one that someone needs.',
      'cabin wall walls logs': 'Whole logs, chinked with moss and old socks.',
    },
  },
  chapel: {
    name: 'Stave Chapel',
    words: 'church',
    flame: true,
    indoors: true,
    first:
      'You shoulder the door shut, and the wind stops like a dropped plate. Candles burn before a painted saint. The pews smell of tar and wet wool.',
    again: 'Candles, pews and the painted saint. It is warm in the chapel.',
    sound: 'The rafters creak like a ship at anchor.',
    scenery: {
      'candles candle': 'One for each household that left. They are not yours to move.',
      'saint painting icon':
        'Saint Orla, patron of the overdue. She is shown stepping aside from a charging bull.',
      'pews pew tar wool': 'Built to keep a congregation awake.',
      'door chapel rafters cross': 'Black pine, pegged together without a single nail.',
    },
  },
  igloo: {
    name: "Surveyor's Igloo",
    indoors: true,
    first:
      'You crawl down a tunnel into a dome of blue light. A hide covers the floor, and a notebook lies open beside a thermometer.',
    again: 'The blue hush of the igloo.',
    sound: 'Your own heart, slowing down.',
    scenery: {
      'igloo dome tunnel blocks light': 'Each block is numbered. The surveyor was that sort.',
      'hide floor rug': 'Reindeer, and kinder to the knees than it looks.',
      'notebook book':
        '"Day 40. It draws back a paw before it swipes. Tried dodging. The reach is remarkable. Am writing this left-handed. Bring a shield."',
      thermometer: 'The mercury has gone into the bulb and will not come out.',
    },
  },
  forge: {
    name: 'Old Forge',
    flame: true,
    indoors: true,
    first:
      'The smith has gone, but the hearth remembers: coals still glow under the ash. Horseshoes hang from a beam above the anvil and the slack bellows.',
    again: 'The coals of the forge glow on.',
    sound: 'A coal settles.',
    replies: {
      'blow hearth,blow bellows,push bellows,use bellows':
        'The coals brighten, and a mouse complains.',
    },
    scenery: {
      'hearth coals coal ash forge': 'Banked by someone who meant to come back.',
      'horseshoes horseshoe beam': 'All hung points up. It does not seem to have helped.',
      anvil: 'Chalked on its side: "Blunt steel only annoys it."',
      smith: 'Gone south with everyone else.',
      bellows: 'Mice have moved in, and are raising a family.',
      'mice mouse': 'Not receiving visitors.',
    },
  },
  spring: {
    name: 'Hot Spring',
    warm: true,
    first:
      'Steam rolls off a green pool, and the snow stops short all round it. Ferns crowd the wet rocks. You had forgotten that there was such a colour.',
    again: 'Steam, ferns and blessed warmth.',
    sound: 'The pool blups, contentedly.',
    replies: { 'drink,drink pool,taste pool': 'One sip. It tastes exactly as it smells.' },
    scenery: {
      'pool spring water steam': 'As hot as tea, with a bouquet of old egg.',
      'ferns fern colour': 'A few square yards of June, holding out.',
      'rocks rock': 'Warm as a cat. You lean on one for longer than you meant to.',
    },
  },
  mine: {
    name: 'Silver Mine',
    indoors: true,
    dark: true,
    first:
      'Your lantern wakes a thousand sparks in the walls. Rails run under sagging timbers to a cart, and end at a rockfall.',
    again: 'The walls of the mine glitter in the lantern light.',
    sound: 'A drip, a long way down.',
    scenery: {
      'sparks walls wall mine': 'Mica. It fooled the shareholders too.',
      'rails rail cart': 'The cart holds a lunch tin, and the tin holds an apology.',
      'timbers timber': 'Holding up a mountain, and feeling it.',
      'rockfall rocks tunnel': 'The end of the line.',
    },
  },
  barrow: {
    name: "King's Barrow",
    indoors: true,
    dark: true,
    first:
      'Lantern light slides over carved spirals. A king lies on a slab in what is left of his crown. The air is dry and mild, and he seems glad of the company.',
    again: 'The old king keeps his mild, dry barrow.',
    sound: 'Nine hundred years of nothing much.',
    scenery: {
      'spirals spiral carvings walls wall barrow':
        'They tell a story: a beast draws breath, and a figure in furs runs straight at its throat.',
      'king skeleton bones company': 'Shorter than in the songs, and smiling.',
      crown: 'Green with age. It suits him better than it would you.',
      slab: 'The runes say: "Borrow what you need. Finish what I started."',
    },
  },
  lake: {
    name: 'Frozen Lake',
    first:
      'The lake is a sheet of black glass, fringed with reeds. Far out, a stool stands by a fishing hole that has healed over. Shadows turn slowly under the ice.',
    again: 'Black ice, the stool and the fishing hole.',
    sound: 'The ice sings: long, falling notes from shore to shore.',
    scenery: {
      'lake ice glass sheet water': 'A foot thick, and so clear that your stomach drops.',
      hole: 'It freezes over in minutes. With an axe and a line, you could fish here.',
      'shadows shadow fish': 'Fish. Fat ones, with nobody to bother them since autumn.',
      stool: 'Frozen to the spot, and worn to a shine by patience.',
      'reeds reed': 'Each in its own sleeve of ice.',
    },
  },
  tower: {
    name: 'Lookout Tower',
    first:
      'A lookout stands on four long legs, still hoping to spot a forest fire. The ladder starts well above your head, beside a stout hook.',
    again: 'The lookout tower sways on its long legs.',
    sound: 'The struts hum.',
    scenery: {
      'tower lookout legs struts platform': 'From the top you could map the whole valley.',
      'ladder rungs': 'The lowest rungs went for kindling. With a rope, you could climb it.',
      hook: 'It might have been put there for throwing a rope over.',
    },
  },
  falls: {
    name: 'Silent Falls',
    words: 'waterfall',
    ice: 'A sword hangs inside the waterfall, frozen in mid-tumble.',
    first:
      'A waterfall has been stopped halfway down its cliff. It stands in columns like a church organ, with the spray still hanging about its feet.',
    again: 'The waterfall has not moved.',
    sound: 'The place where a roar should be.',
    scenery: {
      'waterfall falls columns column ice organ water':
        'It froze in a single breath. A trout is in there, looking surprised.',
      'cliff rock': 'Sheer, and glazed like a bun.',
      'spray feet': 'Beads of ice, fine as sugar.',
      trout: 'It will have quite a story, come the thaw.',
    },
  },
  glacier: {
    name: 'Blue Glacier',
    ice: 'A sword lies an arm deep in the glacier, frozen fast.',
    first:
      'A wall of ice leans over you, so blue that it seems lit from within. A crevasse splits it from top to bottom. It is pushing a heap of boulders ahead of it, in no hurry.',
    again: 'The glacier has come a hair closer.',
    sound: 'A groan, too low to hear except with your ribs.',
    scenery: {
      'glacier wall ice': 'Bubbles hang in it: air that nobody has breathed yet.',
      'crevasse crack': 'You drop a snowball in, and get bored of waiting.',
      'boulders rocks heap': 'They have been travelling for a thousand years, by the slow post.',
    },
  },
  statue: {
    name: "Warden's Statue",
    tag: 'War',
    ice: "A real sword lies across the statue's feet, frozen into a block of ice.",
    first:
      'A bronze woman stands on a plinth, one empty fist raised against the weather. Snow has given her a tall white hat. There is a plaque, and a bench for admiring her from.',
    again: 'The bronze Warden, still wearing her hat of snow.',
    sound: 'The wind whistles through her fist.',
    scenery: {
      'statue woman warden bronze fist feet lady':
        'She has the look of someone who knew when to duck.',
      'plaque plinth sign':
        '"HALLA, WARDEN. She watched what it did, and then she did something else."',
      hat: 'She carries it off.',
      bench: 'Upholstered in frost.',
      'ice block': 'Hard as bronze. Only a fire would shift it.',
    },
  },
  pines: {
    name: 'Black Pines',
    words: 'forest',
    wooded: true,
    first:
      'Pines close over you, their boughs bent low with snow. The air is sharp with resin. Dead branches jut from every trunk, dry as biscuit.',
    again: 'The dim aisles of the pines, with dead branches to spare.',
    sound: 'Somewhere a bough lets go of its snow, with a sigh.',
    scenery: {
      'pines pine trees tree trunk boughs bough aisles forest':
        'The only ones in the valley who dressed for this.',
      'branches branch firewood wood sticks': 'An axe would make firewood of them.',
      resin: 'Amber beads. Now your mitten is sticky.',
    },
  },
  birches: {
    name: 'Birch Wood',
    wooded: true,
    first:
      'White trunks on white snow: the birches are hardly there at all. Their bark peels like old stamps. The tracks of a hare stitch in and out of the fallen branches.',
    again: 'Pale birches and fallen branches.',
    sound: 'Twigs click like knitting needles.',
    scenery: {
      'birches birch trees tree trunks trunk bark twigs':
        'Marked all over with black dashes, like a telegram from the forest.',
      'branches branch firewood wood sticks': 'With an axe, they would make fine firewood.',
      'tracks footprints bunny hare': 'Two long, two short, two long, and then a change of mind.',
    },
  },
  orchard: {
    name: 'Glass Orchard',
    wooded: true,
    first:
      'The frost caught these apple trees in blossom, and every petal is cased in ice. A beehive stands by the wall, under a stack of dead branches.',
    again: 'The orchard glitters, in blossom still.',
    sound: 'Ten thousand petals, chiming.',
    scenery: {
      'trees tree orchard apple blossom petal petals': 'Pink, perfect, and waiting.',
      'beehive hive bees honey': 'You put your ear to it. Very faintly, they are still humming.',
      'branches branch firewood wood stack sticks':
        'Prunings, too long to carry. An axe would make firewood of them.',
      wall: 'Dry stone, and just the height for stealing apples over.',
    },
  },
  oak: {
    name: 'Split Oak',
    wooded: true,
    first:
      'Lightning once split this oak to the roots, and both halves carried on regardless. One holds up a swing. The other drops dead branches.',
    again: 'The two halves of the oak, not speaking.',
    sound: 'The swing creaks.',
    replies: {
      'swing,swing swing,enter swing,sit swing,push swing,ride swing,use swing,play swing':
        'You have one go, for the sake of morale. It is a very good swing.',
    },
    scenery: {
      'oak tree halves half roots lightning':
        'Someone has carved "O + M" in it, and later, more shakily, "still".',
      swing: 'A cushion of snow is having a turn.',
      'branches branch firewood wood sticks': 'Seasoned oak. All it needs is an axe.',
    },
  },
  stones: {
    name: 'Standing Stones',
    words: 'circle stonehenge',
    riddle: 'Nine grey sisters, never sat. Round they stand, and that is that.',
    first:
      'Nine grey stones stand in a ring, like sisters at a will-reading. Lichen maps their shoulders. Even the wind goes round.',
    again: 'Nine stones. You count them again, to be sure.',
    sound: 'The silence of someone who has just stopped talking.',
    scenery: {
      'stones stone ring sisters circle shoulders':
        'They mark the midsummer sunrise, and have had nothing to do all year.',
      lichen: 'Orange and grey. One patch is very like your postal district.',
    },
  },
  bridge: {
    name: 'Toll Bridge',
    riddle: 'Humps its back and never bends. Foot on both sides, joins the ends.',
    first:
      'A humpbacked bridge vaults a river that you could now simply walk across. A sign lists the tolls, above a box.',
    again: 'The humpbacked bridge, out of work.',
    sound: 'Under the ice, the river is talking in its sleep.',
    replies: { 'pay,pay sign,pay box': 'The post goes free. You pay that in full.' },
    scenery: {
      'bridge arch': 'No troll. He left in February.',
      'river ice water': 'Frozen in ripples, like a washboard.',
      'sign tolls toll': '"Walkers 1d. Sheep 2d. Post free." It is nice to be thought of.',
      box: 'It holds a button and an IOU from a sheep.',
    },
  },
  mill: {
    name: 'Stopped Windmill',
    riddle: 'Four long arms and not one hand. Ate the wind and fed the land.',
    first:
      'A windmill holds its four sails out stiff, bearded with frost. The door is drifted shut. A spare millstone leans on the wall.',
    again: 'The windmill, with its arms out.',
    sound: 'Deep inside, a cog strains and gives up.',
    replies: {
      'open door,enter door,dig door,enter windmill':
        'It is drifted shut, and nothing in there is worth having.',
    },
    scenery: {
      'windmill mill sails sail arms': 'All this wind, and not a turn to show for it.',
      door: 'Behind six feet of snow, or possibly flour.',
      millstone: 'Too coarse for a blade, and too heavy for a backpack.',
    },
  },
  well: {
    name: 'Wishing Well',
    words: 'wishing',
    riddle: 'One round mouth and one long throat. Swallows pennies, cannot float.',
    first:
      'A well stands alone under a little roof, its bucket frozen to the chain. Coins lie on the ice far below, every one a wish for the same thing.',
    again: 'The well, full of undelivered wishes.',
    sound: 'You say hello. The well says it back, colder.',
    replies: { 'wish,wish well': 'You wish for spring. The well has heard that one.' },
    scenery: {
      'well roof ice': 'A long throat of mossy brick.',
      'bucket chain': 'The bucket holds a perfect model of the inside of a bucket.',
      'coins coin wish wishes': 'Out of reach, and spoken for.',
    },
  },
  ship: {
    name: 'Stranded Ship',
    words: 'boat',
    riddle: 'Ribs but no heart, a bow but no knee. A long, long walk from the nearest sea.',
    first:
      'A two-masted ship sits upright in the snow, ninety miles from the sea. Her rigging is furred with frost. The figurehead declines to explain.',
    again: 'The ship, still ninety miles from the sea.',
    sound: 'A rope taps on a mast, keeping some old watch.',
    scenery: {
      'ship boat hull sea': 'The name on her bow is "Short Cut".',
      'rigging mast masts': 'Every line is as thick as your leg with rime.',
      figurehead: 'A mermaid. Someone has knitted her a cardigan.',
    },
  },
  scarecrow: {
    name: "Scarecrow's Field",
    riddle: 'Has a hat but has no brain. Frightens no one. Guards no grain.',
    first:
      'A scarecrow in a top hat presides over a field of stubble. The fence has sunk to its chin. He looks even colder than you.',
    again: 'The scarecrow keeps his post. You respect that.',
    sound: 'Straw rustles, like someone about to speak.',
    replies: { 'give scarecrow,put scarecrow': 'He is too proud to accept, and you need it more.' },
    scenery: {
      'scarecrow straw post': 'Turnip head, button eyes, and an air of having seen better fields.',
      hat: 'Silk. A wren is wintering in it, and glares at you.',
      'field stubble fence': "Last year's barley. There has been no this year's.",
    },
  },
  ridge: {
    name: 'Aurora Ridge',
    first:
      'The ground falls away on both sides, and the sky catches fire. Green curtains of light ripple over a lonely cairn. For a moment you forget your feet.',
    again: 'The aurora ripples over the cairn.',
    sound: 'People say that the lights crackle. People are right.',
    scenery: {
      'aurora curtains light lights sky': 'Green, then rose, then a colour with no postcode.',
      'cairn stones': 'Everyone who gets this far adds a pebble. You add yours.',
      'ridge sides': 'As narrow as the back of a horse, and about as steady.',
    },
  },
};

/** What can be examined anywhere, unless a place has its own word for it. */
export const commonScenery: Scenery = {
  'me myself self carrier':
    'A post carrier in a regulation jacket, designed by someone in a warm office.',
  'jacket uniform clothes cap boots mitten mittens': 'Post Office issue. Smart, and little else.',
  'hands hand fingers toes feet head face arm': 'All present, when last counted.',
  'snow drift drifts snowflakes flakes frost ice rime snowball':
    'No two flakes alike, they say. You have stopped checking.',
  'ground floor path': 'Cold, hard, and at least reliably underfoot.',
  'sky stars moon sun clouds night': 'It has been about four in the afternoon since November.',
  'wind air weather blizzard storm cold winter': 'It has come a long way to find your collar.',
  'avalanche pass': 'Forty feet of snow lie across the only road home.',
  'valley mountains mountain peaks cliffs gorge':
    'Five miles by five, walled in on every side. The map shows what you know of it.',
  'ceiling roof': 'You have come to think very highly of roofs.',
};

export const edges: Readonly<Record<SnowQuestDirection, string>> = {
  north: 'To the north the mountains go straight up. Even the snow cannot get a grip.',
  east: 'To the east the ground ends at a gorge. You kick a stone in, and never hear it land.',
  south: 'The pass to the south is under forty feet of avalanche. That was your way home.',
  west: 'To the west is a wall of ice cliffs, calving blocks the size of post offices.',
};
