import { isRecord } from '../engine/check.js';
import { insideOf } from '../engine/inside.js';
import type { Match } from '../engine/match-types.js';
import { narrate } from './actions/narrate.js';
import { commandFor } from './actions/rules.js';
import type { AdventureGame } from './game.js';
import { obey } from './interpreter/obey.js';
import { statesAfter } from './interpreter/retell.js';
import { complete, suggestions } from './interpreter/suggest.js';
import { wordsOf } from './parser/tokens.js';
import { smallWords } from './parser/words.js';
import { forget, refuse, say, type Context, type Reply } from './verbs/context.js';
import { intro } from './verbs/meta.js';
import type {
  AdventureAids,
  AdventureInterpreter,
  AdventureMemory,
  AdventureReply,
} from './verbs/types.js';
import { recentSquares } from './verbs/whereabouts.js';

const LONGEST_COMMAND = 1000;
const LONGEST_MEMORY = 3000;
const MOST_RECENT_WORDS = 200;
const MEMORIES = ['it', 'person', 'last', 'question', 'confirm', 'journey', 'recent', 'examined'];

/** Memory may come from storage, so whatever does not belong in it is forgotten. */
function readMemory(memory: unknown): AdventureMemory {
  return Object.fromEntries(
    Object.entries(isRecord(memory) ? memory : {}).filter(
      ([key, value]) =>
        MEMORIES.includes(key) && typeof value === 'string' && value.length <= LONGEST_MEMORY,
    ),
  );
}

/** Notes what a reply asked and offered, and the words that the player has just read. */
function remember(context: Context, reply: Reply, hasMoved: boolean): void {
  const { memory } = context;
  delete memory.question;
  delete memory.confirm;
  if (reply.question) memory.question = reply.question;
  if (reply.offers) memory.confirm = reply.offers.map(({ command }) => command).join('\n');
  // A complaint quotes the player's own words, which must not become scenery.
  if (reply.problem ?? reply.corrected) return;
  // What was read elsewhere is out of sight, but a square that was given is still worth knowing.
  const earlier = hasMoved ? recentSquares(context) : (memory.recent?.split(' ') ?? []);
  const words = [...new Set([...wordsOf(reply.text.slice(-LONGEST_MEMORY)), ...earlier])].filter(
    (word) => !smallWords.has(word),
  );
  memory.recent = words.slice(0, MOST_RECENT_WORDS).join(' ');
}

/**
 * Plays a match of an adventure in English. `memory` goes on from an earlier interpreter's, and `aids`
 * turns off the `undo`, `hint` and `restart` commands.
 */
export function createInterpreter(
  match: Match<AdventureGame>,
  memory?: AdventureMemory,
  aids: AdventureAids = {},
): AdventureInterpreter {
  const inside = insideOf(match);
  const stateAfter = statesAfter(match);
  const context: Context = {
    match,
    aids,
    get state() {
      return inside.state();
    },
    stateAtLine: inside.state(),
    memory: readMemory(memory),
  };
  let lastView = match.view;
  let isAnswering = false;

  /** A match has a new view after every change, which shows one made elsewhere with no subscription. */
  function current(): Context {
    if (!isAnswering && match.view !== lastView) {
      lastView = match.view;
      forget(context);
    }
    return context;
  }

  function answer(respond: (context: Context) => Reply): AdventureReply {
    context.stateAtLine = current().state;
    // The match's listeners may read the memory in the middle of a command.
    isAnswering = true;
    try {
      const reply = respond(context);
      remember(context, reply, context.state.cell !== context.stateAtLine.cell);
      delete reply.isHarmless;
      delete reply.question;
      return reply;
    } finally {
      isAnswering = false;
      lastView = match.view;
    }
  }

  return {
    intro: () => answer(intro),
    send(text) {
      if (typeof text !== 'string') return refuse(say(context, 'notText'));
      if (text.length > LONGEST_COMMAND) return refuse(say(context, 'tooLong'));
      return answer(() => obey(context, text));
    },
    describe: (entry) => ({
      ...narrate(stateAfter(entry), entry.events),
      command: commandFor(context.state.world, entry.move),
    }),
    suggestions: () => suggestions(current()),
    complete: (text) => complete(current(), text.slice(0, LONGEST_COMMAND)),
    get memory() {
      return { ...current().memory };
    },
  };
}
