import type { Idiom } from '../parser/types.js';

/** Sentences that newcomers type, and the commands that they mean. Each sees what the last has left. */
// prettier-ignore
export const idioms: readonly Idiom[] = [
  // Turns of phrase that add nothing.
  [/( and)? (please|thanks|thank you|for me|as well|right now|real quick|then|lol)$/, ''],
  [/^(dont forget to|why (dont|not)|how about(?= \w+ing| i| we)|is it (ok|possible)( if)?) /, ''],
  [/^((nice|pleased|glad|good) to (meet|see) you|good (day|morning|afternoon|evening))/, 'hello'],
  [/^(have|take|make) an? (\w+ )?(nap|rest|look|peek|bath|swim|drink|sip|seat|bite|chat|wish)\b/, '$3'],

  [/^do (some|a bit of) |^(go )?ice (?=fish)/, ''],
  [/^(what an?|you are) /, 'thats '],

  // The game itself.
  [/^(?!talk|ask|say|what|listen).*\b(music|sound|audio|volume|mute|unmute)\b.*/, 'music $&'],
  [/^((start|begin|play) )?((a|the) )?(new|another|fresh) (game|one|adventure)$|^(start|begin) (\w+ )*(over|again|afresh|beginning|scratch)$/, 'restart'],
  [/^(start|begin)( (the )?(game|playing|adventure))?$/, 'look'],
  [/^(what can i (do|type|say)$|how (do|does|to|can).* (play|work)).*/, 'help'],

  // Questions.
  [/^(where (am i|i am|are we|is this)|whereami|what place).*/, 'where'],
  [/^(who|what) am i$/, 'examine me'],
  [/^(how|where) .*\b(get|keep|stay|be) warm.*|^(get|keep|stay) warm.*|^warm (up|me|myself|hands|my hands).*/, 'find warmth'],
  [/^(more|tell me more)$|^(what|(is there )?anything) (else|more)(?!.* here).*|^(is )?(there )?any(one|body)\b.*/, 'talk'],
  [/^((check|see) )?(what|whats) .*(carrying|holding|i have$|i got$|backpack|inventory|bag).*/, 'inventory'],
  [/^(what|whats|who|whos|is (there )?anything).* (here|see|around|around me)$/, 'look'],
  [/^(how (\w+ )?am i|how do i feel|how (many|much) (hearts|health|li[fv]e)|am i|(i am|im|i feel) (\w+ )?(cold|freezing|hurt|hungry|dying)).*/, 'status'],
  [/^what (does|do) (?!i |you |we )(.+) (say|do|mean|look like)$/, 'examine $2'],
  [/^what means? /, 'examine '],
  [/^cant see.*/, 'look'],
  [/^(tell me( more)? (about|where|how)|(what )?(do you|you) (\w+ to )?know|(do you have|have you (got|seen)))( about)? /, 'ask about '],
  [/^what (do |does )?(you|he|she) (want|need).*/, 'ask about trade'],
  [/^(where (is|are|\w+ i (find|get))|wheres|is there|do i have|how (do i|can i|to) (get|go) to) /, 'find '],
  [/^(which way|where (should|do|can|shall|to|now|next|i)|what (should|do|now|next|to|am)|what( i)?s (next|(the|my) (goal|point|quest|mission|task))|(i am|im) (stuck|lost|confused)|(dont|cant|no) (know|understand)|(should|shall|must) i|think( about|$)|help me$)\b/, 'ponder '],
  [/^(who are you|how are you|what is your name|whats your name).*/, 'talk'],
  [/^(the|my) (answer|guess) is /, 'say '],
  [/^(who is|whos) /, 'identify '],
  [/^(what is|what are|whats|what (has )?happened to)( in| inside| on)? /, 'examine '],

  // Giving and getting.
  [/^a (?=.* about )/, 'ask '],
  [/^give me /, 'want '],
  [/^(would|do) you (like|want) (?!to |me )/, 'offer '],
  [/^set (.+) (alight|ablaze|on fire)/, 'light $1'],
  [/^make (.+) sharp(er)?/, 'sharpen $1'],
  [/^(here is|heres|here are|here you (go|are)|(this|it) is for you|(have |ive )?brought( you)?|(have|got)(?= .* for you$))\b/, 'give'],
  [/^(feel|grope|fumble) (around|about)\b.*/, 'search'],

  // Walking.
  [/^(keep (on )?(going|walking|heading|talking)|carry on|go on)($| (?=[nesw]|to))/, 'continue '],
  [/^(go (see|find|visit|meet)|(take|bring|lead|get) (me|us)( back)? to|next stop|((on|off|onwards?) )?to(?= the )) /, 'go to '],
  [/^(get|move|step|run|jump) (out of (the|its) way|aside|clear|to (the|one) side).*/, 'dodge'],
  [/^(go|walk|head|get|step) back (out|outside)$/, 'leave'],
  [/^move (?!(to|towards?|back|forward|left|right|up|down|\d|[nesw]|north|east|south|west|one|two|three)\b)/, 'shift '],
  [/^((go|walk|head) )?(north|south) (east|west)$/, '$3$4'],
  [/^(go|walk|head|move|climb|run) (up|down|in|inside|out|outside|left|right|forward|back|[ns][ew]|(north|south)(east|west))$/, '$2'],
];
