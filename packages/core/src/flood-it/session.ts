import * as v from 'valibot';
import { checkChoice } from '../engine/check.js';
import { optionsIn } from '../session/commands.js';
import { createRuledSession } from '../session/create.js';
import type { SessionRules, Turn } from '../session/rules.js';
import type { SessionSettings } from '../session/types.js';
import { formatBoard, parseBoard } from './board.js';
import { floodIt } from './game.js';
import { floodResult } from './result.js';
import type { FloodItRun, FloodItSession } from './session-types.js';
import type { FloodItOptions, FloodItSetup } from './setup.js';

const Preferences = v.object({ marks: v.optional(v.boolean()) });

interface Kept {
  notes: v.InferOutput<typeof Preferences>;
}

const DEFAULTS = { size: 14, colors: 6, difficulty: 'normal' } as const;

/** A pasted board is played once; after it come dealt boards again. */
function nextBoard(turn: Turn<typeof floodIt, Kept>): FloodItOptions {
  return { ...turn.withNextSeed(), board: undefined };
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
  check(options);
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

const boardIds = new WeakMap<FloodItSetup, string>();

const rules: SessionRules<typeof floodIt, Kept, FloodItRun> = {
  game: floodIt,
  defaults: DEFAULTS,
  fixedBy: 'board',
  stored: { notes: Preferences },
  standIn,
  isSameSetup,
  result: floodResult,
  migrate: ({ memo = {} }) => ({ preferences: v.parse(Preferences, memo) }),
  commands: {
    next: (turn) => turn.deal(nextBoard(turn)),
    deal(turn, command) {
      const wanted = optionsIn<typeof floodIt>(command);
      const sides = wanted.size === undefined ? {} : { width: undefined, height: undefined };
      turn.deal({ ...nextBoard(turn), ...sides, ...wanted });
    },
    marks: (turn, { marks }) =>
      turn.prefer({
        marks: marks === undefined ? marks : checkChoice('marks', marks, [true, false]),
      }),
  },
  present({ match: { setup }, options, notes }) {
    const boardId = boardIds.get(setup) ?? formatBoard(setup);
    boardIds.set(setup, boardId);
    return { boardId, difficulty: options.difficulty ?? DEFAULTS.difficulty, ...notes };
  },
};

/** A run of Flood-It. A day's score is the moves over par. Throws `GameError` for a bad setting. */
export function createFloodItSession(
  settings: SessionSettings<typeof floodIt> = {},
): FloodItSession {
  return createRuledSession(rules, settings);
}
