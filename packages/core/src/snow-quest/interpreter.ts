import { isRecord } from '../engine/check.js';
import { insideOf } from '../engine/inside.js';
import type { Match } from '../engine/match-types.js';
import { narrate } from './actions/narrate.js';
import { commandFor } from './actions/rules.js';
import { forget, recentSquares, refuse, type Context, type Reply } from './commands/context.js';
import { obey } from './interpreter/obey.js';
import { complete, suggestions } from './interpreter/suggest.js';
import type { snowQuest } from './game.js';
import { smallWords, tokenize, wordSet } from './parser/words.js';
import { statesAfter } from './interpreter/retell.js';
import type { SnowQuestAids, SnowQuestMemory, SnowQuestNarrator, SnowQuestReply } from './types.js';
import { intro } from './verbs/meta.js';

const LONGEST_COMMAND = 1000;
const LONGEST_MEMORY = 3000;
const MOST_RECENT_WORDS = 200;
const MEMORIES = wordSet('it person last question confirm journey recent examined');

/** Memory may come from storage, so whatever does not belong in it is forgotten. */
function readMemory(memory: unknown): SnowQuestMemory {
  return Object.fromEntries(
    Object.entries(isRecord(memory) ? memory : {}).filter(
      ([key, value]) =>
        MEMORIES.includes(key) && typeof value === 'string' && value.length <= LONGEST_MEMORY,
    ),
  );
}

/** The words that a player may have just read, the latest first. */
function recentWords(text: string): string {
  const words = [...new Set(tokenize(text))].filter((word) => !smallWords.has(word));
  return words.slice(0, MOST_RECENT_WORDS).join(' ');
}

/**
 * Plays a match of SnowQuest in English. `memory` goes on from an earlier interpreter's, and `aids`
 * turns off the `undo`, `hint` and `restart` commands.
 */
export function createInterpreter(
  match: Match<typeof snowQuest>,
  memory?: SnowQuestMemory,
  aids: SnowQuestAids = {},
): SnowQuestNarrator {
  const inside = insideOf(match);
  const stateAfter = statesAfter(match);
  // A host's wrapper has to replay the match for its state, so that is asked for once for each view.
  let known = { view: match.view, state: inside.state() };
  const context: Context = {
    match,
    aids,
    get state() {
      if (known.view !== match.view) known = { view: match.view, state: inside.state() };
      return known.state;
    },
    stateAtLine: known.state,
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

  function answer(respond: (context: Context) => Reply): SnowQuestReply {
    context.stateAtLine = current().state;
    const { cell } = context.state;
    // The match's listeners may read the memory in the middle of a command.
    isAnswering = true;
    try {
      const reply = respond(context);
      delete reply.weakness;
      // What was read elsewhere is out of sight, but a square that was given is still worth knowing.
      const { recent = '' } = context.memory;
      const earlier =
        context.state.cell === cell ? recent : recentSquares(context.memory).join(' ');
      // A complaint quotes the player's own words, which must not become scenery.
      if (!reply.problem && !reply.corrected)
        context.memory.recent = recentWords(`${reply.text} ${earlier}`);
      return reply;
    } finally {
      isAnswering = false;
      lastView = match.view;
    }
  }

  return {
    intro: () => answer(intro),
    send(text) {
      if (typeof text !== 'string') return refuse('A command must be text.');
      if (text.length > LONGEST_COMMAND)
        return refuse('That is too long: a command may have 1,000 characters.');
      return answer(() => obey(context, text));
    },
    describe: (entry) => ({
      ...narrate(stateAfter(entry), entry.events),
      command: commandFor(entry.move),
    }),
    suggestions: () => suggestions(current()),
    complete: (text) => complete(current(), text.slice(0, LONGEST_COMMAND)),
    get memory() {
      return { ...current().memory };
    },
  };
}
