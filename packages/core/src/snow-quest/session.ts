import { checkChoice } from '../engine/check.js';
import { GameError } from '../engine/error.js';
import { insideOf } from '../engine/inside.js';
import { createRuledSession } from '../session/create.js';
import type { Actions, SessionRules } from '../session/rules.js';
import { snowQuest } from './game.js';
import { createInterpreter } from './interpreter.js';
import { readOptions } from './rules/setup.js';
import { checkVolume, readBook, upToDate, write, type Book } from './session-book.js';
import type {
  SnowQuestEntry,
  SnowQuestOutcome,
  SnowQuestRun,
  SnowQuestSession,
  SnowQuestSessionSettings,
} from './session-types.js';
import type { SnowQuestAids, SnowQuestMemory, SnowQuestNarrator, SnowQuestReply } from './types.js';

type Quest = Actions<typeof snowQuest, Book>;

function aidsOf(quest: Quest): SnowQuestAids {
  return {
    get undo() {
      return quest.offers().undo;
    },
    get hint() {
      return quest.offers().hint;
    },
    get restart() {
      return quest.offers().restart;
    },
    get restore() {
      return !!quest.run.memo.slot;
    },
    onHint: quest.hint,
  };
}

function restore(quest: Quest): SnowQuestOutcome {
  const { slot } = quest.run.memo;
  if (!slot) return 'nothingSaved';
  try {
    quest.restore(slot);
    return 'restored';
  } catch (error) {
    if (error instanceof GameError) return 'cannotRestore';
    throw error;
  }
}

function createRules(hasSlot: boolean): SessionRules<typeof snowQuest, Book, SnowQuestRun> {
  let held:
    { narrator: SnowQuestNarrator; match: Quest['match']; memory: SnowQuestMemory } | undefined;
  /** While a line is carried out, its reply will tell of any change. */
  let isAnswering = false;

  function narratorOf(quest: Quest): SnowQuestNarrator {
    const { match } = quest;
    const { memory } = quest.run.memo;
    // A memory that this narrator did not write comes with a reload or from another tab.
    if (held?.match !== match || (held.memory !== memory && !isAnswering)) {
      held = { narrator: createInterpreter(match, memory, aidsOf(quest)), match, memory };
    }
    return held.narrator;
  }

  /** The book, with what the narrator now remembers. */
  function remembered(book: Book, narrator: SnowQuestNarrator): Book {
    const { memory } = narrator;
    if (held) held.memory = memory;
    return { ...book, memory };
  }

  function withIntro(quest: Quest, book: Book): Book {
    const narrator = narratorOf(quest);
    return remembered(write(book, narrator.intro()), narrator);
  }

  const opened = (quest: Quest): Book => {
    const { memo } = quest.run;
    return memo.entries.length ? memo : write(memo, narratorOf(quest).intro());
  };

  function serve(quest: Quest, { request }: SnowQuestReply): SnowQuestOutcome | undefined {
    if (request === 'save' && quest.match.view.status !== 'playing') return 'tooLateToSave';
    if (!request || !hasSlot) return undefined;
    return request === 'save' ? 'saved' : restore(quest);
  }

  function say(quest: Quest, text: unknown): void {
    const command = typeof text === 'string' ? text : '';
    const narrator = narratorOf(quest);
    const book = opened(quest);
    let reply: SnowQuestReply | undefined;
    let outcome: SnowQuestOutcome | undefined;
    isAnswering = true;
    try {
      reply = narrator.send(text as string);
      outcome = serve(quest, reply);
    } finally {
      // If a listener on the match threw after a move was made, the story must still keep up.
      let told = reply ?? narrator.intro();
      if (outcome) {
        const parts = [told.story, outcome === 'restored' && narrator.intro().text];
        told = { text: parts.filter(Boolean).join('\n\n') };
      }
      isAnswering = false;
      const slot = outcome === 'saved' ? quest.match.save() : book.slot;
      quest.remember(remembered(write({ ...book, slot }, told, command, outcome), narrator));
    }
    if (outcome === 'saved') quest.store();
    const entry = upToDate(quest.run.memo.entries.at(-1) as SnowQuestEntry, quest);
    quest.emit({ type: 'reply', reply, ...(outcome && { outcome: entry.outcome }) });
  }

  return {
    game: snowQuest,
    defaults: { difficulty: 'normal' },
    check: readOptions,
    result: ({ status, score }) => ({ won: status === 'won', score }),
    readMemo: readBook,
    follow(quest) {
      const { match, last } = quest;
      const { memo } = quest.run;
      if (isAnswering) return memo;
      const isAfresh = last.type === 'start' || last.type === 'restart';
      const entry = 'move' in last && insideOf(match).entries().at(-1);
      const book = { ...memo, memory: {}, ...(isAfresh && { entries: [] }) };
      if (!entry) {
        held = {
          narrator: createInterpreter(match, {}, aidsOf(quest)),
          match,
          memory: memo.memory,
        };
        return withIntro(quest, book);
      }
      const narrator = narratorOf(quest);
      const telling = narrator.describe(entry);
      return remembered(write(book, telling, telling.command), narrator);
    },
    bringBack(quest, { nextId, slot, volume }) {
      const book = { ...quest.run.memo, slot, volume };
      return withIntro(quest, { ...book, nextId: Math.max(nextId, book.nextId) });
    },
    commands: {
      say: (quest, { text }) => say(quest, text),
      hint: (quest) => say(quest, 'hint'),
      undo: (quest) => say(quest, 'undo'),
      redo: (quest) => say(quest, 'redo'),
      volume: (quest, { volume }) =>
        quest.remember({ ...quest.run.memo, volume: checkVolume(volume) }),
    },
    complete: (quest, text) => narratorOf(quest).complete(text),
    present(quest) {
      const { entries, slot, volume } = opened(quest);
      return {
        transcript: entries.map((entry) => upToDate(entry, quest)),
        chips: narratorOf(quest).suggestions(),
        hasSave: !!slot,
        ...(volume !== undefined && { volume }),
      };
    },
  };
}

/** A run of SnowQuest, with its transcript and save. A day's score is the points. Throws `GameError` for a bad setting. */
export function createSnowQuestSession({
  slot = true,
  ...settings
}: SnowQuestSessionSettings = {}): SnowQuestSession {
  return createRuledSession(createRules(checkChoice('slot', slot, [true, false])), settings);
}
