import type { Idiom } from '../parser/types.js';

/** Sentences that newcomers type, and the commands that they mean. Each sees what the last has left. */
// prettier-ignore
export const idioms: readonly Idiom[] = [
  // Turns of phrase that add nothing.
  [/( and)? (please|thanks|thank you|for me|as well|right now|real quick|then|lol)$/, ''],
  [/^(dont forget to|why (dont|not)|how about(?= \w+ing| i| we)|is (it )?(ok|possible)( if)?) /, ''],
  [/^((nice|pleased|glad|good) to (meet|see) you|good (day|morning|afternoon|evening))/, 'hello'],
  [/^(have|take|make|give) (an?|another) (\w+ )?(wish|swing|go(?= at))\b/, '$4'],
  [/^(have )?a (quick )?word\b/, 'talk'],
  [/^(take care|\w+ back .*(later?|soon))\b.*/, 'bye'],
  [/^((dont happen to )?know|remind me|any idea) (?=wh|how)|^(keep|start|begin) (?!going|moving|walking|running|heading|talking|playing)(?=\w+ing\b)/, ''],

  [/^(what an?|you (are|look|seem|sound)|is (too|very|so)|dont (like|care|feel|believe)|im (warm|back)|remember) /, 'thats '],

  // The word order of other languages, and a "no" that only corrects.
  [/^(where|how|what) (i|we) (can|must|should)\b/, '$1 $3 $2'],
  [/^there (is|are) |^are there /, 'is there '],
  [/^i no (?!know|understand)|^no (way|(?=\w+ing\b))/, 'dont '],
  [/^(no|nope|nvm|sorry|oops|thanks|bye) (?!(about|for|a|my|so|very|more) )(?=\w+ \w)/, ''],

  // Ways to say "don't" that name the very thing to be left alone.
  [/^(refuse|ignore|forget(?= the| it| about)|hands off|(stop|quit) (?!playing)\w+ing)\b/, 'dont'],
  [/^(stay|keep|steer) (away|clear|off)\b/, 'avoid'],

  // The game itself.
  [/^(?!talk|ask|say|what|listen|because).*\b(music|sound(?! of)|audio|volume|mute|unmute)\b.*/, 'music $&'],
  [/^((start|begin|play) )?((a|the) )?(new|another|fresh) (game|one|adventure)$|^(start|begin) (\w+ )*(over|again|afresh|beginning|scratch)$/, 'restart'],
  [/^take that back$/, 'undo'],
  [/^(start|begin)( (the )?(game|playing|adventure))?$/, 'look'],
  [/^(what can i (do|type|say)$|how (do|does|to|can).* (play|work)).*/, 'help'],

  // Questions.
  [/^(where (am i|i am|are we|is this( place)?$)(?! going| meant| supposed)|whereami).*/, 'where'],
  [/^(where|which ways?|how) can (i|we) go( now| next| out)?( from here)?$|^wh\w+ ways.*/, 'exits'],
  [/^am i (\w+ )?(ready|prepared).*|.*\b(im|i am) ready (to fight|to face|for).*/, 'readiness'],
  [/^(?!wait|go (?!to sleep)|run|head|walk|dont)\w+ .*until .*(storm|blizzard|weather|passes|over).*/, 'wait out storm'],
  [/^(who|what) am i$/, 'examine me'],
  [/^warm up (in|at) (?!here)/, 'enter '],
  [/^go (get )?warm.*/, 'go to warmth'],
  [/^(how|where) .*\b(get|keep|stay|be) warm.*|^(get|keep|stay) warm.*|^(make )?(me )?warm (up|me|my\w*|hands|near).*/, 'find warmth'],
  [/^(go on )?(more|(tell|explain) me (more|the rest)( things)?)$|^(what|(is there )?(any|some)thing) (else|more)(?!.* (here|in)\b).*/, 'talk'],
  [/^(is )?(there )?(any|some)(one|body)\b.*/, 'hello'],
  [/^(is there .+|(any|some)thing( \w+)?) (in|inside|on|behind|under) (?!here)/, 'search '],
  [/^((check|see|tell me) )?(what|whats|which) .*\b(carrying|holding|i have( now| with me)?$|got|backpack|inventory|bag).*|^((show|list|check|see)( me| of)? )?(my )?(things|stuff|items|gear)$/, 'inventory'],
  [/^\w+ (says|said|sent me)\b(?= you| me| that|$)|^(you can )?help (me )?with/, 'is'],
  [/^(what are|can|could|will) you (doing|help).*/, 'ponder you advice'],
  [/^(what|whats|who|whos|is (there )?anything).* (here|see|around|around me|to take)$/, 'look'],
  [/^(how (\w+ )?am i|how do i feel|how (many|much) (hearts|health|li[fv]e)|am i(?! wearing)|(i am|im|i feel|i have|its|it is) (\w+ )?(cold|freezing|hurt|hungry|dying))(?!.* (go|take|get|find|where|eat)\b).*/, 'status'],
  [/^((tell|explain) me( more)? (about|where|how)|(what )?(do you|you) (\w+ to )?know|(do you have|have you (got|seen)))( about)? /, 'ask about '],
  [/^what (do |does )?(you|he|she) (want|need).*|^do you need .*/, 'ask about trade'],
  [/^(where (is|are|\w+ i (find|get))|wheres|is there|do(nt| i) have|did i|am i wearing|how (do i|can i|to) (get|go) to) /, 'find '],
  [/^(which way|where (should|do|can|shall|to|now|next|i)|what (should|do|now|next|to|am)|what( i)?s (next|(the|my) (goal|point|quest|mission|task))|(i am|im) (stuck|lost|confused)|(dont|cant|no|not) (know|understand|sure|remember)|(should|shall|must) i|think( about|$)|help me$)\b/, 'ponder '],
  [/^(who are you|how are you|how do you do|what is your name|whats your name).*/, 'talk'],
  [/^(what( i)?s the (?=answer)|any (?=advice))/, 'ask about '],
  [/^(the|my) (answer|guess) is /, 'answer '],
  [/^whos a good .*/, 'pet'],
  [/^(who is|whos) /, 'identify '],
  [/^(explain|show me|what is|what are|whats|what (has )?happened to)( in| inside| on)? /, 'examine '],

  // Giving and getting.
  [/^(give|lend|borrow|sell) me (back )?/, 'want '],
  [/^call(ing)? (?=(him|her|the \w+) \w+$)/, 'name '],
  [/^help myself to /, 'take '],
  [/ myself (?=in )/, ' '],
  [/^(would you (like|care for|accept)|do you want) (?!to |me )/, 'offer '],
  [/^(start|begin) (the |a )?(fight|battle)/, 'attack'],
  [/^get (.+) (lit|going|burning)$/, 'light $1'],
  [/^make (.+) sharp(er)?/, 'sharpen $1'],
  [/^(here is|here take|heres|here are|here you (go|are)(?= )|(this|it) (is|came) for you|(have |ive )?brought( you)?|(have|got)(?= .* for you$))\b/, 'give'],
  [/^(feel|grope|fumble) (around|about)\b.*/, 'search'],

  // Walking.
  [/ from (the )?\w+(?= to )/, ''],
  [/^((go|walk|head) away|run) from .*/, 'leave'],
  [/^(on|onwards?|move (on|along)|\w+( on)? (my|our) way|go ahead)$/, 'continue'],
  [/^(keep (on )?(going|moving|walking|running|heading|talking)|dont stop|resume.*|(carry|press) on|go on|get (going|moving))($| (?=[nesw]|to|go|the way))/, 'continue '],
  [/^((go|going|off to) (see|find|visit|meet|where)|(make|follow) \w+ way|(take|bring|lead|get) (me|us)( back)?( to|(?= there| some\w+))|((on|off|onwards?) )?to(?= the )) /, 'go to '],
  [/^\w+ (out (of|from) \w+ way|clear$|to (the |one )?side).*/, 'dodge'],
  [/^(((have|want) a )?go on(to)?(?= the )|(squeeze|crawl|sneak) in\w*)/, 'enter '],
  [/^see whats .*(north|east|south|west)$/, '$1'],
  [/^(go|get) (up (in |on |with |(?=the ))|to the top)/, 'climb '],
  [/^(go|walk|head|get|step) back outside$/, 'leave'],
  [/^move (?!(to|towards?|back|forward|away|left|right|up|down|\d|[nesw]|north|east|south|west|one|two|three)\b)/, 'push '],
  [/^(go|walk|head|move|climb|run) (up|down|in|inside|out|outside|left|right|forward|back|[ns][ew]|(north|south)(east|west))$/, '$2'],
];
