import type { Idiom } from '../parser/types.js';

/** Sentences that newcomers type, and the commands that they mean. Each sees what the last has left. */
// prettier-ignore
export const idioms: readonly Idiom[] = [
  // Turns of phrase that add nothing.
  [/( and)? (please|thanks|thank you|for me|as well|right now|real quick|then|lol)$/, ''],
  [/^(dont forget to|why (dont|not)|how about(?= \w+ing| i| we)|is it (ok|possible)( if)?) /, ''],
  [/^((nice|pleased|glad|good) to (meet|see) you|good (day|morning|afternoon|evening))/, 'hello'],
  [/^(have|take|make|give) (an?|another) (\w+ )?(nap|rest|look|peek|bath|swim|drink|sip|seat|bite|chat|wish|swing|hit|stab|go(?= at))\b/, '$4'],
  [/^(know|remind me) (?=wh|how)|^keep (?!going|walking|heading|talking)(?=\w+ing\b)/, ''],

  [/^do (some|a bit of) |^try \w+ (hand|luck) at |^(go )?ice (?=fish)/, ''],
  [/^(what an?|you are|dont (like|care|feel|believe)) /, 'thats '],

  // The word order of other languages, and a "no" that only corrects.
  [/^(where|how|what) (i|we) (can|must|should)\b/, '$1 $3 $2'],
  [/^do (?=an? )/, 'make '],
  [/^sharp (?=my|the|it|sword)/, 'sharpen '],
  [/^there (is|are) |^are there /, 'is there '],
  [/^i no (?!know|understand)/, 'dont '],
  [/^(no|nope|sorry|oops|thanks) (?!(about|for|a|my|so|very|more) )(?=\w+ \w)/, ''],

  // The game itself.
  [/^(?!talk|ask|say|what|listen).*\b(music|sound|audio|volume|mute|unmute)\b.*/, 'music $&'],
  [/^((start|begin|play) )?((a|the) )?(new|another|fresh) (game|one|adventure)$|^(start|begin) (\w+ )*(over|again|afresh|beginning|scratch)$/, 'restart'],
  [/^(start|begin)( (the )?(game|playing|adventure))?$/, 'look'],
  [/^(what can i (do|type|say)$|how (do|does|to|can).* (play|work)).*/, 'help'],

  // Questions.
  [/^(where (am i|i am|are we|is this)|whereami|what place).*/, 'where'],
  [/^(who|what) am i$/, 'examine me'],
  [/^(how|where) .*\b(get|keep|stay|be) warm.*|^(get|keep|stay) warm.*|^warm (up|me|myself|hands|my hands).*/, 'find warmth'],
  [/^(more|tell me more)$|^(what|(is there )?anything) (else|more)(?!.* here).*|^(is )?(there )?(any|some)(one|body)\b.*/, 'talk'],
  [/^((check|see) )?(what|whats) .*(carrying|holding|i have$|i(ve)? got|backpack|inventory|\bbag).*|^(show|list|check)( me)? (my )?(things|stuff|items)$/, 'inventory'],
  [/^(what are|can|could|will) you (doing|help).*/, 'ponder you advice'],
  [/^(what|whats|who|whos|is (there )?anything).* (here|see|around|around me|to take)$/, 'look'],
  [/^(how (\w+ )?am i|how do i feel|how (many|much) (hearts|health|li[fv]e)|am i|(i am|im|i feel|i have|its|it is) (\w+ )?(cold|freezing|hurt|hungry|dying))(?!.* (go|take|get|find|where)\b).*/, 'status'],
  [/^(see )?what (.+) says$/, 'examine $2'],
  [/^what (does|do) (?!i |you |we )(.+) (say|do|mean|look like)$/, 'examine $2'],
  [/^(what (does it )?means?|explain( me)?) /, 'examine '],
  [/^cant see.*/, 'look'],
  [/^(tell me( more)? (about|where|how)|(what )?(do you|you) (\w+ to )?know|(do you have|have you (got|seen)))( about)? /, 'ask about '],
  [/^what (do |does )?(you|he|she) (want|need).*|^do you need .*/, 'ask about trade'],
  [/^(where (is|are|\w+ i (find|get))|wheres|is there|do(nt| i) have|how (do i|can i|to) (get|go) to) /, 'find '],
  [/^(which way|where (should|do|can|shall|to|now|next|i)|what (should|do|now|next|to|am)|what( i)?s (next|(the|my) (goal|point|quest|mission|task))|(i am|im) (stuck|lost|confused)|(dont|cant|no) (know|understand)|(should|shall|must) i|think( about|$)|help me$)\b/, 'ponder '],
  [/^(who are you|how are you|how do you do|what is your name|whats your name).*/, 'talk'],
  [/^(what( i)?s the (?=answer)|any (?=advice))/, 'ask about '],
  [/^(the|my) (answer|guess) is /, 'answer '],
  [/^(who is|whos) /, 'identify '],
  [/^(what is|what are|whats|what (has )?happened to)( in| inside| on)? /, 'examine '],

  // Giving and getting.
  [/^a (?=.* about )/, 'ask '],
  [/^(give|lend|borrow|sell) me /, 'want '],
  [/^help myself to /, 'take '],
  [/^(would you (like|care for)|do you want) (?!to |me )/, 'offer '],
  [/^set (.+) (alight|ablaze|on fire)|^(lantern|lamp) on$/, 'light $1$3'],
  [/^(start|begin) (the |a )?(fight|battle)/, 'attack'],
  [/^make (.+) sharp(er)?/, 'sharpen $1'],
  [/^(here is|here take|heres|here are|here you (go|are)|(this|it) (is|came) for you|(have |ive )?brought( you)?|(have|got)(?= .* for you$))\b/, 'give'],
  [/^(the |this )?(?!give|it |this )(\w+) (is )?for you$/, 'give $2'],
  [/^(feel|grope|fumble) (around|about)\b.*/, 'search'],

  // Walking.
  [/^(keep (on )?(going|walking|heading|talking)|carry on|go on|get (going|moving))($| (?=[nesw]|to))/, 'continue '],
  [/^(go (see|find|visit|meet)|(take|bring|lead|get) (me|us)( back)? to|next stop|((on|off|onwards?) )?to(?= the )) /, 'go to '],
  [/^(go|get|move|step|run|jump) (out of (the|its) way|aside|clear|to (the |one )?side).*/, 'dodge'],
  [/^go on(to)? (?=the )/, 'enter '],
  [/^(jump|dive) in(to)? the (water|pool|spring|lake)/, 'swim'],
  [/^(tiptoe|creep|sneak) (away|off)$/, 'leave'],
  [/^go up (in |on |(?=the ))/, 'climb '],
  [/^go (to )?(the )?(?=(left|right|down) ?(?!.*(to|north|east|south|west)))/, ''],
  [/^(go|walk|head|get|step) back (out|outside)$/, 'leave'],
  [/^move (?!(to|towards?|back|forward|away|left|right|up|down|\d|[nesw]|north|east|south|west|one|two|three)\b)/, 'shift '],
  [/^((go|walk|head) )?(north|south) (east|west)$/, '$3$4'],
  [/^(go|walk|head|move|climb|run) (up|down|in|inside|out|outside|left|right|forward|back|[ns][ew]|(north|south)(east|west))$/, '$2'],
];
