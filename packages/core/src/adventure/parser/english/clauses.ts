/** The words that give a clause its mood, or join it to another. An entry may be several words. */

/** How a clause hangs on the one before. */
// prettier-ignore
export const links = {
  and: ['and', 'plus', 'as well as'],
  then: [
    'then', 'and then', 'and after', 'after that', 'after this', 'and after that', 'and after this',
    'after which', 'afterwards', 'afterward', 'and later', 'and next', 'and finally', 'followed by', 'second', 'secondly', 'third',
  ],
  but: ['but', 'though', 'although', 'however'],
  so: ['so', 'and so', 'therefore', 'thus', 'hence'],
  or: ['or', 'or else', 'otherwise', 'else', 'either'],
  first: ['but first', 'but before that', 'before that', 'but before'],
  after: ['after', 'once', 'when', 'as soon as', 'having', 'only after', 'only when', 'right after'],
  before: ['before', 'prior to'],
  if: ['if', 'only if', 'provided', 'provided that', 'as long as', 'so long as', 'assuming', 'whenever', 'until'],
  unless: ['unless', 'except if'],
  because: [
    'because', 'since', 'as', 'while', 'during', 'so that', 'so i can', 'so we can', 'so it', 'in order to', 'now that',
    'seeing as', 'in case', 'just in case', 'where', 'which is', 'which will', 'which should', 'which might', 'hoping', 'in the hope',
  ],
} as const;

export type Link = keyof typeof links;

/** What may come before an order and add nothing to it, as in "I think I would like to". */
// prettier-ignore
export const leadIns = [
  'i', 'we', 'you', 'me', 'lets', 'lets to', 'let me', 'let us', 'let us to', 'will', 'shall', 'must',
  'must to', 'should', 'do', 'want', 'want to', 'wish to', 'need to', 'need', 'have to', 'have got to',
  'got to', 'ought to', 'would like', 'would like to', 'would love to', 'would rather', 'would better',
  'would best', 'had better', 'better', 'best', 'prefer to', 'would prefer to', 'going to', 'about to',
  'try', 'try to', 'try and', 'trying to', 'attempt to', 'am off', 'are off', 'try my luck at', 'try our luck at', 'try my luck',
  'try my hand at', 'have a go at', 'decide to', 'have decided to', 'choose to', 'intend to', 'proceed to',
  'start to', 'begin to', 'continue to', 'time to', 'time for', 'time for some', 'its time to',
  'it is time to', 'is time to', 'now is the time to', 'think', 'guess', 'reckon', 'say we', 'go ahead and', 'hurry up and',
  'hurry and', 'stop and', 'stop to', 'come and', 'might as well', 'may as well', 'do not forget to',
  'remember to', 'make sure to', 'be sure to', 'off we', 'off i', 'mean', 'meant', 'meant to', 'meant that',
  'all', 'also', 'please to', 'make', 'make a', 'make an', 'do a', 'do an', 'have a', 'try a', 'go for a', 'fancy', 'fancy a spot of',
  'feel like', 'get to', 'get down to', 'get on and', 'get on with', 'set to', 'set to work', 'get to work', 'manage to',
  'opt to', 'aim to', 'mean to', 'resolve to', 'would like a', 'am happy to', 'be happy to', 'am keen to', 'would be wise to', 'it is best to',
  'its best to', 'it is better to', 'its better to', 'is better', 'is better to', 'it is necessary to', 'is necessary', 'reach out and', 'reach down and',
  'lean over and', 'bend over and', 'step up and', 'come over and', 'walk over and', 'walk up and', 'go up and', 'take a moment to', 'take the chance to',
  'see if i can', 'see if we can', 'want that i', 'wants to', 'like to try', 'turn tail and', 'set about', 'do not mind', 'might just', 'am going to go ahead and',
  'would be happy to', 'would be glad to', 'be so kind as to', 'be so good as to', 'there is nothing for it but to', 'nothing for it but to', 'have no choice but to',
];

/** As `leadIns`, but only before a verb in "-ing". */
// prettier-ignore
export const progressives = [
  'am', 'are', 'be', 'do a bit of', 'do a spot of', 'try some', 'start', 'start by', 'begin', 'begin by', 'keep', 'keep on', 'continue', 'carry on', 'get', 'do some',
];

/** As `leadIns`, but the order may be for another place, as in "go and get the axe". */
// prettier-ignore
export const settingOff = ['go', 'go and', 'go to', 'go back and', 'go back to', 'go over and', 'run and', 'off to'];

/** They begin a request, though it may end in a question mark. */
// prettier-ignore
export const requests = [
  'can you', 'could you', 'would you', 'will you', 'shall we', 'why not', 'why do not we', 'why do not you',
  'why do not i', 'how about', 'how about we', 'how about i', 'what about', 'would you mind',
];

/** As `requests`, but the player may only be asking whether it can be done. */
// prettier-ignore
export const leave = [
  'can i', 'can we', 'could i', 'could we', 'may i', 'may we', 'mind if i', 'do you mind if i', 'is it ok if i', 'is it possible to', 'is possible to',
];

/** With one of these the player has not decided. */
// prettier-ignore
export const hedges = [
  'maybe', 'perhaps', 'might', 'may', 'could', 'can', 'would', 'possibly', 'probably', 'tempted to',
  'wonder if i should', 'is it time to', 'thinking of', 'thinking about', 'plan to', 'hope to', 'will need to',
  'suppose', 'supposing', 'ready to', 'get ready to', 'prepare to', 'consider', 'make me',
];

/** They read as orders, but at the end of a clause are as likely to be figures of speech. */
// prettier-ignore
export const idioms = [
  'beat it', 'hit it off', 'cut it out', 'chop chop', 'hold the line', 'hold it', 'drop me a line', 'take it easy', 'dig in',
];

/** They begin a phrase that only says how something else is done, as in "with a heavy heart". */
export const manners = ['with', 'being', 'keeping'];

/** They put a clause at another time, or outside the game. */
// prettier-ignore
export const elsewhen = [
  'later', 'later on', 'for later', 'tomorrow', 'tonight', 'someday', 'some day', 'one day', 'sometime', 'eventually',
  'soon', 'next time', 'some other time', 'at some point', 'in a minute', 'in a moment', 'in a bit',
  'in a while', 'in the morning', 'in the future', 'yesterday', 'earlier', 'already', 'ago', 'last time',
  'previously', 'recently', 'this morning', 'last night', 'hypothetically', 'theoretically', 'in theory',
  'in my dreams', 'in my dream', 'in my head', 'in real life', 'sometimes', 'always', 'every day',
];

/** They forbid all that follows, past any "and". */
// prettier-ignore
export const denials = ['not', 'never', 'no', 'nor', 'neither', 'nothing', 'refuse', 'no way', 'no need', 'no point', 'anything but', 'anywhere but'];

/** They forbid only their own clause. */
// prettier-ignore
export const avoidances = [
  'without', 'instead of', 'rather than', 'avoid', 'ignore', 'forget', 'forget about', 'skip', 'stop', 'quit',
  'hands off', 'stay away', 'keep away', 'steer clear', 'stay clear', 'keep off', 'resist', 'enough',
];

/** They take back the order before them. */
// prettier-ignore
export const retractions = [
  'no', 'nope', 'nah', 'no no', 'no wait', 'wait no', 'oh wait', 'but wait', 'actually', 'actually no', 'no actually',
  'never mind', 'scratch that', 'strike that', 'cancel', 'cancel that', 'forget it', 'forget that', 'ignore that', 'i mean',
  'i meant', 'oops', 'sorry', 'or rather', 'on second thought', 'on second thoughts', 'i changed my mind',
  'i have changed my mind', 'better yet', 'make that', 'hang on', 'hold on', 'stop', 'let me think',
];

/** An order that is also said to gain a moment, as in "wait, where am I?" */
export const pauses = ['wait', 'stay'];

/** Beside one of these, no order can be taken at its word. */
// prettier-ignore
export const ironies = [
  'just kidding', 'kidding', 'only joking', 'just joking', 'joking', 'jk', 'psych', 'sike', 'yeah right', 'oh sure',
  'oh yes', 'oh yeah sure', 'yeah sure', 'as if', 'like i would', 'fat chance', 'no thanks', 'no thank you', 'brilliant idea',
  'great idea', 'great plan', 'brilliant plan', 'bad idea', 'terrible idea', 'what could go wrong',
  'what could possibly go wrong', 'said no one', 'said nobody', 'that will end well', 'genius', 'imagine',
  'pretend', 'i think not', 'changed my mind', 'are you mad', 'are you crazy', 'are you kidding',
];

// prettier-ignore
export const interjections = [
  'ok', 'alright', 'all right', 'right', 'well', 'very well', 'oh', 'ooh', 'oo', 'ah', 'aha', 'ahh', 'aw', 'aww', 'um', 'uh', 'er', 'erm',
  'eh', 'hm', 'hmm', 'mm', 'mmm', 'wow', 'whoa', 'woah', 'yay', 'hooray', 'hurrah', 'woohoo', 'woo', 'whee', 'yippee',
  'ugh', 'argh', 'agh', 'grr', 'brr', 'eek', 'ew', 'eww', 'yuck', 'yikes', 'phew', 'ouch', 'ow', 'oof', 'oops',
  'whoops', 'oh no', 'uh oh', 'oh dear', 'oh well', 'oh my', 'oh man', 'man', 'mine', 'off we go', 'off i go', 'omg', 'gosh', 'god', 'goodness', 'blimey', 'crikey', 'dang', 'darn',
  'drat', 'shoot', 'lol', 'lmao', 'haha', 'hahaha', 'hehe', 'ha', 'hah', 'heh', 'yum', 'yummy', 'nom', 'om', 'shh', 'ssh', 'boom', 'bam', 'pow',
  'woosh', 'whoosh', 'swoosh', 'hiya', 'hiyah', 'hyah', 'yah', 'yeehaw', 'wee', 'ding', 'kapow', 'wham', 'tada', 'wassup', 'sup', 'huzzah', 'alas',
  'meh', 'brb', 'btw', 'cool', 'great', 'good', 'nice', 'fine', 'perfect', 'excellent', 'brilliant', 'splendid',
  'lovely', 'awesome', 'sweet', 'yes', 'yeah', 'yea', 'yep', 'yup', 'ya', 'sure', 'nope', 'nah', 'sorry', 'thanks',
  'thank you', 'cheers', 'bye', 'goodbye', 'hey', 'hurry', 'hurry up', 'come on', 'never mind', 'no wait', 'wait no', 'hang on',
  'hold on', 'actually', 'fair enough', 'here goes', 'here go', 'here go nothing', 'here we go', 'wish me luck', 'fingers crossed',
  'good luck', 'why not', 'whatever', 'whatever you do', 'first things first', 'first of all', 'no problem', 'no worries', 'no matter',
  'no time to lose', 'no time to waste', 'silly me', 'excuse me', 'pardon me', 'let me see', 'lets see', 'you know', 'in that case',
  'just what i need', 'just what i needed', 'just what i wanted', 'on second thought', 'on second thoughts', 'better late than never', 'try my luck', 'try our luck', 'wakey', 'thank heavens', 'at last',
  'hope for the best', 'see what happens', 'see what is there', 'see what i find', 'speak of the devil', 'thank goodness', 'thank god',
];

export const players = ['i', 'we', 'you'];

/** They begin a new clause, though no comma says so: one that may be an order, and one that is not. */
export const newSubjects = [
  'i',
  'we',
  'lets',
  'let me',
  'let us',
  'time to',
  'can i',
  'can we',
  'can you',
];
// prettier-ignore
export const newRemarks = [
  'do not', 'its', 'you', 'he is', 'she is', 'that is', 'this is', 'there is', 'they are', 'it looks', 'it might',
];

/** Besides an article or an adjective, they begin a clause that needs no verb. */
export const exclamations = ['you', 'for', 'what a', 'what an', 'such', 'so', 'too'];

/** With only these after it, a denial is of some other clause, as "not yet" is. */
// prettier-ignore
export const afterDenial = ['yet', 'now', 'really', 'ever', 'just', 'quite', 'do', 'it', 'that', 'please', 'today', 'to', 'want'];

/** After one of these, "what" or "where" begins no question of its own. */
export const beforeIndirect = ['see', 'check', 'know', 'out', 'me', 'watch', 'take', 'grab'];

/** After one of these, "to" gives no reason. */
export const beforeInfinitive = ['go', 'going', 'off', 'about', 'want', 'need'];

/** They begin a question. */
export const questionWords = [
  'what',
  'where',
  'who',
  'whom',
  'whose',
  'why',
  'how',
  'which',
  'when',
];

// prettier-ignore
export const auxiliaries = [
  'am', 'is', 'are', 'was', 'were', 'do', 'does', 'did', 'have', 'has', 'had', 'will', 'would', 'shall',
  'should', 'can', 'could', 'may', 'might', 'must',
];

/** Subjects other than the player. */
// prettier-ignore
export const subjects = [
  'it', 'its', 'he', 'she', 'they', 'that', 'this', 'there', 'these', 'those', 'somebody', 'someone', 'something',
  'nobody', 'everybody', 'everyone', 'everything', 'anybody', 'anyone', 'anything', 'people', 'all',
];

/** Verbs that tell how things are, and order nothing. */
// prettier-ignore
export const stativeVerbs = [
  'love', 'like', 'hate', 'dislike', 'adore', 'enjoy', 'miss', 'think', 'know', 'believe', 'bet', 'doubt', 'hope',
  'wish', 'wonder', 'feel', 'see', 'hear', 'smell', 'remember', 'forget', 'understand', 'presume', 'suppose',
  'guess', 'expect', 'fear', 'trust', 'need', 'want', 'promise', 'agree', 'owe', 'deserve', 'keep', 'mean',
  'feeling', 'hoping', 'thinking', 'wondering', 'becoming', 'beginning', 'seem', 'reckon', 'prefer', 'care', 'mind', 'fancy', 'ought',
  'looks', 'seems', 'sounds', 'feels', 'smells', 'needs', 'wants', 'likes', 'loves', 'hurts', 'comes', 'lies',
  'belongs', 'means', 'knows', 'makes', 'gets', 'awaits', 'calls', 'helps', 'works', 'sucks', 'sleeps',
];

/** What follows one of these is somebody else's order. */
// prettier-ignore
export const reportingVerbs = [
  'said', 'says', 'told', 'tells', 'suggested', 'suggests', 'advised', 'advises', 'reads', 'wrote', 'thinks',
  'asked', 'asks', 'shouts', 'shouted', 'dreamt', 'dreamed', 'according',
];

/** They may follow "to" or "for" in a reason, besides the verbs of the game. */
// prettier-ignore
export const purposes = [
  'be', 'have', 'get', 'keep', 'stay', 'see', 'find', 'make', 'help', 'save', 'avoid', 'recover', 'regain',
  'restore', 'lighten', 'feel', 'free', 'end', 'know', 'learn', 'survive', 'gain', 'reach', 'prepare', 'let',
];
