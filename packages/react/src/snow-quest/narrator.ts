import { canonicalJson, loadMatch, type Match } from '@games/core/engine';
import {
  createInterpreter,
  snowQuest,
  type SnowQuestAction,
  type SnowQuestAids,
  type SnowQuestInterpreter,
  type SnowQuestMemory,
} from '@games/core/snow-quest';
import type { Session } from '../kit/session.js';
import type { SessionState } from '../kit/spec.js';
import { write, type Book } from './book.js';

type Game = typeof snowQuest;

/** What came of a `save` or `restore` command, as a key of the wording table. */
type Note = 'saved' | 'restored' | 'nothingSaved' | 'cannotRestore';

/** Passes commands to the interpreter, and writes its replies in the session's book. */
export interface Narrator {
  /** The interpreter for the match and the memory as they are now. */
  interpreter: () => SnowQuestInterpreter;
  send: (command: string, wordsFor: (note: Note) => string) => void;
}

/** The books that are waiting for a reply, which will tell of any change that the command makes. */
const waiting = new WeakSet<Book>();

/** The book, with its opening written if it is still blank. */
export function opened(book: Book, interpreter: SnowQuestInterpreter): Book {
  return book.entries.length ? book : write(book, interpreter.intro());
}

export function createNarrator(session: Session<Game, Book>, aids: SnowQuestAids): Narrator {
  let held: { interpreter: SnowQuestInterpreter; memory: SnowQuestMemory } | undefined;

  function interpreter(): SnowQuestInterpreter {
    const { match, memo } = session.state();
    // A memory that this narrator did not write comes with a new game, a reload or another tab.
    if (held?.memory !== memo.memory) {
      held = { interpreter: createInterpreter(match, memo.memory, aids), memory: memo.memory };
      // It knows the nouns of what it last said, so the opening's can be examined.
      held.interpreter.intro();
    }
    return held.interpreter;
  }

  function restore(slot: string | undefined): Note {
    if (!slot) return 'nothingSaved';
    const stats = session.stats();
    try {
      session.current().load(slot);
    } catch {
      return 'cannotRestore';
    }
    // Otherwise a save and a restore would wipe the hints and the time from the record.
    session.setStats(stats);
    return 'restored';
  }

  function send(command: string, wordsFor: (note: Note) => string): void {
    const match = session.current();
    const { memo } = session.state();
    const voice = interpreter();
    let book = opened(memo, voice);
    waiting.add(memo);
    try {
      const reply = voice.send(command);
      if (reply.hinted) session.countHint();
      if (reply.request) {
        const note = reply.request === 'save' ? 'saved' : restore(book.slot);
        if (note === 'saved') book = { ...book, slot: match.save() };
        const text = note === 'restored' ? voice.intro().text : withoutRequest(reply.text);
        book = write(book, { text }, command, wordsFor(note));
      } else {
        book = write(book, reply, command);
      }
    } catch (fault) {
      // A callback of the host's threw after the move was made, and the story must keep up.
      book = write(book, voice.intro(), command);
      throw fault;
    } finally {
      waiting.delete(memo);
      held = { interpreter: voice, memory: voice.memory };
      session.remember({ ...book, memory: held.memory }, book.slot !== memo.slot);
    }
  }

  return { interpreter, send };
}

/** A request ends a chain. Its own paragraph gives way to a note of how it went. */
function withoutRequest(text: string): string {
  return text.split('\n\n').slice(0, -1).join('\n\n');
}

/** Writes up a change that no command made: a new game, or the host driving its match. */
export function followMatch({ memo, match, last }: SessionState<Game, Book>): Book {
  if (waiting.has(memo)) return memo;
  const book = { ...memo, memory: {} };
  if (last.type === 'deal' || last.type === 'restart') {
    return { ...book, entries: [], nextId: book.nextId + 1 };
  }
  return (
    ('move' in last && retell(book, match, last.move)) ||
    write(book, createInterpreter(match).intro())
  );
}

/** Tells the last move as if it had been typed, by typing it into a copy of the match. */
function retell(book: Book, match: Match<Game>, move: SnowQuestAction): Book | undefined {
  const copy = loadMatch(snowQuest, match.save());
  copy.undo();
  const voice = createInterpreter(copy);
  const before = opened(book, voice);
  const command = commandFor(move);
  const reply = voice.send(command);
  const wasUnderstood = canonicalJson(copy.view) === canonicalJson(match.view);
  return wasUnderstood ? write(before, reply, command) : undefined;
}

function commandFor(move: SnowQuestAction): string {
  const { verb, direction, thing, target, person, clue }: Partial<Record<string, string>> = move;
  return [verb, direction, thing, target, person && `to ${person}`, clue && `about ${clue}`]
    .filter(Boolean)
    .join(' ');
}
