import { checkChoice } from '../../engine/check.js';
import { GameError } from '../../engine/error.js';
import { insideOf } from '../../engine/inside.js';
import { createRuledSession } from '../../session/create.js';
import type { Change, SessionRules, Turn } from '../../session/rules.js';
import { readOptions, type AdventureGame } from '../game.js';
import { createInterpreter } from '../interpreter.js';
import {
  checkVolume,
  EMPTY_BOOK,
  migrateBook,
  outcomeOfSave,
  stored,
  upToDate,
  write,
  type Book,
  type Keeping,
  type Quest,
} from './book.js';
import type {
  AdventureOutcome,
  AdventureRun,
  AdventureSession,
  AdventureSessionSettings,
} from './types.js';
import type { AdventureInterpreter, AdventureReply } from '../verbs/types.js';

type QuestTurn = Turn<AdventureGame, Keeping>;

/** The commands that are carried out as a typed line, whose reply tells of any change. */
const TYPED = ['say', 'hint', 'undo', 'redo'];

function narratorOf(
  quest: Quest,
  memory = quest.memo?.memory,
  onHint?: () => void,
): AdventureInterpreter {
  const { undo, hint, restart } = quest.offers();
  return createInterpreter(quest.match, memory, {
    undo,
    hint,
    restart,
    restore: !!quest.notes.slot,
    onHint,
  });
}

function withIntro(quest: Quest, book: Book): Book {
  const narrator = narratorOf(quest, book.memory ?? {});
  return { ...write(book, narrator.intro()), memory: narrator.memory };
}

/** The book, which is never empty. */
const bookOf = (quest: Quest): Book =>
  quest.memo?.entries.length ? quest.memo : withIntro(quest, quest.memo ?? EMPTY_BOOK);

function restore(turn: QuestTurn): AdventureOutcome {
  const { slot } = turn.notes;
  if (!slot) return 'nothingSaved';
  try {
    turn.restore(slot);
    return 'restored';
  } catch (error) {
    if (error instanceof GameError) return 'cannotRestore';
    throw error;
  }
}

function serve(
  turn: QuestTurn,
  { request }: AdventureReply,
  hasSlot: boolean,
): AdventureOutcome | undefined {
  if (request === 'save' && turn.match.view.status !== 'playing') return 'tooLateToSave';
  if (!request || !hasSlot) return undefined;
  if (request !== 'save') return restore(turn);
  turn.note({ slot: turn.match.save() });
  return 'saved';
}

function say(turn: QuestTurn, text: unknown, hasSlot: boolean): void {
  const book = bookOf(turn);
  const narrator = narratorOf(turn, book.memory, turn.hint);
  const reply = narrator.send(text as string);
  const outcome = serve(turn, reply, hasSlot);
  const parts = [reply.story, outcome === 'restored' && narrator.intro().text];
  const told = outcome ? { text: parts.filter(Boolean).join('\n\n') } : reply;
  const command = typeof text === 'string' ? text : '';
  turn.remember({ ...write(book, told, command, outcome), memory: narrator.memory });
  turn.emit((quest) => ({
    type: 'reply',
    reply,
    ...(outcome && { outcome: outcome === 'saved' ? outcomeOfSave(quest) : outcome }),
  }));
}

/** Tells of a change that no typed line made. */
function follow(
  turn: QuestTurn,
  { type, command = '', left }: Change<AdventureGame, Keeping>,
): void {
  if (TYPED.includes(command)) return;
  const { entries, nextId } = turn.memo ?? EMPTY_BOOK;
  const isAfresh = type === 'start' || type === 'restart';
  const book = { entries: isAfresh ? [] : entries, nextId: Math.max(nextId, left?.nextId ?? 0) };
  const [entry] = type === 'move' || type === 'redo' ? insideOf(turn.match).latest(1) : [];
  if (!entry) return turn.remember(withIntro(turn, book));
  const telling = narratorOf(turn, {}).describe(entry);
  turn.remember(write(book, telling, telling.command));
}

function createRules(
  game: AdventureGame,
  hasSlot: boolean,
): SessionRules<AdventureGame, Keeping, AdventureRun> {
  return {
    game,
    ...(game.edition && { edition: game.edition }),
    defaults: { difficulty: 'normal' },
    stored,
    standIn(options) {
      readOptions(options);
      return options;
    },
    result({ view: { status, score, health, maxHealth } }) {
      if (status === 'playing') return undefined;
      const picture = '♥'.repeat(health).padEnd(maxHealth, '♡');
      return {
        won: status === 'won',
        score,
        ...((game.story.hazard ?? game.story.monster) && { picture }),
      };
    },
    migrate: migrateBook,
    follow,
    commands: {
      say: (turn, { text }) => say(turn, text, hasSlot),
      hint: (turn) => say(turn, 'hint', hasSlot),
      undo: (turn) => say(turn, 'undo', hasSlot),
      redo: (turn) => say(turn, 'redo', hasSlot),
      volume: (turn, { volume }) => turn.prefer({ volume: checkVolume(volume) }),
    },
    complete: (quest, text) => narratorOf(quest).complete(text),
    present(quest) {
      const { slot, volume } = quest.notes;
      return {
        transcript: upToDate(bookOf(quest).entries, quest),
        chips: narratorOf(quest).suggestions(),
        hasSave: !!slot,
        ...(volume !== undefined && { volume }),
      };
    },
  };
}

export function sessionOf(
  game: AdventureGame,
  { slot = true, ...settings }: AdventureSessionSettings = {},
): AdventureSession {
  return createRuledSession(createRules(game, checkChoice('slot', slot, [true, false])), settings);
}
