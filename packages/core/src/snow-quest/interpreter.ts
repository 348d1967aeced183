import { isRecord } from '../engine/check.js';
import type { Match } from '../engine/match-types.js';
import { intro } from './commands/meta.js';
import type { snowQuest } from './game.js';
import { obey } from './parser/obey.js';
import { followState, refuse, type Session } from './parser/session.js';
import { complete, suggestions } from './parser/suggest.js';
import type {
  SnowQuestAids,
  SnowQuestInterpreter,
  SnowQuestMemory,
  SnowQuestReply,
} from './types.js';

const LONGEST_COMMAND = 1000;
const RECENT_LENGTH = 3000;

/** Memory may come from storage, so whatever does not belong in it is forgotten. */
function readMemory(memory: unknown): SnowQuestMemory {
  return Object.fromEntries(
    Object.entries(isRecord(memory) ? memory : {}).filter(
      ([key, value]) =>
        ['it', 'person', 'last', 'question', 'confirm'].includes(key) &&
        typeof value === 'string' &&
        value.length <= LONGEST_COMMAND,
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
): SnowQuestInterpreter {
  const session: Session = {
    match,
    aids,
    state: followState(match),
    memory: readMemory(memory),
    recent: '',
    examined: new Set(),
  };
  let lastView = match.view;
  let isAnswering = false;

  /** A match has a new view after every change, which shows one made elsewhere with no subscription. */
  function current(): Session {
    if (!isAnswering && match.view !== lastView) {
      lastView = match.view;
      session.memory = {};
      session.recent = '';
      session.journey = undefined;
      if (!lastView.turns) session.examined.clear();
    }
    return session;
  }

  function answer(respond: (session: Session) => SnowQuestReply): SnowQuestReply {
    const { cell } = current().state();
    // The match's listeners may read the memory in the middle of a command.
    isAnswering = true;
    try {
      const reply = respond(session);
      const earlier = session.state().cell === cell ? session.recent : '';
      // A complaint quotes the player's own words, which must not become scenery.
      if (!reply.problem && !reply.corrected)
        session.recent = `${reply.text}\n${earlier}`.slice(0, RECENT_LENGTH);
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
    suggestions: () => suggestions(current()),
    complete: (text) => complete(current(), text.slice(0, LONGEST_COMMAND)),
    get memory() {
      return { ...current().memory };
    },
  };
}
