import {
  createFormatter,
  createMatch,
  floodIt,
  floodItLabels,
  formatBoard,
  type FloodItOptions,
  type FloodItView,
  type Match,
} from '@games/core';
import { numberFlag, type Command, type Flags } from './flags.js';
import { COLOR_KEYS, drawBoard } from './flood-board.js';
import { words } from './labels.js';
import { choose, type Terminal } from './terminal.js';

type Turn = 'changed' | 'unchanged' | 'new' | 'quit';

const format = createFormatter(floodItLabels);

function show(terminal: Terminal, view: FloodItView, startedAt: number): void {
  const seconds = Math.floor((performance.now() - startedAt) / 1000);
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  const { movesUsed: used, moveLimit: limit, par } = view;
  terminal.draw(`\n${drawBoard(view, terminal.hasColor)}`);
  terminal.say(
    limit === null
      ? words('floodStatusNoLimit', { used, par, time })
      : words('floodStatus', { used, limit, par, time }),
  );
}

async function takeTurn(terminal: Terminal, match: Match<typeof floodIt>): Promise<Turn> {
  const answer = await terminal.ask(words('enterColor'));
  const command =
    answer.toLowerCase() === 'r' ? 'new' : choose(answer, ['hint', 'undo', 'new', 'quit']);
  if (command === 'new' || command === 'quit') return command;
  if (command === 'hint') {
    terminal.say(words('tryThis', { move: COLOR_KEYS[match.hint() ?? 0] ?? '' }));
  } else if (command === 'undo') {
    if (match.undo()) return 'changed';
    terminal.say(words('nothingToUndo'));
  } else {
    const result = match.play(COLOR_KEYS.indexOf(answer));
    if (result.ok) {
      terminal.say(...result.events.map(({ absorbed }) => format('absorbed', { count: absorbed })));
      return 'changed';
    }
    const keys = COLOR_KEYS.slice(0, match.view.colors).join(' ');
    terminal.say(
      result.reason === 'same-color' ? format('sameColor') : words('badColor', { keys }),
    );
  }
  return 'unchanged';
}

/** Plays one board, and says whether the player asked for another. */
async function playBoard(terminal: Terminal, match: Match<typeof floodIt>): Promise<boolean> {
  const startedAt = performance.now();
  show(terminal, match.view, startedAt);
  while (match.view.status === 'playing') {
    const turn = await takeTurn(terminal, match);
    if (turn === 'new' || turn === 'quit') return turn === 'new';
    if (turn === 'changed') show(terminal, match.view, startedAt);
  }
  const { status, movesUsed: count, par } = match.view;
  terminal.say(format(status, { count, par }));
  terminal.draw(words('boardId', { id: formatBoard(match.setup) }));
  return false;
}

async function play(terminal: Terminal, flags: Flags): Promise<void> {
  const options: FloodItOptions = {
    size: numberFlag(flags, 'size'),
    colors: numberFlag(flags, 'colors'),
    difficulty: flags.difficulty as FloodItOptions['difficulty'],
    moveLimit: flags['move-limit'] === 'none' ? null : numberFlag(flags, 'move-limit'),
    board: flags.board,
  };
  let { seed } = flags;
  let match = createMatch(floodIt, { ...options, seed });
  terminal.say(format('rules'), words('floodHelp'));
  while (await playBoard(terminal, match)) {
    if (seed !== undefined) seed += '+';
    match = createMatch(floodIt, { ...options, seed });
  }
}

export const floodItCommand: Command = {
  summary: 'turn the board one colour within the limit',
  flags: {
    size: ['N', 'Cells along each side, 2 to 100 (14)'],
    colors: ['N', 'How many colours, 2 to 10 (6)'],
    difficulty: ['LEVEL', 'easy, normal or hard (normal)'],
    'move-limit': ['N', 'The moves allowed, or none'],
    board: ['ID', 'A board to play, such as 2x2:0112,2'],
  },
  play,
};
