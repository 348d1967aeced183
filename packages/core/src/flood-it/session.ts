import { checkChoice } from '../engine/check.js';
import { optionsIn } from '../session/commands.js';
import { createRuledSession } from '../session/create.js';
import type { SessionRules } from '../session/rules.js';
import { withNextSeed } from '../session/seeds.js';
import type { SessionSettings } from '../session/types.js';
import { formatBoard, parseBoard } from './board.js';
import { floodIt } from './game.js';
import type { FloodItRun, FloodItSession } from './session-types.js';
import type { FloodItOptions, FloodItSetup } from './setup.js';

type Preferences = Pick<FloodItRun, 'marks'>;

const DEFAULTS = { size: 14, colors: 6, difficulty: 'normal' } as const;

function checkMarks(marks: unknown): Preferences {
  return marks === undefined ? {} : { marks: checkChoice('marks', marks, [true, false]) };
}

/** A pasted board is played once; after it come dealt boards again. */
function nextBoard(options: FloodItOptions): FloodItOptions {
  return withNextSeed({ ...options, board: undefined });
}

function check(options: FloodItOptions): void {
  // The smallest board spares the search for par.
  floodIt.setup({ ...options, board: '2x2:0001' });
  if (options.board === undefined) return;
  const isOneColor = new Set(parseBoard(options.board).cells).size === 1;
  if (isOneColor) floodIt.setup(options);
}

/** A board of the same shape and colours that one move floods, so its par needs no search. */
function standIn(options: FloodItOptions): FloodItOptions {
  const shape: FloodItOptions = options.board === undefined ? options : parseBoard(options.board);
  const { size = DEFAULTS.size, width = size, height = size, colors = DEFAULTS.colors } = shape;
  return { ...options, board: `${width}x${height}:${'0'.repeat(width * height - 1)}${colors - 1}` };
}

function isSameSetup(first: FloodItSetup, second: FloodItSetup): boolean {
  const isSameBoard =
    first.width === second.width &&
    first.colors === second.colors &&
    first.cells.join() === second.cells.join();
  // A limit may follow from par, so it tells two games apart only under one par.
  const isSamePar = first.solution.length === second.solution.length;
  return isSameBoard && (!isSamePar || first.moveLimit === second.moveLimit);
}

function createRules(): SessionRules<typeof floodIt, Preferences, FloodItRun> {
  const boardIds = new WeakMap<FloodItSetup, string>();

  return {
    game: floodIt,
    defaults: DEFAULTS,
    fixedBy: 'board',
    check,
    standIn,
    isSameSetup,
    result: ({ status, movesUsed, par }) =>
      status === 'won' ? { won: true, score: movesUsed - par } : { won: false },
    readMemo: (stored = {}) => checkMarks((stored as Preferences).marks),
    bringBack: (_, left) => left,
    commands: {
      next: (session) => session.deal(nextBoard(session.run.options)),
      deal(session, command) {
        const wanted = optionsIn<typeof floodIt>(command);
        const sides = wanted.size === undefined ? {} : { width: undefined, height: undefined };
        session.deal({ ...nextBoard(session.run.options), ...sides, ...wanted });
      },
      marks: (session, { marks }) => session.remember(checkMarks(marks)),
    },
    present({ match: { setup }, run: { options, memo } }) {
      const boardId = boardIds.get(setup) ?? formatBoard(setup);
      boardIds.set(setup, boardId);
      return { boardId, difficulty: options.difficulty ?? DEFAULTS.difficulty, ...memo };
    },
  };
}

/** A run of Flood-It. A day's score is the moves over par. Throws `GameError` for a bad setting. */
export function createFloodItSession(
  settings: SessionSettings<typeof floodIt> = {},
): FloodItSession {
  return createRuledSession(createRules(), settings);
}
