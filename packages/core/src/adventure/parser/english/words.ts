/** The small words of English, by the part that they play. An entry may be several words. */
import type { Direction } from '../types.js';

/** Short ways of writing, and the words in full. */
// prettier-ignore
export const shorthand: Readonly<Record<string, string>> = {
  im: 'i am', ill: 'i will', id: 'i would', ive: 'i have', imma: 'i will', ima: 'i will', weve: 'we have',
  youre: 'you are', youve: 'you have', youll: 'you will', youd: 'you would', theyre: 'they are',
  hes: 'he is', shes: 'she is', thats: 'that is', theres: 'there is', heres: 'here is',
  anyones: 'anyone is', itll: 'it will', thatll: 'that will', whats: 'what is', wheres: 'where is', whos: 'who is',
  hows: 'how is', wats: 'what is', wots: 'what is', wers: 'where is',
  dont: 'do not', doesnt: 'does not', didnt: 'did not', cant: 'can not', cannot: 'can not',
  wont: 'will not', shant: 'shall not', isnt: 'is not', arent: 'are not', aint: 'is not',
  wasnt: 'was not', havent: 'have not', hasnt: 'has not', shouldnt: 'should not',
  wouldnt: 'would not', couldnt: 'could not', mustnt: 'must not', neednt: 'need not', dnt: 'do not',
  wanna: 'want to', gonna: 'going to', gotta: 'have to', gimme: 'give me', lemme: 'let me',
  dunno: 'do not know', idk: 'do not know', goto: 'go to', outta: 'out of', cmon: 'come on',
  pls: 'please', plz: 'please', plez: 'please', thx: 'thanks', ty: 'thanks', ur: 'your', r: 'are',
  wt: 'what', wat: 'what', wot: 'what', wut: 'what', wer: 'where', wher: 'where', hw: 'how', abt: 'about',
  nxt: 'next', thn: 'then', nd: 'and', til: 'until', till: 'until', thru: 'through', da: 'the',
  cos: 'because', coz: 'because', cuz: 'because', cause: 'because', bc: 'because', rn: 'now',
  nvm: 'never mind', nevermind: 'never mind', okay: 'ok', k: 'ok', kk: 'ok', em: 'them',
  sth: 'south', nth: 'north', cont: 'continue', atk: 'attack', whereami: 'where am i',
  towards: 'toward', onwards: 'onward', forwards: 'forward', backwards: 'backward', upon: 'on',
  sum: 'some', wiv: 'with', wif: 'with', wid: 'with', dat: 'that', dis: 'this', ma: 'my', wana: 'want to',
  amongst: 'among', whilst: 'while', lite: 'light', goes: 'go', tho: 'though',
  wile: 'while', gtfo: 'get out', wit: 'with', wth: 'with', bak: 'back',
};

/** Contractions that are other words without their apostrophe. */
// prettier-ignore
export const contractions: Readonly<Record<string, string>> = {
  "we'll": 'we will', "we're": 'we are', "we'd": 'we would', "he'll": 'he will',
  "she'll": 'she will', "he'd": 'he would', "she'd": 'she would', "now's": 'now is',
};

export const compass = new Map<string, Direction>(
  (['north', 'east', 'south', 'west'] as const).flatMap((way) =>
    [way, way.charAt(0), `${way}ward`, `${way}wards`].map((word) => [word, way] as const),
  ),
);

// prettier-ignore
export const counts: Readonly<Record<string, number>> = {
  one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, once: 1, twice: 2, thrice: 3, couple: 2,
};

// prettier-ignore
export const paces = [
  'step', 'steps', 'square', 'squares', 'time', 'times', 'tile', 'tiles', 'space', 'spaces', 'pace',
  'paces', 'turn', 'turns', 'move', 'moves', 'mile', 'miles', 'more', 'of',
];

// prettier-ignore
export const determiners = [
  'the', 'a', 'an', 'my', 'your', 'his', 'her', 'its', 'our', 'their', 'this', 'that', 'these', 'those',
  'some', 'another', 'one', 'more', 'both', 'only', 'mr', 'mrs', 'ms', 'miss', 'mister', 'some of',
  'one of', 'bit of', 'piece of', 'bite of', 'chunk of', 'lots of', 'lot of', 'few', 'couple of',
  'load of', 'pile of', 'rest of', 'nothing but', 'nothing except', 'any', 'own', 'few of', 'half', 'half of', 'most of', 'plenty of',
  'spot of', 'handful of', 'armful of', 'mouthful of', 'slice of', 'nibble of', 'bunch of', 'length of', 'several', 'enough',
];

/** They may come before any noun. A colour or a material must be the noun's own. */
// prettier-ignore
export const adjectives = [
  'big', 'bigger', 'huge', 'giant', 'enormous', 'great', 'massive', 'large', 'little', 'small', 'tiny',
  'wee', 'long', 'tall', 'deep', 'heavy', 'thin', 'fat', 'thick', 'old', 'young', 'new', 'fresh', 'spare',
  'nice', 'good', 'fine', 'lovely', 'pretty', 'beautiful', 'cute', 'sweet', 'dear', 'kind', 'friendly',
  'poor', 'hungry', 'starving', 'lonely', 'trusty', 'faithful', 'handy', 'useful', 'useless', 'precious',
  'proper', 'decent', 'mighty', 'strong', 'sturdy', 'solid', 'quick', 'swift', 'close', 'closer',
  'careful', 'final', 'last', 'stupid', 'dumb', 'silly', 'bad', 'evil', 'mean', 'nasty', 'ugly',
  'horrible', 'awful', 'terrible', 'wretched', 'damn', 'damned', 'blasted', 'bloody', 'scary', 'creepy',
  'spooky', 'weird', 'strange', 'funny', 'cheeky', 'naughty', 'clever', 'wise', 'shiny', 'sparkly',
  'rusty', 'dusty', 'dirty', 'smelly', 'stinky', 'yummy', 'tasty', 'delicious', 'cosy', 'cozy', 'warm',
  'hot', 'cold', 'chilly', 'freezing', 'icy', 'snowy', 'frozen', 'dry', 'dead', 'dark', 'sharp', 'dull',
  'sleeping', 'sleepy', 'exposed', 'nearest', 'nearby', 'fallen', 'lost', 'missing', 'abandoned', 'whole',
  'remaining', 'same', 'roaring', 'cool', 'awesome', 'boring', 'tired', 'bored', 'scared', 'done', 'hurt', 'ready', 'very',
  'really', 'super', 'fluffy', 'furry', 'buried', 'hidden', 'ancient', 'stolen', 'incoming',
  'black', 'white', 'grey', 'gray', 'brown', 'red', 'green', 'blue', 'wooden', 'metal', 'iron', 'steel', 'brass', 'leather',
  'woollen', 'woolly', 'round', 'soft', 'hard', 'tough', 'stout', 'hefty', 'skinny', 'scrawny', 'plump', 'juicy', 'stale', 'humble',
  'battered', 'worn', 'trusted', 'beloved', 'famous', 'noble', 'glorious', 'magnificent', 'splendid', 'excellent', 'perfect',
  'wonderful', 'amazing', 'fancy', 'curious', 'odd', 'mysterious', 'grumpy', 'cheerful', 'chatty', 'gentle', 'polite', 'elderly',
  'fierce', 'fearsome', 'dreadful', 'foul', 'vile', 'hideous', 'monstrous', 'angry', 'hairy', 'vulnerable', 'bare', 'unguarded',
  'powerful', 'hearty', 'vicious', 'almighty', 'clean', 'neat', 'tidy', 'short', 'brief', 'wide', 'broad', 'low', 'high', 'crackling',
  'cheery', 'toasty', 'blazing', 'glowing', 'shining', 'gleaming', 'glinting', 'waiting', 'shivering', 'packed', 'loose', 'discarded',
  'scattered', 'spilled', 'unopened', 'caught', 'earned', 'suitable', 'convenient', 'likely', 'closest', 'biggest', 'best', 'extra',
  'adorable', 'starved', 'famished', 'baby', 'wild', 'gross', 'icky', 'epic', 'mega', 'pointy', 'sad', 'happy', 'darn', 'lil',
  'unprotected', 'undefended', 'choppy', 'jingly', 'glowy', 'cuddly', 'slippery', 'ravenous', 'weary', 'welcome', 'rickety', 'mangy',
];

/** They say how or when, in a way that changes nothing, and may stand anywhere in a command. */
// prettier-ignore
export const adverbs = [
  'please', 'now', 'just', 'here', 'there', 'again', 'too', 'also', 'first', 'next', 'instead', 'anyway',
  'anyhow', 'fast', 'faster', 'quick', 'quicker', 'hard', 'harder', 'straight', 'right', 'real', 'super',
  'very', 'really', 'still', 'ok', 'asap', 'strong', 'slow', 'loud', 'good', 'well away', 'high', 'low', 'deep', 'clean', 'square', 'outright', 'forthwith', 
  'for sure', 'for real', 'for a little', 'for some time', 'for company', 'for protection', 'for strength', 'for energy',
  'for the journey', 'for the night', 'for good measure', 'for a start', 'for starters', 'to be safe', 'to start with', 'to begin with',
  'in a hurry', 'in silence', 'in one go', 'in one bite', 'in one piece', 'in my hand', 'in my hands', 'in hand', 'on foot', 'on tiptoe',
  'at a run', 'at speed', 'at top speed', 'at my leisure', 'all the way', 'a little way', 'a little time', 'some time', 'a tad', 'a touch',
  'a little bit', 'longer', 'a moment longer', 'so bad', 'so much', 'or two', 'at the last possible moment', 'for a bite', 'to good use',
  'with a sigh', 'with a grin', 'with a bow', 'with a flourish', 'with a roar', 'with a yell', 'with a shout', 'with gusto', 'with relish',
  'with pleasure', 'with haste', 'with caution', 'with attention', 'with all my power', 'with all my heart', 'with full force',
  'with my compliments', 'with great care', 'with much force', 'like crazy', 'like mad', 'like the wind',
  'as best i can', 'as i go', 'as promised', 'as planned', 'as before', 'like before', 'right now', 'in the nick of time',
  'on the spot', 'on this very spot', 'where i stand', 'where i am', 'while i can', 'while i still can', 'a lot', 'real good',
  'further', 'farther', 'upward', 'downward', 'tight', 'nice and', 'as well', 'after all',
  'at last', 'at once', 'for now', 'for me', 'for us', 'for myself', 'for good', 'for luck', 'for fun',
  'for a bit', 'for a while', 'for a moment', 'for a minute', 'for a second', 'for a change', 'for once',
  'for the moment', 'for the time being', 'for the road', 'for warmth', 'for safety', 'for safekeeping',
  'for dinner', 'for supper', 'for lunch', 'for round two', 'a bit', 'a little',
  'awhile', 'anymore', 'any more', 'some more', 'once more', 'once again', 'one more time', 'another time',
  'this time', 'right away', 'straight away', 'at the moment', 'in this moment', 'from here',
  'from there', 'over here', 'over there', 'in here', 'out here', 'down here', 'around here', 'with me',
  'with us', 'with you', 'along', 'on the way', 'on my way', 'just in case', 'in case', 'of course',
  'once and for all', 'at the last second', 'at the last moment', 'in time', 'at full speed',
  'as fast as i can', 'as hard as i can', 'as fast as you can', 'as hard as you can',
  'as fast as possible', 'as quickly as possible', 'with all my might', 'with all my strength',
  'with all my force', 'with everything i have got', 'with everything i have', 'with all i have got',
  'with care', 'with force', 'with both hands', 'with a smile', 'on the off chance', 'in the middle',
  'in this place', 'on this spot', 'if possible', 'if you please', 'if i may', 'if i can', 'if you can',
  'if nobody minds', 'if no one minds', 'if you do not mind', 'if you would be so kind', 'shall we',
  'i think', 'i guess', 'i suppose', 'i reckon', 'i said', 'while i am at it', 'that is here',
  'that is lying here', 'that is lying around', 'lying here', 'lying around', 'lying about', 'in sight',
  'i can see', 'i can carry', 'i see', 'that i have', 'i am carrying', 'as a gift', 'as a present',
];

/** Words in "-ly" that are not mere adverbs. Any other is. */
// prettier-ignore
export const notAdverbs = [
  'hardly', 'barely', 'nearly', 'scarcely', 'rarely', 'usually', 'normally', 'unlikely', 'belly',
  'family', 'reply', 'apply', 'supply', 'jelly', 'bully', 'butterfly',
];

export const pronouns = [
  'it',
  'them',
  'that',
  'this',
  'those',
  'these',
  'him',
  'her',
  'you',
  'one',
];

// prettier-ignore
export const everything = [
  'all', 'everything', 'every thing', 'every item', 'it all', 'them all', 'all of it', 'all of them', 'all of',
  'the lot', 'the whole lot', 'what i can',
];

/** They may follow "all". Alone, they mean what was last named, as "them" does. */
export const wares = ['stuff', 'things', 'items', 'objects', 'both', 'them both', 'both of them'];

/** All but what the line has named already. */
export const remainder = ['the rest', 'everything else', 'all the rest'];

// prettier-ignore
export const exceptions = [
  'except', 'except for', 'but', 'but not', 'but for', 'apart from', 'aside from', 'other than', 'besides',
  'bar', 'save', 'save for', 'excluding', 'minus', 'without', 'only not', 'with the exception of',
];

// prettier-ignore
export const prepositions = [
  'to', 'with', 'on', 'onto', 'in', 'into', 'at', 'about', 'for', 'from', 'of', 'over', 'under', 'by',
  'through', 'toward', 'near', 'beside', 'off', 'out', 'past', 'behind', 'across', 'against', 'up', 'down',
  'around', 'inside', 'among', 'like', 'as',
];

/** What anybody may be called. */
// prettier-ignore
export const addresses = [
  'sir', 'madam', 'maam', 'mister', 'friend', 'buddy', 'pal', 'mate', 'fellow', 'fella', 'guy', 'dude',
  'chap', 'bro', 'person', 'stranger', 'gentleman', 'grandpa', 'grandad', 'granny', 'grandma', 'boy', 'lad', 'lass',
];

/** The past forms that do not end in "-ed". */
// prettier-ignore
export const pastForms: Readonly<Record<string, string>> = {
  took: 'take', taken: 'take', got: 'get', gotten: 'get', went: 'go', gone: 'go', gave: 'give',
  given: 'give', ate: 'eat', eaten: 'eat', lit: 'light', dug: 'dig', made: 'make', built: 'build',
  caught: 'catch', ran: 'run', fled: 'flee', spoke: 'speak', spoken: 'speak', said: 'say', told: 'tell',
  fed: 'feed', left: 'leave', found: 'find', saw: 'see', seen: 'see', came: 'come', threw: 'throw',
  thrown: 'throw', struck: 'strike', swung: 'swing', fought: 'fight', woke: 'wake', woken: 'wake',
  brought: 'bring', bought: 'buy', kept: 'keep', held: 'hold', wore: 'wear', burnt: 'burn',
  broke: 'break', broken: 'break', slew: 'slay', heard: 'hear', met: 'meet', lost: 'lose', won: 'win',
  forgot: 'forget', thought: 'think', knew: 'know', felt: 'feel', fell: 'fall', stole: 'steal',
  sent: 'send', slept: 'sleep', sat: 'sit', stood: 'stand', froze: 'freeze', rang: 'ring', done: 'do',
};

/** Everyday words that are one slip from a word of some adventure, and are no typo for it. */
// prettier-ignore
export const everyday = [
  'ball', 'bill', 'belt', 'bull', 'cake', 'lane', 'life', 'live', 'dish', 'fist', 'word', 'deal',
  'best', 'rest', 'test', 'wet', 'east', 'easy', 'worth', 'forth', 'mouth', 'youth', 'goat', 'boot',
  'cost', 'chest', 'chess', 'dog', 'fog', 'fire', 'fir', 'five', 'food', 'good', 'mood', 'luck', 'duck',
  'lots', 'less', 'lesson', 'matter', 'better', 'latter', 'little', 'shop', 'shell', 'shove', 'scar',
  'rose', 'robe', 'role', 'ripe', 'rod', 'sort', 'store', 'stone', 'story', 'stop', 'stay', 'star', 'tale',
  'tall', 'task', 'walk', 'wall', 'waist', 'want', 'weight', 'black', 'clock', 'drip', 'crop', 'flea',
  'free', 'gift', 'glove', 'grave', 'hat', 'heat', 'meat', 'seat', 'neat', 'eats', 'night', 'sight',
  'tight', 'right', 'might', 'whether', 'weather', 'way', 'day', 'idea', 'plan', 'turn', 'chance', 'sense',
  'thing', 'something', 'anything', 'someone', 'anyone', 'much', 'many', 'most', 'than', 'enough', 'sure',
  'glad', 'afraid', 'scared', 'safe', 'been', 'being', 'such', 'each', 'ever', 'even', 'else', 'car',
];
