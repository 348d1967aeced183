import { isRecord } from '../engine/check.js';
import { insideOf } from '../engine/inside.js';
import type { Match } from '../engine/match-types.js';
import { intro } from './commands/meta.js';
import type { snowQuest } from './game.js';
import { obey } from './parser/obey.js';
import { refuse, tellMove, type Session } from './parser/session.js';
import { complete, suggestions } from './parser/suggest.js';
import { statesAfter } from './retell.js';
import { commandFor } from './story/advice.js';
import type { SnowQuestAids, SnowQuestMemory, SnowQuestNarrator, SnowQuestReply } from './types.js';

const LONGEST_COMMAND = 1000;
const LONGEST_MEMORY = 3000;
const MEMORIES = ['it', 'person', 'last', 'question', 'confirm', 'journey', 'recent', 'examined'];

/** Memory may come from storage, so whatever does not belong in it is forgotten. */
function readMemory(memory: unknown): SnowQuestMemory {
  return Object.fromEntries(
    Object.entries(isRecord(memory) ? memory : {}).filter(
      ([key, value]) =>
        MEMORIES.includes(key) && typeof value === 'string' && value.length <= LONGEST_MEMORY,
    ),
  );
}

/**
 * Plays a match of SnowQuest in English. `memory` goes on from an earlier interpreter's, and `aids`
 * turns off the `undo` and `hint` commands.
 */
export function createInterpreter(
  match: Match<typeof snowQuest>,
  memory?: SnowQuestMemory,
  aids: SnowQuestAids = {},
): SnowQuestNarrator {
  const session: Session = {
    match,
    aids,
    state: insideOf(match).state,
    memory: readMemory(memory),
  };
  const stateAfter = statesAfter(match);
  let lastView = match.view;
  let isAnswering = false;

  /** A match has a new view after every change, which shows one made elsewhere with no subscription. */
  function current(): Session {
    if (!isAnswering && match.view !== lastView) {
      lastView = match.view;
      const { examined } = session.memory;
      session.memory = examined && lastView.turns ? { examined } : {};
    }
    return session;
  }

  function answer(respond: (session: Session) => SnowQuestReply): SnowQuestReply {
    const { cell } = current().state();
    // The match's listeners may read the memory in the middle of a command.
    isAnswering = true;
    try {
      const reply = respond(session);
      const earlier = session.state().cell === cell ? (session.memory.recent ?? '') : '';
      // A complaint quotes the player's own words, which must not become scenery.
      if (!reply.problem && !reply.corrected)
        session.memory.recent = `${reply.text}\n${earlier}`.slice(0, LONGEST_MEMORY);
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
      return answer(() => obey(session, text));
    },
    describe(entry) {
      const reply = tellMove(stateAfter(entry), entry.events);
      return { ...reply, events: entry.events, command: commandFor(entry.move) };
    },
    suggestions: () => suggestions(current()),
    complete: (text) => complete(current(), text.slice(0, LONGEST_COMMAND)),
    get memory() {
      return { ...current().memory };
    },
  };
}
